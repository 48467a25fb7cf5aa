export const PAPERLESS_LIMITS = {
  /** On one page of a list. */
  documents: 250,
  idsOrNames: 100_000,
  unusedNames: 200,
  tasks: 200,
  /** How long unused names and tasks are kept. */
  keptDays: 7,
} as const;
