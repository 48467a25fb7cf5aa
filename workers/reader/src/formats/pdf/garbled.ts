import { shareOf } from '../../layout/statistics.ts';

const UNMAPPED = /[\p{Cc}\p{Co}\p{Cn}\ufffd]/u;
const ORDINARY = /[\p{L}\p{M}\p{N}.,:;()/%€$*_=+|•·…–-]/u;
/** In every language that is written in Latin script, vowels are frequent and the others are rare. */
const [VOWEL, RARE] = [/[aeiouy]/, /[fjqvx]/];

/** Whether a text layer's characters are not the ones that the page shows, as when a font lacks its mapping. */
export function isGarbled(characters: string[], words: string[]): boolean {
  if (shareOf(characters, (character) => UNMAPPED.test(character)) > 0.1) return true;
  if (characters.length < 40) return false;
  if (shareOf(characters, (character) => ORDINARY.test(character)) < 0.65) return true;
  const letters =
    [...new Set(words)]
      .join(' ')
      .match(/\p{L}{4,}/gu)
      ?.join('') ?? '';
  const latin = letters.toLowerCase().match(/[a-zà-ÿ]/g) ?? [];
  if (latin.length < 50 || latin.length < letters.length / 2) return false;
  if (shareOf(latin, (letter) => letter > 'z') > 0.4) return true;
  const plain = latin.map((letter) => letter.normalize('NFD'));
  return shareOf(plain, (letter) => VOWEL.test(letter)) < 0.25 || shareOf(plain, (letter) => RARE.test(letter)) > 0.17;
}
