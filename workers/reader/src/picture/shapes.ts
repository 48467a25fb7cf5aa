import type { Rect } from '../layout/rect.ts';
import type { Plane } from './plane.ts';

/** Pixels that touch each other. */
export interface Shape extends Rect {
  area: number;
  /** Its stretches along the rows, three numbers each: y, first x, and the x after the last. */
  runs: number[];
}

/** The shapes of a plane's pixels that are not 0; of a page full of specks, only those of at least `smallest` pixels. */
export function shapesOf(mask: Plane, smallest = 1): Shape[] {
  const { runs, roots, count } = connectedRuns(mask);
  const areas = new Int32Array(count);
  for (let run = 0; run < count; run++) {
    const root = rootOf(roots, run);
    areas[root] = (areas[root] ?? 0) + (runs[3 * run + 2] ?? 0) - (runs[3 * run + 1] ?? 0);
  }
  const shapes = new Map<number, Shape>();
  for (let run = 0; run < count; run++) {
    const root = rootOf(roots, run);
    const area = areas[root] ?? 0;
    if (area < smallest) continue;
    const y = runs[3 * run] ?? 0;
    const x0 = runs[3 * run + 1] ?? 0;
    const x1 = runs[3 * run + 2] ?? 0;
    let shape = shapes.get(root);
    if (!shape) shapes.set(root, (shape = { x0, y0: y, x1, y1: y + 1, area, runs: [] }));
    shape.runs.push(y, x0, x1);
    shape.x0 = Math.min(shape.x0, x0);
    shape.x1 = Math.max(shape.x1, x1);
    shape.y1 = y + 1;
  }
  return [...shapes.values()];
}

export function forEachRun({ runs }: Shape, visit: (y: number, x0: number, x1: number) => void): void {
  for (let at = 0; at < runs.length; at += 3) visit(runs[at] ?? 0, runs[at + 1] ?? 0, runs[at + 2] ?? 0);
}

function connectedRuns({ data, width, height }: Plane): { runs: Uint16Array; roots: Int32Array; count: number } {
  let most = height;
  for (let at = 1; at < data.length; at++) if (data[at] && !data[at - 1]) most++;
  const [runs, roots] = [new Uint16Array(3 * most), new Int32Array(most)];
  let [count, above] = [0, 0];
  for (let y = 0, row = 0; y < height; y++, row += width) {
    const first = count;
    for (let x = 0; x < width; x++) {
      if (!data[row + x]) continue;
      const start = x;
      while (x < width && data[row + x]) x++;
      runs[3 * count] = y;
      runs[3 * count + 1] = start;
      runs[3 * count + 2] = x;
      roots[count] = count;
      while (above < first && (runs[3 * above + 2] ?? 0) < start) above++;
      for (let other = above; other < first && (runs[3 * other + 1] ?? 0) <= x; other++)
        roots[rootOf(roots, count)] = rootOf(roots, other);
      count++;
    }
    above = first;
  }
  return { runs, roots, count };
}

function rootOf(roots: Int32Array, run: number): number {
  let root = run;
  while (roots[root] !== root) {
    roots[root] = roots[roots[root] ?? 0] ?? 0;
    root = roots[root] ?? 0;
  }
  return root;
}
