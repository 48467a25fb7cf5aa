import type { Cell } from './cells.ts';
import { around, extend, heightOf, middleOf, overlapX, overlapY, type Rect } from './rect.ts';
import { best } from './statistics.ts';

/** Cells that stand side by side, from the left. */
export interface Row extends Rect {
  cells: Cell[];
}

/** From the top. */
export function rowsOf(cells: Cell[]): Row[] {
  const rows: Row[] = [];
  for (const cell of cells.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const fitting = rows.slice(-3).filter((row) => fit(row, cell) > 0.5);
    let row = best(fitting, (other) => fit(other, cell));
    if (!row) rows.push((row = { ...around([cell]), cells: [] }));
    row.cells.push(cell);
    extend(row, cell);
  }
  for (const row of rows) row.cells.sort((a, b) => a.x0 - b.x0);
  return rows;
}

/** How much of its height a cell shares with the row's nearest; none where it would lie above or below one. */
function fit(row: Row, cell: Cell): number {
  const others = row.cells.slice(-50);
  const nearest = best(others, (other) => overlapX(other, cell));
  if (!nearest) return 0;
  const low = Math.min(heightOf(nearest), heightOf(cell));
  const stacked = overlapX(nearest, cell) > low && Math.abs(middleOf(nearest) - middleOf(cell)) > 0.35 * low;
  return stacked ? 0 : overlapY(nearest, cell) / low;
}
