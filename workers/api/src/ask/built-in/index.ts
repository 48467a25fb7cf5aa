export { answerBuiltIn, type Attempt } from './answer-built-in.ts';
export { suggestFollowUps } from './follow-ups/suggest.ts';
export { quoteSources } from './quote-sources.ts';
export { passagesOf, retrieve } from './retrieve.ts';
export type {
  BuiltInAnswer,
  CitedDocument,
  Household,
  Inquiry,
  RankedPassage,
  QuotedSource,
  BuiltInStatement,
} from './types.ts';
export { LIKELY, NOT_SURE, SURE } from './weighing/verdict.ts';
