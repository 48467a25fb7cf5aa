// Marks the words that a passage gives a figure for, so that one paper that states a fee is found among hundreds that mention it.
import { allMatches, isStopWord, type WordSpan } from '../../../language/index.ts';
import { isWord } from './terms.ts';

export type FigureKind = 'amount' | 'time';

const FIGURES: Record<FigureKind, RegExp> = {
  amount: /\d,\d\d(?![\d,])|\d ?(?:€|EUR|Euro\b)|[€$£] ?\d|\d\.\d\d(?![\d.])/g,
  time: /\d\.\d\d?\.\d\d|\d\. \p{Lu}\p{Ll}{2,8} \d{4}| (?:Tage?n?|Wochen?|Monate?n?|Jahre?n?|days|weeks?|months?|years?)\b/gu,
};
const WORDS_BEFORE = 9;
const SHORTEST_WORD = 4;
const ENDS_STATEMENT = /[\p{L}€)]{3}[.!?]\s|\n\n|[\d€]\n/u;

/** No word begins with "§" and a letter. */
export const statedTerm = (kind: FigureKind, key: string): string => `§${kind.charAt(0)}_${key}`;

/** Takes the text's plain terms, in order. */
export function statedTerms(text: string, plain: readonly WordSpan[]): string[] {
  const stated = new Set<string>();
  for (const kind of ['amount', 'time'] as const) {
    let next = 0;
    for (const { index } of allMatches(text, FIGURES[kind])) {
      while ((plain[next]?.end ?? Infinity) <= index) next++;
      let end = index;
      for (const { key, start } of plain.slice(Math.max(0, next - WORDS_BEFORE), next).reverse()) {
        if (ENDS_STATEMENT.test(text.slice(start, end))) break;
        if (key.length >= SHORTEST_WORD && isWord(key) && !isStopWord(key)) stated.add(statedTerm(kind, key));
        end = start;
      }
    }
  }
  return [...stated];
}
