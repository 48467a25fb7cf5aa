// The words of a query or question that are worth looking for.
import type { Language } from '#schema/language/language.ts';
import { isStopWord, type WordSpan, wordSet } from '../../../language/index.ts';
import { isInThesaurus, isPaperworkWord } from '../lexicon/thesaurus.ts';
import { formsOf } from '../lexicon/word-forms.ts';
import { findTerms } from '../text/terms.ts';

export interface Keyword extends WordSpan {
  /** The words that it is made of: "Kfz" and "Steuer" of "Kfz-Steuer". */
  pieces: WordSpan[];
  /** Written in capitals among other words, as "WEG" is. */
  isAcronym?: boolean;
}

const PARTICLES = wordSet('ab, an, auf, aus, ein, fest, frei, los, mit, nach, um, vor, zu, zurück, wieder');
/** Endings of numbers, as in "1980er" and "3rd". */
const ENDINGS = wordSet('er, ern, st, nd, rd, th');
const MOST_KEYWORDS = 16;

const covers = (outer: WordSpan, inner: WordSpan) => outer.start <= inner.start && inner.end <= outer.end;
const isIndivisible = ({ key }: WordSpan) => /^§|_/.test(key);

/** Joins a separable verb with its particle: "Wann läuft der Vertrag aus?" asks about "auslaufen". */
function withParticle(words: WordSpan[], particle: WordSpan | undefined): WordSpan[] {
  if (!particle || !PARTICLES.has(particle.key)) return words;
  const verb = words.find(
    ({ key }) => /(?:t|e|en)$/.test(key) && isPaperworkWord(particle.key + key.replace(/e?t$/, 'en')),
  );
  if (!verb) return words;
  const key = particle.key + verb.key.replace(/e?t$/, 'en');
  return words.flatMap((word) => (word === particle ? [] : [word === verb ? { ...verb, key } : word]));
}

/** Two words that the word lists know as one: "washing machine", "Fitness Studio". */
function pairs(words: WordSpan[]): WordSpan[] {
  return words.flatMap((first, at) => {
    const second = words[at + 1];
    const isPair = second?.start === first.end + 1 && !isStopWord(first.key) && isInThesaurus(first.key + second.key);
    return isPair ? [{ start: first.start, end: second.end, key: first.key + second.key }] : [];
  });
}

function widest(joined: WordSpan[]): WordSpan[] {
  const kept: WordSpan[] = [];
  for (const term of joined.toSorted((a, b) => b.end - b.start - (a.end - a.start))) {
    if (!kept.some((other) => other.start < term.end && term.start < other.end)) kept.push(term);
  }
  return kept;
}

/** The keywords of a text, in order. Stop words are left out, unless there is nothing else. */
export function findKeywords(text: string, language: Language): Keyword[] {
  const { plain, joined } = findTerms(text);
  const isAcronym = ({ start, end }: WordSpan) => /^\p{Lu}{2,}$/u.test(text.slice(start, end)) && /\p{Ll}/u.test(text);
  const telling = plain.filter((word) => isAcronym(word) || !isStopWord(word.key, language));
  const words = telling.length > 0 ? withParticle(telling, plain.at(-1)) : plain;
  const wholes = widest([...joined, ...pairs(plain)]);
  const keywords = [
    ...words
      .filter((word) => !wholes.some((whole) => covers(whole, word)))
      .map((word) => ({ ...word, pieces: [], isAcronym: isAcronym(word) })),
    ...wholes.map((whole) => {
      const pieces = isIndivisible(whole) ? [] : words.filter((word) => covers(whole, word) && !ENDINGS.has(word.key));
      return { ...whole, pieces };
    }),
  ];
  return [...new Map(keywords.map((keyword) => [formsOf(keyword.key)[language], keyword])).values()]
    .sort((a, b) => b.key.length - a.key.length)
    .slice(0, MOST_KEYWORDS)
    .sort((a, b) => a.start - b.start);
}
