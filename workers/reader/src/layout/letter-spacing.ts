import { joinWords, type PlacedWord } from './placed-word.ts';
import { heightOf } from './rect.ts';
import { median, shareOf } from './statistics.ts';

const isSingle = ({ text }: PlacedWord): boolean => text.length === 1;
const isLetter = ({ text }: PlacedWord): boolean => /\p{L}/u.test(text);

/** Joins `R e c h n u n g` into one word. Wider gaps than those between the letters still end a word. */
export function closeLetterSpacing(words: PlacedWord[]): PlacedWord[] {
  const runs: PlacedWord[][] = [];
  for (const word of words) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && isSingle(last) && isSingle(word)) run.push(word);
    else runs.push([word]);
  }
  return runs.flatMap((run) => (run.length >= 4 && shareOf(run, isLetter) >= 0.6 ? joinLetters(run) : run));
}

function joinLetters(letters: PlacedWord[]): PlacedWord[] {
  const gaps = letters.slice(1).map((letter, index) => letter.x0 - (letters[index]?.x1 ?? 0));
  const widest = 1.3 * median(gaps) + 0.1 * median(letters.map(heightOf));
  const words: PlacedWord[] = [];
  for (const letter of letters) {
    const word = words.at(-1);
    if (word && letter.x0 - word.x1 <= widest) words[words.length - 1] = joinWords(word, letter);
    else words.push(letter);
  }
  return words;
}
