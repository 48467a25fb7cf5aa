// Finds where barcodes lie: unlike letters, bars show the same edges to several lines that cross them.
import type { Plane } from '../picture/plane.ts';
import type { CodeArea } from './code-area.ts';
import { columnAt, edgesAlong, rowAt } from './scan-lines.ts';

/** Edges with no wide space between them, as one line meets them. */
interface Stripes {
  edges: number[];
  /** How many lines in a row have met the same. */
  lines: number;
}

/** "ASN1" in Code 128 has 44. */
const FEWEST_EDGES = 36;
const FEWEST_LINES = 3;

function stripesOf(edges: number[]): number[][] {
  const found: number[][] = [];
  for (let first = 0, at = 1; at < edges.length; at += 2) {
    const end = edges[at] ?? 0;
    const usual = (end - (edges[first] ?? 0)) / (at - first);
    if ((edges[at + 1] ?? Infinity) - end < (at - first < 6 ? 6 : 3.4) * usual + 1) continue;
    if (at + 1 - first >= FEWEST_EDGES) found.push(edges.slice(first, at + 1));
    first = at + 1;
  }
  return found;
}

const usualWidthOf = (edges: number[]): number => ((edges.at(-1) ?? 0) - (edges[0] ?? 0)) / edges.length;

/** Whether nearly all edges of one line recur in the next, which a slant shifts by up to `reach`. */
function recur(upper: number[], lower: number[], reach: number): boolean {
  const shift = (lower[0] ?? 0) - (upper[0] ?? 0);
  if (Math.abs(shift) > reach || Math.abs(upper.length - lower.length) > 0.1 * upper.length) return false;
  const slack = 1 + 0.15 * usualWidthOf(upper);
  let [other, same] = [0, 0];
  upper.forEach((edge, index) => {
    while ((lower[other] ?? Infinity) < edge + shift - slack) other++;
    const match = other + ((other ^ index) & 1);
    if ((lower[match] ?? Infinity) <= edge + shift + slack) same++;
  });
  return same > 0.85 * upper.length;
}

function barsAcross(plane: Plane, isUpright: boolean): CodeArea[] {
  const areas: CodeArea[] = [];
  // A millimetre on a page of A4.
  const step = Math.max(4, Math.round(Math.max(plane.width, plane.height) / 280));
  let before: Stripes[] = [];
  for (let line = 0; line < (isUpright ? plane.height : plane.width); line += step) {
    const above = before;
    before = stripesOf(edgesAlong(plane, (isUpright ? rowAt : columnAt)(plane, line))).map((edges) => ({
      edges,
      lines: 1 + (above.find((stripes) => recur(stripes.edges, edges, step))?.lines ?? 0),
    }));
    for (const { edges } of before.filter(({ lines }) => lines === FEWEST_LINES)) {
      const [from = 0, to = 0, usual] = [edges[0], edges.at(-1), usualWidthOf(edges)];
      const [a0, a1, b0, b1] = [from - 14 * usual, to + 14 * usual, line - 3 * step, line + 5 * step];
      const rect = isUpright ? { x0: a0, x1: a1, y0: b0, y1: b1 } : { x0: b0, x1: b1, y0: a0, y1: a1 };
      areas.push({ kind: 'bars', ...rect, module: usual / 1.7, marks: [] });
    }
  }
  return areas;
}

export const findBars = (plane: Plane): CodeArea[] => [...barsAcross(plane, true), ...barsAcross(plane, false)];
