import { detectLanguage } from '../../language/index.ts';
import { findPassages, type MatchedPassage, presentPassage } from '../../library/search/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import type { RankedPassage } from './types.ts';

const PASSAGES = 20;

export const passagesOf = (passages: readonly MatchedPassage[]): RankedPassage[] =>
  passages.map((passage) => ({ ...presentPassage(passage), document: passage.document }));

/** The passages that bear on some words, best first. */
export const retrieve = async (scope: Scope, text: string): Promise<RankedPassage[]> =>
  passagesOf(
    (await findPassages(scope, { text, language: detectLanguage(text, scope.language) }, { limit: PASSAGES })).passages,
  );
