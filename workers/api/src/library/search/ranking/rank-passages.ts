import type { Language } from '#schema/language/language.ts';
import { findWords, type Span, splitSentences, wordSet } from '../../../language/index.ts';
import { findKeywords } from '../query/keywords.ts';
import { probesFor } from '../query/probes.ts';
import { findQueryTerms, type QueryTerm } from '../query/query-terms.ts';
import { headOf } from '../text/head.ts';
import type { FigureKind } from '../text/stated-terms.ts';
import { type Candidates, findCandidates, MOST_CANDIDATES } from './candidates.ts';
import { bestOf, findMatches, strengthsOf, type WeightedQueryTerm } from './matching.ts';
import { documentOf, type PassageIndex, type StoredPassage } from './passage-index.ts';
import { type MatchedPassage, scorePassage } from './score-passage.ts';

export interface Ranking {
  queryTerms: WeightedQueryTerm[];
  passages: MatchedPassage[];
  wantsLatest: boolean;
  /** Whether documents that the viewer may not see took the places of so many candidates that some may be missing. */
  isCrowdedOut: boolean;
}

export interface PassageQuestion {
  text: string;
  /** Earlier words that it goes on from. They steer the ranking, but need not be found. */
  context?: string;
  language: Language;
  /** The stretches of `text` that only say what is wanted, and so need not be found. */
  framing?: readonly Span[];
  /** The kind of figure that it asks for. */
  figure?: FigureKind;
}

const LATEST = wordSet(`
  letzte, letzten, letzter, letztes, zuletzt, neueste, neuesten, jüngste, jüngsten, aktuell, aktuelle, aktuellen,
  aktueller, aktuelles, jetzt, derzeit, momentan, last, latest, newest, recent, current, currently, now`);
const RECENCY = { askedFor: 0.3, otherwise: 0.01 };
const NEARLY_AS_GOOD = 0.6;
/** A match in another passage of the document is known only roughly. */
const ELSEWHERE_IN_DOCUMENT = 0.85;
const WORDS_PER_KEYWORD = 30;
const FEWEST_LOADED = 20;

function matchPassage(passage: StoredPassage, { queryTerms, inDocument, withFigure }: Candidates): MatchedPassage {
  const matches = findMatches(passage.text, queryTerms);
  const sentences = splitSentences(passage.text).map((sentence) => {
    const own = matches.filter(({ start }) => start >= sentence.start && start < sentence.end);
    return { ...sentence, matches: own, strengths: strengthsOf(own, queryTerms) };
  });
  const section = strengthsOf(findMatches(passage.section ?? '', queryTerms), queryTerms);
  const own = bestOf([strengthsOf(matches, queryTerms), 1], [section, 1]);
  const head = strengthsOf(
    findMatches(`${headOf(passage.document)}\n${passage.document.kinds}`, queryTerms),
    queryTerms,
  );
  const document = bestOf([own, 1], [head, 1], [inDocument.get(documentOf(passage.id)) ?? [], ELSEWHERE_IN_DOCUMENT]);
  const stated = withFigure.get(passage.id) ?? [];
  const withMatches = { ...passage, sentences, matched: { passage: own, section, head, document, stated } };
  return { ...withMatches, score: scorePassage(withMatches, queryTerms) };
}

/** Passages of newer documents gain up to `bonus`. */
function favourNewer(passages: MatchedPassage[], bonus: number): MatchedPassage[] {
  const dateOf = ({ document }: MatchedPassage) => document.fields.date?.value ?? '';
  const dates = [...new Set(passages.map(dateOf))].sort().reverse();
  return passages.map((passage) => {
    const age = dates.indexOf(dateOf(passage));
    return { ...passage, score: passage.score * (1 - (bonus * age) / (age + 2)) };
  });
}

async function queryTermsOf(
  index: PassageIndex,
  { text, context = '', language, framing = [] }: PassageQuestion,
): Promise<QueryTerm[]> {
  const own = findKeywords(text, language);
  const earlier = findKeywords(context, language).filter(({ key }) => !own.some((keyword) => keyword.key === key));
  const vocabulary = await index.words(probesFor([...own, ...earlier], WORDS_PER_KEYWORD));
  const ofContext = findQueryTerms(earlier, vocabulary, language).filter(({ role }) => role !== 'whole');
  const isFraming = (term: QueryTerm): boolean =>
    framing.some(({ start, end }) => start <= term.start && term.end <= end);
  return [
    ...findQueryTerms(own, vocabulary, language).map((queryTerm): QueryTerm =>
      isFraming(queryTerm) ? { ...queryTerm, role: 'light' } : queryTerm,
    ),
    ...ofContext.map((queryTerm): QueryTerm => ({ ...queryTerm, role: 'context' })),
  ];
}

function loadCandidates(index: PassageIndex, { passages }: Candidates, limit: number, wantsLatest: boolean) {
  const floor = wantsLatest ? NEARLY_AS_GOOD * (passages[0]?.score ?? 0) : 0;
  const ids = passages.filter(({ score }) => score >= floor).map(({ id }) => id);
  return index.passages(ids, Math.max(limit, FEWEST_LOADED), wantsLatest ? 'newest' : 'given');
}

/** The best passages for a question, in three round trips. */
export async function rankPassages(index: PassageIndex, question: PassageQuestion, limit: number): Promise<Ranking> {
  const wantsLatest = findWords(question.text).some(({ key }) => LATEST.has(key));
  const candidates = await findCandidates(index, await queryTermsOf(index, question), question.figure);
  const stored = await loadCandidates(index, candidates, limit, wantsLatest);
  const withMatches = stored.map((passage) => matchPassage(passage, candidates));
  const passages = favourNewer(withMatches, wantsLatest ? RECENCY.askedFor : RECENCY.otherwise);
  return {
    queryTerms: candidates.queryTerms,
    passages: passages.sort((a, b) => b.score - a.score || b.id - a.id).slice(0, limit),
    wantsLatest,
    isCrowdedOut: candidates.passages.length === MOST_CANDIDATES && stored.length < FEWEST_LOADED,
  };
}
