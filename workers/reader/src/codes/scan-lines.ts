import type { Plane } from '../picture/plane.ts';

/** A row or a column of a plane. */
export interface ScanPath {
  start: number;
  step: number;
  length: number;
}

/** How much darker than its surroundings a bar is at least, and how much at most a space, in 256ths. */
const [DARK, LIGHT] = [228, 243];

export const rowAt = ({ width }: Plane, y: number): ScanPath => ({ start: y * width, step: 1, length: width });
export const columnAt = ({ width, height }: Plane, x: number): ScanPath => ({ start: x, step: width, length: height });

/** Where dark stretches begin and end, in turn. The bar follows the light, so that shadows and faded print do no harm. */
export function edgesAlong({ data, width, height }: Plane, { start, step, length }: ScanPath): number[] {
  const edges: number[] = [];
  const inertia = Math.max(5, Math.round(Math.log2(Math.max(width, height) / 24)));
  let [mean, isDark] = [(data[start] ?? 0) << 8, false];
  for (let index = 0, at = start; index < length; index++, at += step) {
    const level = (data[at] ?? 0) << 8;
    mean += (level - mean) >> inertia;
    if (isDark ? level > (mean >> 8) * LIGHT : level < (mean >> 8) * DARK - 1024) {
      edges.push(index);
      isDark = !isDark;
    }
  }
  return edges;
}
