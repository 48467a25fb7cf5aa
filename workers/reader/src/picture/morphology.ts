import { createPlane, type Plane } from './plane.ts';

/** Each pixel becomes the lightest within the radius. */
export const maxFilter = (plane: Plane, radius: number): Plane => spread(plane, radius, 0);

export const minFilter = (plane: Plane, radius: number): Plane => spread(plane, radius, 255);

/** Takes away whatever is dark and narrower than twice the radius, and leaves wider shapes as they are. */
export const withoutStrokes = (plane: Plane, radius: number): Plane => minFilter(maxFilter(plane, radius), radius);

/** Three windows side by side make one that is three times as wide, so a large radius takes few rounds. */
function spread({ data, width, height }: Plane, radius: number, flip: number): Plane {
  const [across, target] = [createPlane(width, height), { width, height, data: data.slice() }];
  for (let reach = 0; reach < radius;) {
    const step = Math.min(2 * reach + 1, radius - reach);
    for (let y = 0; y < height; y++) alongRow(target.data, across.data, y * width, (y + 1) * width, step, flip);
    for (let y = 0; y < height; y++) {
      const [up, down] = [Math.min(step, y) * width, Math.min(step, height - 1 - y) * width];
      ofThree(across.data, target.data, y * width, (y + 1) * width, up, down, flip);
    }
    reach += step;
  }
  return target;
}

function alongRow(from: Uint8Array, to: Uint8Array, start: number, end: number, step: number, flip: number): void {
  const atEdge = (at: number): void =>
    ofThree(from, to, at, at + 1, Math.min(step, at - start), Math.min(step, end - 1 - at), flip);
  ofThree(from, to, start + step, end - step, step, step, flip);
  for (let inset = 0; inset < Math.min(step, end - start); inset++) {
    atEdge(start + inset);
    atEdge(end - 1 - inset);
  }
}

/** Each pixel becomes the extreme of itself, the one that lies `back` before it and the one that lies `on` after it. */
function ofThree(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  end: number,
  back: number,
  on: number,
  flip: number,
): void {
  for (let at = start; at < end; at++)
    to[at] = Math.max((from[at - back] ?? 0) ^ flip, (from[at] ?? 0) ^ flip, (from[at + on] ?? 0) ^ flip) ^ flip;
}

/** Blurs by about a pixel, in place. */
export function soften({ data, width }: Plane): void {
  for (const step of [1, width]) {
    const before = data.slice(0, step);
    for (let at = step, column = 0; at < data.length - step; at++) {
      const level = data[at] ?? 0;
      data[at] = ((before[column] ?? 0) + 2 * level + (data[at + step] ?? 0) + 2) >> 2;
      before[column] = level;
      if (++column === step) column = 0;
    }
  }
}
