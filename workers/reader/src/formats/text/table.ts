import { rowOf } from './clean.ts';

/** Wider rows hold data, and data is best kept on one line. */
const MAX_LAYOUT_CELLS = 12;

/**
 * A table row whose cells are lists of lines, as it would be printed: the lines of its cells side by side. Cells that
 * hold tables of their own lay out a page, and follow one another.
 */
export function rowLines(cells: readonly string[][]): string[] {
  const filled = cells.map((cell) => cell.filter((line) => line.trim()));
  const used = cells.filter((_, index) => filled[index]?.length);
  const holdsTable = filled.some((cell) => cell.length > 1 && cell.some((line) => line.includes('\t')));
  if (holdsTable || used.length === 0) return used.flat();
  if (used.length === 1 && (cells.length === 1 || used.flat().length > 1)) return used.flat();
  if (cells.length > MAX_LAYOUT_CELLS) return [rowOf(filled.map((cell) => cell.join(' ')))];
  const height = Math.max(...filled.map((cell) => cell.length));
  return Array.from({ length: height }, (_, line) => rowOf(filled.map((cell) => cell[line] ?? '')));
}
