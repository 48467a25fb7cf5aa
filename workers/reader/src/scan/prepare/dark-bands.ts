import { heightOf, type Rect, widthOf } from '../../layout/rect.ts';
import { maxFilter, minFilter } from '../../picture/morphology.ts';
import { createPlane, histogramOf, percentileOf, type Plane } from '../../picture/plane.ts';
import { forEachRun, type Shape, shapesOf } from '../../picture/shapes.ts';
import { shrink } from '../../picture/shrink.ts';
import { cellOf } from './even-light.ts';

/** Light print on a dark or coloured ground, as in the head of a table. */
export interface DarkBand {
  /** Its rows, in squares of `cell` pixels. */
  spans: Rect[];
  cell: number;
  ground: number;
  print: number;
}

export function findDarkBands(page: Plane): DarkBand[] {
  const cell = Math.ceil(cellOf(page) / 2);
  const small = shrink(page, cell);
  const paper = percentileOf(histogramOf(small.data), 0.75);
  const dark = darkerThan(small, Math.ceil(0.8 * paper));
  // Thin lines are cut, or a band would be one shape with the grid of its table.
  return shapesOf(maxFilter(minFilter(dark, 1), 1), 100).flatMap((shape) => {
    // A large letter is dark around something light as well, but hardly wider than it is high.
    const isLetter = widthOf(shape) < 1.5 * heightOf(shape) && shape.area < 0.8 * widthOf(shape) * heightOf(shape);
    if (heightOf(shape) < 7 || widthOf(shape) < 14 || isLetter) return [];
    const spans = spansOf(shape);
    const levels = levelsIn(page, spans, cell);
    const [low = 0, ground = 0, high = 0] = [0.01, 0.5, 0.99].map((share) => percentileOf(levels, share));
    const hasLightPrint = high - ground > Math.max(35, 2 * (ground - low));
    return hasLightPrint && isBand(shape, spans) ? [{ spans, cell, ground, print: high }] : [];
  });
}

function darkerThan({ data, width, height }: Plane, level: number): Plane {
  const dark = createPlane(width, height);
  for (let at = 0; at < data.length; at++) if ((data[at] ?? 0) < level) dark.data[at] = 255;
  return dark;
}

/** From the shape's first to its last pixel in each row, which takes in the letters. */
function spansOf(shape: Shape): Rect[] {
  const spans = new Map<number, Rect>();
  forEachRun(shape, (y, x0, x1) => spans.set(y, { x0: spans.get(y)?.x0 ?? x0, x1, y0: y, y1: y + 1 }));
  return [...spans.values()];
}

/** Whether a dark shape is a band. Bold letters that touch are dark as well, but have no unbroken upper and lower edge. */
function isBand(shape: Shape, spans: Rect[]): boolean {
  const covered = spans.reduce((area, span) => area + widthOf(span), 0);
  const edges = createPlane(widthOf(shape), 2);
  const depth = 0.25 * heightOf(shape);
  forEachRun(shape, (y, x0, x1) => {
    const row = y - shape.y0 < depth ? 0 : shape.y1 - y <= depth ? edges.width : -1;
    if (row >= 0) edges.data.fill(1, row + x0 - shape.x0, row + x1 - shape.x0);
  });
  const edged = edges.data.reduce((count, value) => count + value, 0) / edges.data.length;
  return shape.area > 0.55 * covered && covered > 0.7 * widthOf(shape) * heightOf(shape) && edged > 0.9;
}

function* rowsIn({ data, width, height }: Plane, spans: Rect[], cell: number, inset: number): Generator<Uint8Array> {
  for (const { x0, y0, x1, y1 } of spans) {
    const [left, right] = [x0 * cell + inset, Math.min(width, x1 * cell - inset)];
    for (let y = y0 * cell; y < Math.min(height, y1 * cell); y++)
      yield data.subarray(y * width + left, y * width + right);
  }
}

function levelsIn(page: Plane, spans: Rect[], cell: number): Uint32Array {
  const levels = new Uint32Array(256);
  for (const row of rowsIn(page, spans.slice(1, -1), cell, cell))
    for (const level of row) levels[level] = (levels[level] ?? 0) + 1;
  return levels;
}

/** Makes it dark print on light ground, in place, on a page `scale` times as large as the one it was found on. */
export function invertBand(page: Plane, { spans, cell, ground, print }: DarkBand, scale: number): void {
  const shades = Uint8ClampedArray.from({ length: 256 }, (_, level) => (print * (print - level)) / (print - ground));
  for (const row of rowsIn(page, spans, cell * scale, 0))
    row.forEach((level, x) => (row[x] = Math.min(print, shades[level] ?? 0)));
}
