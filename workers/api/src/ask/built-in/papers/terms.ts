// The words of a question, as they bear on whether a paper answers it.
import { findWords, wordSet } from '../../../language/index.ts';
import {
  findMatches,
  isInThesaurus,
  isKindName,
  isMonth,
  isPaperworkWord,
  isRequired,
  isYear,
  type MatchStrengths,
  strengthsOf,
  type WeightedQueryTerm,
} from '../../../library/search/index.ts';
import type { Query } from '../question/query.ts';

export interface Term extends WeightedQueryTerm {
  /** Without a noun or number a paper is about something else. A missing verb is mostly other wording. */
  nature: 'noun' | 'person' | 'other' | 'time' | 'number' | 'framing';
  /** The word lists know it, so a paper about it would most likely have been found. */
  isListed: boolean;
  /** It names a kind of paper, so the right paper would be of that kind. */
  isKind: boolean;
  /** The archive has no word for it. */
  isUnknown: boolean;
}

const VERB_OR_ADJECTIVE = { de: /(?:[^u]en|[^iks]t|te|ig|lich|bar|isch|ern|eln)$/, en: /(?:ed|ing|ly|est|ize|ate)$/ };
const BEFORE_NOUN = wordSet(`
  der, die, das, den, dem, des, ein, eine, einen, einem, mein, meine, meiner, meinem, meinen, unser, unsere, unserer,
  unserem, beim, vom, zum, zur, fürs, ans, im, am, the, my, our`);

const KIN = wordSet(`
  mama, mutti, mutter, papa, vati, vater, oma, opa, frau, mann, sohn, tochter, kinder, kindern, zwillinge, mum, mom, dad, wife, husband`);

const isPerson = (key: string, { names }: Query): boolean =>
  [key, key.replace(/s$/, '')].some((form) => KIN.has(form) || names.some((name) => findWords(name)[0]?.key === form));

function isNoun({ key, start, role }: WeightedQueryTerm, { text, language }: Query): boolean {
  const isCased = language === 'de' && /\s\p{Lu}/u.test(text);
  if (isCased && start > 0) return /\p{Lu}/u.test(text.charAt(start));
  const before = findWords(text.slice(Math.max(0, start - 10), start)).at(-1)?.key ?? '';
  return role === 'part' || BEFORE_NOUN.has(before) || !VERB_OR_ADJECTIVE[language].test(key);
}

function natureOf(term: WeightedQueryTerm, query: Query): Term['nature'] {
  const { period } = query;
  if (!isRequired(term)) return 'framing';
  if (isYear(term.key) || isMonth(term.key) || (period && period.start <= term.start && term.end <= period.end))
    return 'time';
  if (isPerson(term.key, query)) return 'person';
  return /\d/.test(term.key) ? 'number' : isNoun(term, query) ? 'noun' : 'other';
}

/** Words that the archive lacks get no weight: they tell no paper from another. */
export function termsOf(query: Query, queryTerms: readonly WeightedQueryTerm[]): Term[] {
  const findable = queryTerms.reduce((sum, { variants, weight }) => sum + (variants.size > 0 ? weight : 0), 0) || 1;
  return queryTerms.map((term) => ({
    ...term,
    weight: term.variants.size > 0 ? term.weight / findable : 0,
    nature: natureOf(term, query),
    isListed: isInThesaurus(term.key) || isPaperworkWord(term.key, query.language),
    isKind: term.role !== 'part' && term.role !== 'context' && isKindName(term.key),
    isUnknown: term.variants.size === 0,
  }));
}

export const namesSubject = ({ nature }: Term): boolean => nature !== 'framing' && nature !== 'time';

export const strengthsIn = (text: string, terms: readonly Term[]): MatchStrengths =>
  strengthsOf(findMatches(text, terms), terms);

/** For each term, the best of several strengths. */
export const anyOf = (terms: readonly Term[], all: readonly MatchStrengths[]): MatchStrengths =>
  terms.map((_, at) => all.reduce((best, strengths) => Math.max(best, strengths[at] ?? 0), 0));

/** The strength from which a word counts as found. */
export const FOUND = 0.55;

/** Whether every word of the subject is found, and there is one. */
export const coversSubject = (terms: readonly Term[], strengths: MatchStrengths, least = FOUND): boolean =>
  terms.some(namesSubject) && terms.every((term, at) => !namesSubject(term) || (strengths[at] ?? 0) >= least);
