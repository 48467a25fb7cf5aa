import { sum } from '#schema/language/sum.ts';
import type { OcrWord } from './ocr-word.ts';

const [FEWEST_LETTERS, FEWEST_LINES] = [25, 3];

const lettersIn = (words: OcrWord[]): number => sum(words.map(({ text }) => text.replace(/\P{L}/gu, '').length));

/** Whether much of a page's running text is guessed. Another script is read as Latin letters, few of which are sure. */
export function isForeign(lines: OcrWord[][]): boolean {
  const prose = lines.filter((words) => lettersIn(words) >= FEWEST_LETTERS);
  const guessed = prose.filter(
    (words) => lettersIn(words.filter((word) => word.confidence > 0.7)) < 0.3 * lettersIn(words),
  );
  return guessed.length >= Math.max(FEWEST_LINES, prose.length / 3);
}
