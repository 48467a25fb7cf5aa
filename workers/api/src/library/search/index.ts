export { findPassages, presentPassage } from './find-passages.ts';
export { searchJobs } from './jobs.ts';
export { isLightWord } from './lexicon/light-words.ts';
export { similarity } from './lexicon/similarity.ts';
export { isInThesaurus, isPaperworkWord, synonymsOf } from './lexicon/thesaurus.ts';
export { partsOf } from './query/compounds.ts';
export { findKeywords } from './query/keywords.ts';
export { parseQuery } from './query/parse-query.ts';
export type { QueryTerm } from './query/query-terms.ts';
export { isRequired, findSearchTerms } from './query/search-terms.ts';
export {
  bestOf,
  coverage,
  findMatches,
  type MatchStrengths,
  strengthsOf,
  type TermMatch,
  type WeightedQueryTerm,
  weightedSum,
} from './ranking/matching.ts';
export type { StoredPassage } from './ranking/passage-index.ts';
export { type PassageQuestion, type Ranking, rankPassages } from './ranking/rank-passages.ts';
export { type MatchedPassage, passageFeatures, phraseScore } from './ranking/score-passage.ts';
export { searchRoutes } from './routes.ts';
export { searchArchive, searchCondition } from './search-archive.ts';
export { searchStep } from './step.ts';
export { headMatches } from './store/matching-documents.ts';
export { openingOf, storedIndex } from './store/stored-index.ts';
export { headOf } from './text/head.ts';
export { isKindName } from './text/kinds.ts';
export { isHeading } from './text/passages.ts';
export type { FigureKind } from './text/stated-terms.ts';
export { isMonth, isYear } from './text/terms.ts';
