import type { PlacedWord } from '../../layout/placed-word.ts';

/** What a character becomes that is drawn, but of which the PDF does not say what it is. */
export const LOST = '\ufffd';

/** A letter that is missing, or that a font's wrong table has made into a sign, as in "f¸r" and "B?ckerei". */
const FLAW =
  /[\p{L}\d][\ufffd\p{Co}]\p{L}|\p{L}\ufffd|\ufffd\p{Ll}|\p{L}[‰¸ˆ˜ŠŸ§]\p{Ll}|^\p{L}{1,30}\?\p{Ll}{1,30}[.,:]?$/u;

export const isFlawed = ({ text }: PlacedWord): boolean => FLAW.test(text);

/** What stays of a flawed word where OCR sees nothing in its place. */
const UNSURE = 0.3;

const overlap = ({ box: [x0, y0, x1, y1] }: PlacedWord, { box }: PlacedWord): boolean => {
  const shared = Math.min(x1, box[2]) - Math.max(x0, box[0]);
  return shared > 0.5 * Math.min(x1 - x0, box[2] - box[0]) && (y0 + y1) / 2 > box[1] && (y0 + y1) / 2 < box[3];
};

/** PDFium drops a space that follows a space, and with it a lost letter at the start of a word. */
const lacksLetters = (text: string, seen: string): boolean => seen !== text && seen.replace(/[^ -~]/g, '') === text;

/** Puts what OCR has read in the place of each flawed word, and adds what only OCR has. All other words are exact, and stay. */
export function mendWords(words: PlacedWord[], seen: PlacedWord[]): PlacedWord[] {
  const left = new Set(seen);
  const mended = words.map((word) => {
    const inPlace = seen.filter((other) => overlap(word, other));
    const text = inPlace.map((one) => one.text).join('');
    const isOwn = inPlace.length > 0 && inPlace.every((one) => left.has(one));
    for (const one of inPlace) left.delete(one);
    if (isOwn && (isFlawed(word) || lacksLetters(word.text, text))) {
      const x0 = Math.min(word.x0, word.direction ? Infinity : (inPlace[0]?.x0 ?? Infinity));
      return { ...word, x0, text, confidence: Math.min(...inPlace.map(({ confidence }) => confidence)) };
    }
    return isFlawed(word) ? { ...word, confidence: UNSURE } : word;
  });
  return [...mended, ...left];
}
