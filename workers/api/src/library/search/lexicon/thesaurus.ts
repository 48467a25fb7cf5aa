// Each line of the word lists names words that mean the same: German ones, then "|" and English ones. Words after ">"
// are related, not equal, and are only looked for when one of the words before it was typed. A term of two words is
// written as one.
import { distance } from 'fastest-levenshtein';
import type { Language } from '#schema/language/language.ts';
import { findWords } from '../../../language/index.ts';
import { ENGLISH } from './everyday-english.ts';
import { HOME } from './everyday-home.ts';
import { LIFE } from './everyday-life.ts';
import { MONEY } from './everyday-money.ts';
import { PEOPLE } from './everyday-people.ts';
import { SPOKEN } from './everyday-spoken.ts';
import { formsOf } from './word-forms.ts';

export interface Synonym {
  key: string;
  language: Language;
  /** How well it stands in, from 0 to 1. */
  weight: number;
}

const SAME = 0.85;
const RELATED = 0.65;

function synonymsIn(side: string, weight: number): Synonym[] {
  const [de = '', en = ''] = side.split('|');
  const read = (words: string, language: Language) => findWords(words).map(({ key }) => ({ key, language, weight }));
  return [...read(de, 'de'), ...read(en, 'en')];
}

/** A word is filed under itself, and under the form that its inflections share. */
const filedUnder = (key: string, language: Language) =>
  `${language} ${formsOf(key)[language === 'de' ? 'root' : 'en']}`;

function read(): { meanings: Map<string, Synonym[]>; stems: Set<string> } {
  const [meanings, stems] = [new Map<string, Synonym[]>(), new Set<string>()];
  for (const line of [HOME, LIFE, MONEY, PEOPLE, SPOKEN, ENGLISH].join('').split('\n')) {
    const [equal = '', related = ''] = line.split('>');
    const same = synonymsIn(equal, SAME);
    const all = [...same, ...synonymsIn(related, RELATED)];
    for (const { key, language } of all) stems.add(`${language} ${formsOf(key)[language]}`);
    for (const name of same.flatMap(({ key, language }) => [key, filedUnder(key, language)])) {
      meanings.set(name, [...(meanings.get(name) ?? []), ...all]);
    }
  }
  return { meanings, stems };
}

let loaded: ReturnType<typeof read> | undefined;
// Read at first use, because a Worker's start-up time is limited.
const thesaurus = () => (loaded ??= read());

const SHORTEST_MISTYPED = 9;

export const isInThesaurus = (key: string): boolean => thesaurus().meanings.has(key);

/** The synonyms of a word. A long word finds its entry with one typo in it too. */
export function synonymsOf(key: string): Synonym[] {
  const { meanings } = thesaurus();
  const isTypoOf = (name: string) =>
    name[0] === key[0] && Math.abs(name.length - key.length) <= 1 && distance(name, key) === 1;
  const name =
    [key, filedUnder(key, 'de'), filedUnder(key, 'en')].find((one) => meanings.has(one)) ??
    (key.length >= SHORTEST_MISTYPED ? [...meanings.keys()].find(isTypoOf) : undefined);
  return (meanings.get(name ?? '') ?? []).filter((synonym) => synonym.key !== key);
}

export function isPaperworkWord(key: string, language: Language = 'de'): boolean {
  return thesaurus().stems.has(`${language} ${formsOf(key.replace(/(?<=er)in(?:nen)?$/, ''))[language]}`);
}
