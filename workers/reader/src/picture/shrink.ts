import { createPlane, type Plane, rowOf, type Size } from './plane.ts';

/** Averages squares of pixels while the rows arrive, so that the full image is never held. */
export class Shrinker {
  readonly plane: Plane;
  readonly #source: Size;
  readonly #factor: number;
  readonly #sums: Uint32Array;
  #rows = 0;

  constructor(source: Size, factor: number) {
    this.plane = createPlane(Math.ceil(source.width / factor), Math.ceil(source.height / factor));
    this.#source = source;
    this.#factor = factor;
    this.#sums = new Uint32Array(source.width);
  }

  add(row: Uint8Array): void {
    const { width, height } = this.#source;
    if (this.#rows >= height) return;
    if (this.#factor === 1) return this.plane.data.set(row.subarray(0, width), width * this.#rows++);
    const sums = this.#sums;
    for (let x = 0; x < width; x++) sums[x] = (sums[x] ?? 0) + (row[x] ?? 0);
    this.#rows++;
    if (this.#rows % this.#factor === 0 || this.#rows === height) this.#finishRow();
  }

  #finishRow(): void {
    const [sums, factor, width] = [this.#sums, this.#factor, this.#source.width];
    const target = rowOf(this.plane, Math.floor((this.#rows - 1) / factor));
    const rows = this.#rows % factor || factor;
    for (let x = 0, from = 0; from < width; x++, from += factor) {
      const to = Math.min(width, from + factor);
      let sum = 0;
      for (let at = from; at < to; at++) sum += sums[at] ?? 0;
      target[x] = sum / (rows * (to - from)) + 0.5;
    }
    sums.fill(0);
  }
}

export function shrink(plane: Plane, factor: number): Plane {
  if (factor <= 1) return plane;
  if (factor % 2 === 0) return shrink(halve(plane), factor / 2);
  const shrinker = new Shrinker(plane, factor);
  for (let y = 0; y < plane.height; y++) shrinker.add(rowOf(plane, y));
  return shrinker.plane;
}

function halve({ data, width, height }: Plane): Plane {
  const half = createPlane(Math.ceil(width / 2), Math.ceil(height / 2));
  const pixels = half.data;
  for (let y = 0, at = 0; y < height; y += 2) {
    const upper = y * width;
    const lower = y + 1 < height ? upper + width : upper;
    for (let x = 0; x < width; x += 2) {
      const next = x + 1 < width ? x + 1 : x;
      pixels[at++] =
        ((data[upper + x] ?? 0) + (data[upper + next] ?? 0) + (data[lower + x] ?? 0) + (data[lower + next] ?? 0) + 2) >>
        2;
    }
  }
  return half;
}
