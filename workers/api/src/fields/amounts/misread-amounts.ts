import { type AmountMention, findAmounts, formatCents } from '../../language/index.ts';

const DIGIT_FOR: Record<string, string> = {
  O: '0',
  o: '0',
  D: '0',
  Q: '0',
  I: '1',
  l: '1',
  i: '1',
  S: '5',
  B: '8',
  Z: '2',
};
const DIGIT = `[\\d${Object.keys(DIGIT_FOR).join('')}]`;
/** Two decimals, with letters for digits or a stray space at the mark: "1O.5O", "300 .00". */
const SMUDGED = new RegExp(
  `(?<=^|[^\\p{L}\\d.,]|RM|EUR)(-?)(${DIGIT}{1,5})(?: ?[.,] ?|\\.,|,\\.)(${DIGIT}{2})(?![\\d%]|[.,/]\\d| %|\\p{Ll})`,
  'gu',
);

/** The amounts of a scanned page, with those that OCR smudged. */
export function findScannedAmounts(text: string): AmountMention[] {
  const plain = findAmounts(text);
  const starts = new Map(plain.map((amount) => [amount.start, amount]));
  const ends = new Set(plain.map((amount) => amount.end));
  for (const { 0: written, 1: minus = '', 2: whole, 3: decimals, index } of text.matchAll(SMUDGED)) {
    const [start, end] = [index + minus.length, index + written.length];
    if (ends.has(end) || !/\d/.test(written)) continue;
    const digits = `${whole}${decimals}`.replace(/\D/g, (letter) => DIGIT_FOR[letter] ?? letter);
    const cents = Number(minus + digits) || 0;
    starts.set(start, {
      currency: starts.get(start)?.currency,
      start,
      end,
      cents,
      decimals: 2,
      value: formatCents(cents),
    });
  }
  return [...starts.values()];
}
