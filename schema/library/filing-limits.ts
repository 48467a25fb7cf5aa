/** The limits of filing. This file is free of zod, so that pages can load it cheaply. */
export const FILING_LIMITS = {
  /** Of a tag, and of the name of an own value. */
  nameLength: 128,
  tags: 100,
  tagsInFilter: 10,
  ownValues: 100,
  notes: 200,
  /** Of a note, and of an own value. */
  textLength: 10_000,
  /** The notes and own values of one document together. */
  totalLength: 100_000,
  highestNumber: 4_294_967_295,
  /** That a household sets up. */
  ownTypes: 200,
  ownFields: 200,
  choices: 200,
  savedSearches: 100,
  /** Documents that one bulk edit names one by one. */
  namedDocuments: 20_000,
  mergedIssuers: 20,
  undoDays: 30,
  /** Of one user. */
  rules: 100,
  ruleValues: 10,
  ruleValueLength: 500,
  ruleTaskDays: 3650,
} as const;
