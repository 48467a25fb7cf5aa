import { heightOf, widthOf } from '../../layout/rect.ts';
import type { Plane } from '../../picture/plane.ts';
import { forEachRun, type Shape } from '../../picture/shapes.ts';

/** What a pixel of the ink mask becomes when it belongs to a rule. */
export const RULE = 2;

/** Marks underlines and the lines of tables in the ink mask, but not the letters that cross them. */
export function markRules(ink: Plane, shapes: Shape[], letterHeight: number): void {
  const thickest = Math.max(4, 0.5 * letterHeight);
  for (const shape of shapes) {
    const [width, height] = [widthOf(shape), heightOf(shape)];
    const isFrame = width > 5 * letterHeight && shape.area < 0.3 * width * height;
    if (width > 5 * letterHeight) markAcross(ink, shape, 2.5 * letterHeight, thickest);
    if (height > 2 * letterHeight && (isFrame || height > 14 * width)) markDown(ink, shape, 2 * letterHeight, thickest);
  }
}

function markAcross({ data, width }: Plane, shape: Shape, shortest: number, thickest: number): void {
  forEachRun(shape, (y, x0, x1) => {
    if (x1 - x0 < shortest) return;
    for (let at = y * width + x0; at < y * width + x1; at++)
      if (extent(data, at, width, thickest + 1) <= thickest) data[at] = RULE;
  });
}

function markDown({ data, width }: Plane, shape: Shape, shortest: number, thickest: number): void {
  forEachRun(shape, (y, x0, x1) => {
    if (x1 - x0 > thickest && x1 - x0 < shortest) return;
    for (let at = y * width + x0; at < y * width + x1; at++)
      if (data[at] !== RULE && extent(data, at, width, shortest) >= shortest) data[at] = RULE;
  });
}

/** How far the ink reaches through a pixel, counted no further than needed. */
function extent(data: Uint8Array, at: number, step: number, enough: number): number {
  let length = 1;
  for (let other = at + step; length < enough && data[other]; other += step) length++;
  for (let other = at - step; length < enough && data[other]; other -= step) length++;
  return length;
}
