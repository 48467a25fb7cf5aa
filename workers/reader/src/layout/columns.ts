import { sum } from '#schema/language/sum.ts';
import type { LayoutCell } from './cells.ts';
import { NARROWEST_GUTTER, partAtNarrowGutters } from './narrow-gutters.ts';
import { boundingRect, heightOf, widthOf } from './rect.ts';
import { type LayoutRow, rowsOf } from './rows.ts';
import { maxBy, median, shareOf } from './statistics.ts';

/** An empty strip that runs down through the rows `from` to `to` (exclusive). */
interface Gutter {
  from: number;
  to: number;
  x0: number;
  x1: number;
}

/** In line heights. */
const USUAL_GUTTER = 0.9;
const DEEPEST = 12;
/** More than any page that people read; it bounds the search on one that is made of specks. */
const MOST_CELLS = 3000;
/** Judging a gutter takes a look at each cell beside it. A crowded form needs a tenth of these. */
const MAX_CELL_CHECKS = 100_000;

/** The page's runs of rows in reading order. Columns of prose and unrelated blocks are taken apart; tables are not. */
export function columnsOf(whole: LayoutCell[]): LayoutRow[][] {
  const parted = whole.length > MOST_CELLS ? undefined : partAtNarrowGutters(whole);
  return divide(parted ?? whole, 0, { checks: 0, narrowest: parted ? NARROWEST_GUTTER : USUAL_GUTTER });
}

function divide(cells: LayoutCell[], depth: number, search: { checks: number; narrowest: number }): LayoutRow[][] {
  const rows = rowsOf(cells);
  if (depth > DEEPEST || cells.length > MOST_CELLS || search.checks > MAX_CELL_CHECKS) return [rows];
  const gutters = guttersOf(rows, search.narrowest * median(rows.map(heightOf)));
  search.checks += sum(gutters.map(({ from, to }) => sum(rows.slice(from, to).map((row) => row.cells.length))));
  if (search.checks > MAX_CELL_CHECKS) return [rows];
  const dividing = gutters.flatMap((gutter) => dividingPart(gutter, rows));
  const gutter = maxBy(dividing, ({ from, to }) => to - from);
  if (!gutter) return rows.length ? [rows] : [];
  const [left, right] = sidesOf(gutter, rows);
  const [above, below] = [rows.slice(0, gutter.from), rows.slice(gutter.to)].map((part) =>
    part.flatMap((row) => row.cells),
  );
  return [above ?? [], left, right, below ?? []].flatMap((part) => divide(part, depth + 1, search));
}

function guttersOf(rows: LayoutRow[], narrowest: number): Gutter[] {
  const page = boundingRect(rows);
  const found: Gutter[] = [];
  let open: Gutter[] = [];
  rows.forEach((row, index) => {
    const edges = [page.x0, ...row.cells.flatMap(({ x0, x1 }) => [x0, x1]), page.x1];
    const next = new Map<string, Gutter>();
    for (let at = 0; at < edges.length; at += 2) {
      const gap = { from: index, to: index + 1, x0: edges[at] ?? 0, x1: edges[at + 1] ?? 0 };
      for (const above of [...open, gap]) {
        const [x0, x1] = [Math.max(above.x0, gap.x0), Math.min(above.x1, gap.x1)];
        const key = `${x0} ${x1}`;
        if (x1 - x0 >= narrowest && !next.has(key)) next.set(key, { from: above.from, to: gap.to, x0, x1 });
      }
    }
    const going = [...next.values()].sort((a, b) => a.from - b.from).slice(0, 60);
    found.push(
      ...open.filter(
        (above) => !going.some(({ from, x0, x1 }) => from === above.from && x0 >= above.x0 && x1 <= above.x1),
      ),
    );
    open = going;
  });
  return [...found, ...open].filter(({ from, to, x0, x1 }) => to - from >= 3 && x0 > page.x0 && x1 < page.x1);
}

/** The parts of a gutter that divide columns. It may run on through a table, so it is also judged between wide breaks. */
function dividingPart(gutter: Gutter, rows: LayoutRow[]): Gutter[] {
  const parts: Gutter[] = [];
  let from = gutter.from;
  for (let to = from + 1; to <= gutter.to; to++) {
    const [above, below] = [rows[to - 1], rows[to]];
    if (to < gutter.to && above && below && below.y0 - above.y1 < 1.8 * heightOf(above)) continue;
    parts.push({ ...gutter, from, to });
    from = to;
  }
  if (sidesOf(gutter, rows).every(isProse)) return [gutter];
  return parts.filter((part) => part.to - part.from >= 3 && divides(...sidesOf(part, rows)));
}

function sidesOf({ from, to, x0 }: Gutter, rows: LayoutRow[]): [LayoutCell[], LayoutCell[]] {
  const cells = rows.slice(from, to).flatMap((row) => row.cells);
  return [cells.filter((cell) => cell.x0 < x0), cells.filter((cell) => cell.x0 >= x0)];
}

function divides(left: LayoutCell[], right: LayoutCell[]): boolean {
  return (isProse(left) && isProse(right)) || areUnrelated(left, right);
}

/** A justified line with few words falls apart into cells, which stand exactly as far from each other. */
function withoutLooseLines(cells: LayoutCell[]): LayoutCell[] {
  const gapAfter = (at: number): number => (cells[at + 1]?.x0 ?? NaN) - (cells[at]?.x1 ?? NaN);
  return cells.filter((cell, at) => {
    const isEven = (from: number): boolean =>
      gapAfter(from) > 0 && Math.abs(gapAfter(from) - gapAfter(from + 1)) < 0.05 * heightOf(cell);
    return cell.words.length > 1 || !(isEven(at) || isEven(at - 1) || isEven(at - 2));
  });
}

/** Lines of several words that mostly fill their column. */
function isProse(all: LayoutCell[]): boolean {
  const cells = withoutLooseLines(all);
  const full = 0.75 * median(cells.map(widthOf));
  const isLine = (cell: LayoutCell): boolean =>
    widthOf(cell) >= full && cell.words.filter(({ text }) => /\p{L}{2}/u.test(text)).length >= 4;
  return cells.length >= 4 && shareOf(cells, isLine) >= 0.6;
}

/** Two blocks of text, such as an address and the details beside it, whose lines do not keep step. */
function areUnrelated(left: LayoutCell[], right: LayoutCell[]): boolean {
  const [leftRows, rightRows] = [rowsOf(left), rowsOf(right)];
  const hasWords = (row: LayoutRow): boolean =>
    row.cells.some((cell) => cell.words.some(({ text }) => /\p{L}{4}/u.test(text)));
  if ([leftRows, rightRows].some((rows) => rows.length < 3 || shareOf(rows, hasWords) < 0.6)) return false;
  const offsets = rightRows.flatMap((row) => {
    const beside = maxBy(leftRows, (other) => -Math.abs(other.y1 - row.y1));
    const offset = beside ? (beside.y1 - row.y1) / heightOf(row) : Infinity;
    return Math.abs(offset) < 1 ? [offset] : [];
  });
  // A slanted table is offset by the same amount in every row.
  const usual = median(offsets);
  return offsets.length >= 2 && shareOf(offsets, (offset) => Math.abs(offset - usual) > 0.2) >= 0.4;
}
