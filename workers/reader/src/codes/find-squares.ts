// Finds where QR codes lie by the nested squares in three of their corners. Through its middle, such a square is dark,
// light, dark, light and dark in the ratio 1:1:3:1:1 in any direction (ISO/IEC 18004, 6.3.3).
import type { Plane } from '../picture/plane.ts';
import type { CodeArea } from './code-area.ts';
import { edgesAlong, rowAt } from './scan-lines.ts';

interface FinderPattern {
  x: number;
  y: number;
  module: number;
}

const MOST_PATTERNS = 90;
/** In modules, between two patterns of one code: from the side of the smallest to the diagonal of version 25. */
const [NEAREST, FARTHEST] = [10, 160];

/** The width of a module, if six edges are those of a pattern. Each dark run is paired with a light one, since ink spreads. */
function moduleOf(edges: readonly number[], first: number): number {
  const a = edges[first] ?? 0;
  const c = edges[first + 2] ?? 0;
  const d = edges[first + 3] ?? 0;
  const f = edges[first + 5] ?? 0;
  const module = (f - a) / 7;
  const slack = 0.45 * module + 0.6;
  if (module < 1.4 || Math.abs(c - a - 2 * module) > slack || Math.abs(f - d - 2 * module) > slack) return 0;
  const [b = 0, e = 0] = [edges[first + 1], edges[first + 4]];
  return Math.abs(d - b - 4 * module) > 1.4 * slack || Math.abs(e - c - 4 * module) > 1.4 * slack ? 0 : module;
}

/** The pattern through a dark point in one direction, with its middle in steps from there. */
function crossing(plane: Plane, { x, y, module }: FinderPattern, dx: number, dy: number): FinderPattern | undefined {
  const { data, width, height } = plane;
  const levelAt = (steps: number): number => {
    const [column, row] = [Math.round(x) + steps * dx, Math.round(y) + steps * dy];
    return column < 0 || row < 0 || column >= width || row >= height ? 255 : (data[row * width + column] ?? 0);
  };
  const near = Array.from({ length: 2 * Math.ceil(3 * module) + 1 }, (_, at) => levelAt(at - Math.ceil(3 * module)));
  const bar = 0.42 * levelAt(0) + 0.58 * Math.max(...near);
  const edgesTowards = (sign: number): number[] => {
    const edges: number[] = [];
    for (let steps = 1; edges.length < 3 && steps < 7 * module; steps++)
      if (levelAt(sign * steps) < bar === (edges.length === 1)) edges.push(sign * (steps - 0.5));
    return edges;
  };
  const edges = [...edgesTowards(-1).reverse(), ...edgesTowards(1)];
  const across = edges.length === 6 ? moduleOf(edges, 0) * Math.hypot(dx, dy) : 0;
  const middle = ((edges[2] ?? 0) + (edges[3] ?? 0)) / 2;
  return across > 0.6 * module && across < 1.65 * module
    ? { x: x + middle * dx, y: y + middle * dy, module: Math.min(module, across) }
    : undefined;
}

function findPatterns(plane: Plane): FinderPattern[] {
  const patterns: FinderPattern[] = [];
  const rowStep = Math.max(2, Math.round(Math.max(plane.width, plane.height) / 600));
  for (let y = 0; y < plane.height && patterns.length < MOST_PATTERNS; y += rowStep) {
    const edges = edgesAlong(plane, rowAt(plane, y));
    for (let first = 0; first + 5 < edges.length; first += 2) {
      const module = moduleOf(edges, first);
      if (!module) continue;
      const x = ((edges[first + 2] ?? 0) + (edges[first + 3] ?? 0) - 1) / 2;
      if (patterns.some((known) => Math.hypot(known.x - x, known.y - y) < 4 * known.module)) continue;
      const upright = crossing(plane, { x, y, module }, 0, 1);
      const found = upright && crossing(plane, upright, 1, 0);
      if (found && crossing(plane, found, 1, 1) && crossing(plane, found, 1, -1)) patterns.push(found);
    }
  }
  return patterns;
}

/** An area for any two patterns that may belong to one code, the smallest first. The third may be creased or smudged. */
export function findSquares(plane: Plane): CodeArea[] {
  const patterns = findPatterns(plane);
  const areas = patterns.flatMap((one, index) =>
    patterns.slice(index + 1).flatMap((other): CodeArea[] => {
      const [module, distance] = [(one.module + other.module) / 2, Math.hypot(one.x - other.x, one.y - other.y)];
      const isAlike = Math.abs(one.module - other.module) < 0.4 * module;
      if (!isAlike || distance < NEAREST * module || distance > FARTHEST * module) return [];
      const [x, y, reach] = [(one.x + other.x) / 2, (one.y + other.y) / 2, 1.2 * distance + 9 * module];
      const marks = [one, other].map((pattern): [number, number] => [pattern.x, pattern.y]);
      return [{ kind: 'square', x0: x - reach, y0: y - reach, x1: x + reach, y1: y + reach, module, marks }];
    }),
  );
  return areas.sort((a, b) => a.x1 - a.x0 - (b.x1 - b.x0));
}
