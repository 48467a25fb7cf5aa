import type { Language } from '#schema/language/language.ts';
import { findCurrencies } from '../../language/index.ts';
import { findWords, isStopWord, type Span, type WordSpan } from '../../language/words/index.ts';
import { BEFORE_NAMES, CONJUNCTIONS, FILLERS, MEASURES, NUMBER_WORDS, TIME_UNITS } from './cues.ts';

/** A word that carries meaning, unlike a stop word, number or unit. */
export interface ContentWord extends WordSpan {
  isCapitalised: boolean;
}

export function findContentWords(text: string, language: Language): ContentWord[] {
  const currencies = new Set(findCurrencies(text).map(({ start }) => start));
  const isTelling = ({ key, start }: WordSpan): boolean =>
    /^\D{2}/.test(key) &&
    !(
      isStopWord(key, language) ||
      currencies.has(start) ||
      FILLERS.has(key) ||
      NUMBER_WORDS.has(key) ||
      MEASURES.has(key)
    );
  return findWords(text)
    .filter(isTelling)
    .map((word) => ({
      ...word,
      isCapitalised: /\p{Lu}/u.test(text.charAt(word.start)),
    }));
}

/**
 * The words that are names. German capitalises every noun, so there a name shows only by its company: "Frau Roth",
 * "Stadtwerke Aue".
 */
export function findNames(text: string, language: Language): ContentWord[] {
  const words = findWords(text);
  const capitalised = findContentWords(text, language).filter(
    ({ isCapitalised, key }) => isCapitalised && !TIME_UNITS.has(key),
  );
  const areNeighbours = (left?: Span, right?: Span): boolean =>
    !!left && !!right && /^\.? $/.test(text.slice(left.end, right.start));
  return capitalised.filter((term, index) => {
    const before = words.findLast((word) => word.end <= term.start);
    if (BEFORE_NAMES.has(term.key)) return false;
    if (before && (language === 'en' || (BEFORE_NAMES.has(before.key) && areNeighbours(before, term)))) return true;
    const previous = capitalised[index - 1];
    // The first word of a sentence has its capital anyway.
    if (previous?.start !== words[0]?.start && areNeighbours(previous, term)) return true;
    return (
      areNeighbours(term, capitalised[index + 1]) &&
      before !== undefined &&
      /(?:gmbh|ag|kg|eg)$/.test(capitalised[index + 1]?.key ?? '')
    );
  });
}

/** The stretches between commas and conjunctions. */
export function findClauses(text: string): Span[] {
  const cuts = [
    ...[...text.matchAll(/[,;] | [–·] | \(/g)].map(({ index }) => index),
    ...findWords(text).flatMap(({ key, start }) => (CONJUNCTIONS.has(key) ? [start] : [])),
  ].sort((a, b) => a - b);
  return [0, ...cuts].map((start, index) => ({ start, end: cuts[index] ?? text.length }));
}

export const within = <Item extends Span>(items: readonly Item[], { start, end }: Span): Item[] =>
  items.filter((item) => item.start >= start && item.start < end);
