export { findPassages, presentPassage } from './find-passages.ts';
export { searchJobs } from './jobs.ts';
export { isLightWord } from './lexicon/light-words.ts';
export { similarity } from './lexicon/similarity.ts';
export { isInThesaurus, synonymsOf } from './lexicon/thesaurus.ts';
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
  type WeightedQueryTerm,
  weightedSum,
} from './ranking/matching.ts';
export type { StoredPassage } from './ranking/passage-index.ts';
export { type PassageQuestion, type Ranking, rankPassages } from './ranking/rank-passages.ts';
export { type MatchedPassage, type MatchedSentence, phraseScore } from './ranking/score-passage.ts';
export { searchRoutes } from './routes.ts';
export { searchArchive, searchCondition } from './search-archive.ts';
export { searchStep } from './step.ts';
export { headMatches } from './store/matching-documents.ts';
export { openingOf, openingPassages, storedIndex } from './store/stored-index.ts';
export { isHeading } from './text/passages.ts';
export { isYear } from './text/terms.ts';
