// The first, rough ranking, from the ids in the index alone.
import type { QueryTerm } from '../query/query-terms.ts';
import { isRequired } from '../query/search-terms.ts';
import { STRONG } from '../query/variants.ts';
import { type FigureKind, statedTerm } from '../text/stated-terms.ts';
import { coverage, type MatchStrengths, type WeightedQueryTerm } from './matching.ts';
import { documentOf, MOST_POSTINGS, passageFor, type PassageIndex } from './passage-index.ts';

export interface Candidates {
  queryTerms: WeightedQueryTerm[];
  /** Best first. */
  passages: { id: number; score: number }[];
  /** What each document matches anywhere, by its number. */
  inDocument: Map<number, MatchStrengths>;
  /** The terms for which a passage gives a figure of the kind that is asked for, by its id. */
  withFigure: Map<number, MatchStrengths>;
}

const ROLE_WEIGHT: Record<QueryTerm['role'], number> = { word: 1, light: 0.35, part: 0.6, whole: 0.3, context: 0.25 };
const WEAK = 0.55;
/** What a passage gains, in the rough ranking, for giving a figure of the kind that is asked for. */
const STATED = 0.5;
/** What it gains for being the newest of a series where a word is too common to list. */
const ONE_OF_A_SERIES = 0.01;
const MOST_VARIANTS = 40;
export const MOST_CANDIDATES = 300;

/** A compound is required only by its parts, but a passage that lacks it as a whole falls behind. */
const isOfSubject = (term: QueryTerm): boolean => isRequired(term) || term.role === 'whole';

function tiersOf({ variants }: QueryTerm): [strong: string[], weak: string[]] {
  const best = [...variants].sort((a, b) => b[1] - a[1]).slice(0, MOST_VARIANTS);
  const terms = (isStrong: boolean) => best.filter(([, weight]) => weight >= STRONG === isStrong).map(([term]) => term);
  return [terms(true), terms(false)];
}

/**
 * The query for passages that hold all required terms. Lists of common words are cut off, so only this reaches old
 * passages.
 */
function conjunctionsOf(queryTerms: readonly QueryTerm[]): string[][][] {
  const groups = queryTerms
    .filter(isRequired)
    .map((queryTerm) => tiersOf(queryTerm)[0])
    .filter((terms) => terms.length > 0);
  return groups.length > 1 ? [groups] : [];
}

function weigh(queryTerms: readonly QueryTerm[], counts: readonly number[], size: number): WeightedQueryTerm[] {
  const raw = queryTerms.map(({ role, variants }, termIndex) => {
    const count = Math.max(1, counts[termIndex] ?? 0);
    // The 30 keeps a word telling that a few papers of a small archive share.
    const rarity = Math.log(1 + (size + 30) / (count + 1)) ** 1.3;
    return variants.size === 0 && (role === 'whole' || role === 'light') ? 0 : ROLE_WEIGHT[role] * rarity;
  });
  const total = raw.reduce((sum, weight) => sum + weight, 0) || 1;
  return queryTerms.map((queryTerm, index) => ({ ...queryTerm, weight: (raw[index] ?? 0) / total }));
}

function recordStrength(table: Map<number, MatchStrengths>, key: number, termIndex: number, strength: number): void {
  const strengths = table.get(key) ?? [];
  strengths[termIndex] = Math.max(strength, strengths[termIndex] ?? 0);
  table.set(key, strengths);
}

/** Where even the rarest word is too common to list, its newest passages may all be from one series of bills. */
async function beyondTheNewest(index: PassageIndex, terms: readonly QueryTerm[], counts: number[]): Promise<number[]> {
  const required = terms.flatMap((term, at) => (isRequired(term) && counts[at] ? [{ term, count: counts[at] }] : []));
  const groups = required.map(({ term }) => tiersOf(term)[0]).filter((keys) => keys.length > 0);
  return groups.length > 0 && required.every(({ count }) => count >= MOST_POSTINGS)
    ? index.oneOfEachSeries(groups)
    : [];
}

export async function findCandidates(
  index: PassageIndex,
  plain: readonly QueryTerm[],
  figure?: FigureKind,
): Promise<Candidates> {
  const statedTerms = (term: QueryTerm): string[] =>
    figure && isOfSubject(term) ? tiersOf(term)[0].map((key) => statedTerm(figure, key)) : [];
  const alternatives = plain.flatMap((term) => [...tiersOf(term), statedTerms(term)]);
  const { size, lists, together } = await index.postings(alternatives, conjunctionsOf(plain));
  const listsOf = (termIndex: number): number[][] => lists.slice(3 * termIndex, 3 * termIndex + 3);
  const counts = plain.map((_, at) => (listsOf(at)[0]?.length ?? 0) + 0.5 * (listsOf(at)[1]?.length ?? 0));
  const queryTerms = weigh(plain, counts, size);
  const ofSeries = new Set(await beyondTheNewest(index, plain, counts));

  const inPassage = new Map<number, MatchStrengths>();
  const inDocument = new Map<number, MatchStrengths>();
  const withFigure = new Map<number, MatchStrengths>();
  queryTerms.forEach((term, termIndex) => {
    const [strong = [], weak = [], stated = []] = listsOf(termIndex);
    const beyondCut = strong.length >= MOST_POSTINGS && isOfSubject(term) ? [...together, ...ofSeries] : [];
    for (const [ids, strength] of [
      [[...strong, ...beyondCut, ...stated], 1],
      [weak, WEAK],
    ] as const) {
      for (const id of ids) {
        recordStrength(inDocument, documentOf(id), termIndex, strength);
        recordStrength(inPassage, passageFor(id), termIndex, strength);
      }
    }
    for (const id of stated) recordStrength(withFigure, id, termIndex, 1);
  });
  const passages = [...inPassage]
    .map(([id, own]) => ({
      id,
      score:
        coverage(own, queryTerms) +
        coverage(inDocument.get(documentOf(id)) ?? [], queryTerms) +
        STATED * coverage(withFigure.get(id) ?? [], queryTerms) +
        ONE_OF_A_SERIES * Number(ofSeries.has(id)),
    }))
    .sort((a, b) => b.score - a.score || b.id - a.id)
    .slice(0, MOST_CANDIDATES);
  return { queryTerms, passages, inDocument, withFigure };
}
