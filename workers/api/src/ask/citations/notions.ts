// What a sentence speaks of, in a form that is found again in other words: "Kaution" in "Mietsicherheit".
import type { Language } from '#schema/language/language.ts';
import { isInThesaurus, isLightWord, partsOf, similarity, synonymsOf } from '../../library/search/index.ts';
import type { Span } from '../../language/words/index.ts';
import { type ContentWord, findContentWords } from './content-words.ts';

/** How well the best of a paper's words stands for one of a sentence, from 0 to 1. */
type Likeness = (words: readonly ContentWord[]) => number;

export interface Notion extends Span {
  key: string;
  /** It only frames what is said, as "zahlen" and "bekommen" do. */
  isLight: boolean;
  isNoun: boolean;
  /** The word lists have it, so it is no name. */
  isCommon: boolean;
  whole: Likeness;
  /** Of a compound. */
  parts: Likeness[];
}

/** Words, and how much it counts to be found among them. */
export type Layer = readonly [weight: number, words: readonly ContentWord[]];

/** From this similarity, a word is a form of the other or the head of a compound; from this weight, a true synonym. */
const CLOSE = { form: 0.75, synonym: 0.8 };
const LIKENESS = { partOfWord: 0.85, synonym: 0.9, related: 0.5 };
/** From this, a notion counts as said. */
export const SAID = 0.4;

export function remembered<Key>(rate: (key: Key) => number): (key: Key) => number {
  const known = new Map<Key, number>();
  return (key) => known.get(key) ?? known.set(key, rate(key)).get(key) ?? 0;
}

function likenessTo(key: string, language: Language): Likeness {
  const wordings = [
    { key, language, weight: 1 },
    ...synonymsOf(key).map((one) => ({
      ...one,
      weight: one.weight >= CLOSE.synonym ? LIKENESS.synonym : LIKENESS.related,
    })),
  ];
  const rate = (word: string): number =>
    Math.max(
      ...wordings.map((one) => {
        const found = similarity(one.key, word, one.language);
        return found && one.weight * (found >= CLOSE.form ? 1 : LIKENESS.partOfWord);
      }),
    );
  // Every figure of a paper is weighed against the same words.
  const ofWord = remembered(rate);
  return remembered((words) => words.reduce((best, word) => Math.max(best, ofWord(word.key)), 0));
}

/** `isShown` tells the words of the papers, by which compounds are cut. */
export function findNotions(text: string, language: Language, isShown: (key: string) => boolean): Notion[] {
  const words = findContentWords(text, language);
  return words.map(({ key, start, end, isCapitalised }, index) => {
    const next = words[index + 1];
    // The word lists write "notice period" as one word.
    const pair = language === 'en' && next?.start === end + 1 ? key + next.key : '';
    const wordings = isInThesaurus(pair) ? [pair, key] : [key];
    const likenesses = wordings.map((wording) => likenessTo(wording, language));
    const german = language === 'de' ? key : synonymsOf(wordings[0] ?? key).find((one) => one.language === 'de')?.key;
    const parts = partsOf(german ?? '', (part) => Number(isShown(part)));
    const isLight = isLightWord(key);
    return {
      key,
      start,
      end,
      isLight,
      isCommon: isLight || isInThesaurus(key),
      isNoun: !isLight && (isCapitalised || language === 'en'),
      whole: (others) => Math.max(...likenesses.map((likeness) => likeness(others))),
      parts: parts.length > 1 ? parts.map((part) => likenessTo(part, 'de')) : [],
    };
  });
}

/** How well the layers hold each part of a notion, from 0 to 1. The parts of a compound may stand apart. */
export function strengthsIn({ whole, parts }: Notion, layers: readonly Layer[]): number[] {
  const best = (likeness: Likeness): number =>
    layers.reduce((most, [weight, words]) => Math.max(most, weight * likeness(words)), 0);
  const asWhole = best(whole);
  return parts.length ? parts.map((part) => Math.max(asWhole, best(part))) : [asWhole];
}

export function strengthIn(notion: Notion, layers: readonly Layer[]): number {
  const strengths = strengthsIn(notion, layers);
  return strengths.reduce((a, b) => a + b, 0) / strengths.length;
}

export const isSaidIn = (notion: Notion, words: readonly ContentWord[]): boolean =>
  strengthIn(notion, [[1, words]]) >= SAID;
