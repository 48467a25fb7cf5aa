import type { LayoutCell } from './cells.ts';
import type { PlacedWord } from './placed-word.ts';
import { boundingRect, heightOf, middleOf } from './rect.ts';
import { median } from './statistics.ts';

/** In line heights: the narrowest gutter, and by how much the lines of a column may miss its left edge. */
export const NARROWEST_GUTTER = 0.45;
const TOLERANCE = 0.15;
/** A wider gutter has parted the cells already. Lines that are not justified end up to `RAGGED` before it. */
const [WIDEST_GUTTER, RAGGED] = [1.3, 5];
const [FEWEST_LINES, FEWEST_WORDS] = [4, 4];
/** A page has few columns, and each edge that is tried takes a look at all words. */
const MOST_EDGES = 12;

/** An edge at which a column begins, from one height to another. */
interface Edge {
  x: number;
  y0: number;
  y1: number;
}

/** The words after a gap from which a line of prose runs on. */
function lineStartsOf(cells: LayoutCell[]): PlacedWord[] {
  const starts: PlacedWord[] = [];
  for (const { words } of cells) {
    const gapAt = (index: number): number => (words[index]?.x0 ?? 0) - (words[index - 1]?.x1 ?? -Infinity);
    let space: number | undefined;
    words.forEach((word, index) => {
      if (index > words.length - FEWEST_WORDS || gapAt(index) < NARROWEST_GUTTER * heightOf(word)) return;
      // In a typewriter's font every space is that wide, and they stand under each other by chance.
      if (index === 0 || gapAt(index) > 1.25 * (space ??= median(words.map((_, at) => gapAt(at))))) starts.push(word);
    });
  }
  return starts;
}

/** Groups of lines that begin under each other, the largest first. */
function aligned(starts: PlacedWord[]): PlacedWord[][] {
  const groups: PlacedWord[][] = [];
  for (const start of starts.toSorted((a, b) => a.x0 - b.x0)) {
    const group = groups.at(-1);
    if (group && start.x0 - (group[0]?.x0 ?? 0) < 2 * TOLERANCE * heightOf(start)) group.push(start);
    else groups.push([start]);
  }
  return groups.filter(({ length }) => length >= FEWEST_LINES).toSorted((a, b) => b.length - a.length);
}

/** The stretches in which an empty strip runs down beside these lines, with the ends of other lines just beyond it. */
function edgesAt(starts: PlacedWord[], cells: LayoutCell[]): Edge[] {
  const height = median(starts.map(heightOf));
  const x = median(starts.map(({ x0 }) => x0)) - TOLERANCE * height;
  const [crossings, ends]: [number[], PlacedWord[]] = [[], []];
  for (const { words, x0, x1 } of cells) {
    if (x0 > x || x1 < x - RAGGED * height) continue;
    const index = words.findLastIndex((word) => word.x0 <= x);
    const word = words[index];
    if (word && word.x1 > x - (NARROWEST_GUTTER - TOLERANCE) * height) crossings.push(middleOf(word));
    else if (word && index + 1 >= FEWEST_WORDS) ends.push(word);
  }
  if (ends.length < FEWEST_LINES || ends.every(({ x1 }) => x1 < x - WIDEST_GUTTER * height)) return [];
  const bounds = [-Infinity, ...crossings.toSorted((a, b) => a - b), Infinity];
  const holds = ({ y0, y1 }: Edge, words: PlacedWord[]): boolean =>
    y1 - y0 > FEWEST_LINES * height && words.filter((word) => word.y0 > y0 && word.y1 < y1).length >= FEWEST_LINES;
  return bounds
    .slice(1)
    .map((y1, at) => ({ x, y0: bounds[at] ?? 0, y1 }))
    .filter((edge) => holds(edge, starts) && holds(edge, ends));
}

function partAt({ x, y0, y1 }: Edge, cell: LayoutCell): LayoutCell[] {
  const index = cell.y0 > y0 && cell.y1 < y1 ? cell.words.findIndex((word) => word.x0 > x) : 0;
  if (index <= 0) return [cell];
  return [cell.words.slice(0, index), cell.words.slice(index)].map((words) => ({ ...boundingRect(words), words }));
}

/**
 * Columns may stand hardly further apart than the words of a justified line, so that their lines have run together.
 * This parts them again. It gives nothing where there are no such columns.
 */
export function partAtNarrowGutters(cells: LayoutCell[]): LayoutCell[] | undefined {
  const groups = aligned(lineStartsOf(cells)).slice(0, MOST_EDGES);
  const edges = groups.flatMap((starts) => edgesAt(starts, cells)).slice(0, MOST_EDGES);
  if (edges.length === 0) return undefined;
  return edges.reduce((parted, edge) => parted.flatMap((cell) => partAt(edge, cell)), cells);
}
