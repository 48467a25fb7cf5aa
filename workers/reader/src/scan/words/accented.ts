// Which spelling of a word to believe, where the models for other languages see accents that the German one lacks.
import { maxBy } from '../../layout/statistics.ts';
import type { Spellings } from '../engine/decode.ts';
import type { OcrWord } from './ocr-word.ts';

export const ACCENT_MODELS = ['fra', 'pol', 'tur'] as const;
export type AccentModel = (typeof ACCENT_MODELS)[number];

/** A model takes any accent for one of its own, but then mostly in a place where its language has none. */
const IMPOSSIBLE: Record<AccentModel, RegExp> = {
  fra: /[ÿæ]|(?:^|[^aou])[ïë]|ñ(?![aeiou])|ç(?![aou])/iu,
  pol: /[ćńśź][aąeęioóuy]|^[ąęń]|[ąę][aeiouy]|[qvx]/iu,
  tur: /â|(?:^|[^aeıioöuü])ğ|[qwx]|ı.{0,20}[ei]|[ei].{0,20}ı/u,
};
/** What the German model makes of a letter, beside leaving out its accent. */
const TAKEN_FOR: Record<string, string> = {
  ł: '[lt]',
  Ł: 'L',
  ı: '[ıi]',
  İ: 'I',
  œ: '(?:oe|ce)',
  ô: '[oö]',
  â: '[aä]',
  à: '[aä]',
  û: '[uü]',
  ù: '[uü]',
};
const FOREIGN = /[^\0-\x7fäöüßÄÖÜ]/u;
const CORE = /\p{L}(?:.*\p{L})?/u;
/** The least likelihood of a spelling that only adds accents, and of one that also replaces what was guessed. */
const [LIKELY, CERTAIN] = [0.45, 0.75];
const GUESSED = 0.75;

interface AccentedSpelling {
  text: string;
  likelihood: number;
}

const coreOf = (text: string): string => CORE.exec(text)?.[0] ?? '';

/** The likeliest letters, whatever stands around them. */
function likeliestOf(spellings: Spellings): AccentedSpelling | undefined {
  const cores = new Map<string, number>();
  for (const [text, likelihood] of spellings) cores.set(coreOf(text), (cores.get(coreOf(text)) ?? 0) + likelihood);
  const [text, likelihood = 0] = maxBy([...cores], ([, sum]) => sum) ?? [];
  return text && /^(?:\p{Lu}?\p{Ll}+|\p{Lu}+)$/u.test(text) ? { text, likelihood } : undefined;
}

/** Whether `read` is the accented text, with `standIn` for each of its foreign letters. */
const fits = (read: string, accented: string, standIn: (letter: string) => string): boolean =>
  new RegExp(
    `^${[...accented].map((letter) => (FOREIGN.test(letter) ? standIn(letter) : letter)).join('')}$`,
    'iu',
  ).test(read);

const bare = (letter: string): string => `(?:${letter}|${TAKEN_FOR[letter] ?? letter.normalize('NFD').charAt(0)})`;

/** The word with its accents, if one of the other readings bears them out. */
export function accented(word: OcrWord, readings: [AccentModel, Spellings][]): OcrWord | undefined {
  const read = coreOf(word.text);
  const candidates = readings.flatMap(([model, spellings]) => {
    const spelling = likeliestOf(spellings);
    if (!spelling || !FOREIGN.test(spelling.text) || IMPOSSIBLE[model].test(spelling.text)) return [];
    const { text, likelihood } = spelling;
    // Two dots that have run together look like an accent, and a name with an umlaut is likelier than one with that.
    const isOnlyUmlaut = /[äöü]/i.test(read) && !FOREIGN.test(text.replace(/[ôâàûù]/g, ''));
    if (isOnlyUmlaut && (likelihood < CERTAIN || /^\p{Lu}|ö/u.test(read))) return [];
    // Any speck above an I would do for its dot.
    if (text.includes('İ') && (read.startsWith('i') || word.confidence < GUESSED)) return [];
    if (likelihood >= LIKELY && fits(read, text, bare)) return { ...spelling, rank: 1 + likelihood };
    const isGuessed = word.confidence < GUESSED || /\P{L}/u.test(read);
    const mayReplace = isGuessed && likelihood >= CERTAIN && !/[äöüß]/i.test(read);
    return mayReplace && fits(read, text, () => '.{1,2}') ? { ...spelling, rank: likelihood } : [];
  });
  const best = maxBy(candidates, ({ rank }) => rank);
  return best && { ...word, text: word.text.replace(read, best.text), confidence: best.likelihood };
}
