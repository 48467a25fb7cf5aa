import { distance } from 'fastest-levenshtein';
import { findWords, foldLoosely, LEGAL_FORM } from '../../../language/index.ts';
import { CHAINS, CHAINS_WHEN_ALONE } from '../cues/chains.ts';
import { NOT_THE_CHAIN } from '../cues/till.ts';
import type { ValueOption } from '../finding.ts';
import { isScanned, type SheetCell, spotIn } from '../sheet/sheet.ts';

export interface FoundChain extends ValueOption {
  /** No letter is taken for misread. */
  isExact: boolean;
}

/** Shorter names are a letter away from too many others. */
const SHORTEST_MISREAD = 5;
/** What may stand before the name: stars, what OCR makes of them, or "www.". */
const NOISE = /^(?:[^aeiouäöü]{0,20}|\S{1,3} )$/i;
const WEB_ADDRESS = /www\.|\.de\b/i;

const lettersOf = (text: string): string => foldLoosely(text).replace(/[^a-z\d&]/g, '');
const MARKS = CHAINS.flatMap(({ name, marks }) => marks.map((mark) => ({ name, letters: lettersOf(mark) }))).sort(
  (a, b) => b.letters.length - a.letters.length,
);

/** A chain's name in a line, however OCR has parted or joined its words. */
function chainIn(cell: SheetCell): FoundChain | undefined {
  if (NOT_THE_CHAIN.test(cell.key)) return undefined;
  const words = findWords(cell.text.slice(0, 80));
  const stretches = words.slice(0, 3).flatMap(({ start }, from) => {
    if (!NOISE.test(cell.text.slice(0, start))) return [];
    return words
      .slice(from, from + 6)
      .map(({ end }) => ({ start, end, letters: lettersOf(cell.text.slice(start, end)) }));
  });
  for (const errors of isScanned(cell) ? [0, 1] : [0]) {
    for (const { name, letters } of MARKS.filter((mark) => !errors || mark.letters.length >= SHORTEST_MISREAD)) {
      const found = stretches.find((one) => distance(one.letters, letters) <= errors);
      if (found) return { value: name, score: 0, spots: [spotIn(cell, found.start, found.end)], isExact: !errors };
    }
  }
  return undefined;
}

/** The chain that a line of the head names. */
export function chainInHead(cell: SheetCell): FoundChain | undefined {
  const alone = CHAINS_WHEN_ALONE.find((name) => lettersOf(name) === lettersOf(cell.text));
  return chainIn(cell) ?? (alone ? { value: alone, score: 0, spots: [spotIn(cell)], isExact: true } : undefined);
}

/** The chain that a line further down names as a firm or a web address. Anywhere else it may be an item's brand. */
export const chainInImprint = (cell: SheetCell): FoundChain | undefined =>
  LEGAL_FORM.test(cell.text) || WEB_ADDRESS.test(cell.text) ? chainIn(cell) : undefined;
