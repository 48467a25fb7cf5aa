import { soften } from '../../picture/morphology.ts';
import { createPlane, histogramOf, percentileOf, type Plane } from '../../picture/plane.ts';
import { forEachRun } from '../../picture/shapes.ts';
import type { PreparedScan } from '../prepare/prepare-scan.ts';
import { RULE } from '../prepare/rules.ts';
import { baselineAt, type ScanLine } from './line.ts';

/** How a line is laid into the image that the engine reads. */
export interface Framing {
  /** As a share of the image's height. */
  ascent: number;
  /** Narrow print is widened until it has this pitch, since the network needs several steps for a letter. */
  pitch: number;
  /** In pixels of that image; it closes the gaps in dotted and faded print. */
  blur: number;
  /** Above 1, grey turns darker and thin strokes bolder. */
  gamma: number;
}

export interface LineImage {
  plane: Plane;
  /** Where on the prepared scan a column of the image lies. */
  xOf(column: number): number;
}

const MARGIN = 10;
const MOST_STRETCH = 1.6;

/** Cuts lines out of a page: straightened, at full contrast, and without rules or pieces of their neighbours. */
export class LineCutter {
  readonly #prepared: PreparedScan;
  readonly #page: Plane;
  readonly #owners: Uint16Array;
  readonly #numbers = new Map<ScanLine['blobs'], number>();

  constructor(prepared: PreparedScan, lines: ScanLine[]) {
    this.#prepared = prepared;
    this.#page = prepared.fullPage();
    this.#owners = new Uint16Array(prepared.ink.data.length);
    const { width } = prepared.ink;
    for (const line of lines) {
      const number = this.#numbers.size + 1;
      this.#numbers.set(line.blobs, number);
      if (line.blobs.length < 4) continue;
      for (const blob of line.blobs)
        forEachRun(blob, (y, x0, x1) => this.#owners.fill(number, y * width + x0, y * width + x1));
    }
  }

  cut(line: ScanLine, { ascent: share, pitch, blur, gamma }: Framing, height: number): LineImage {
    const ascent = share * height;
    const stepY = line.ascent / ascent;
    const stepX = stepY / Math.min(MOST_STRETCH, Math.max(1, pitch / line.pitch));
    const xOf = (column: number): number => line.x0 + (column - MARGIN) * stepX;
    const plane = createPlane(Math.ceil((line.x1 - line.x0) / stepX) + 2 * MARGIN, height, 255);
    const baselineRow = height / 2 + 0.4 * ascent;
    const number = this.#numbers.get(line.blobs) ?? 0;
    for (let column = MARGIN - 3; column < plane.width - MARGIN + 3; column++) {
      const x = xOf(column + 0.5);
      const baseline = baselineAt(line, x);
      for (let row = 0; row < height; row++) {
        const rise = (baselineRow - row - 0.5) * stepY;
        const y = baseline - rise;
        if (rise < 1.45 * line.ascent && rise > -0.48 * line.ascent && !this.#isForeign(x, y, number)) {
          plane.data[row * plane.width + column] = this.#shadeAt(x, y, stepY);
        }
      }
    }
    for (let pass = 0; pass < blur; pass++) soften(plane);
    stretchContrast(plane, gamma);
    return { plane, xOf };
  }

  /** Whether a point is on, or at the blurred edge of, a rule or another line's letter. */
  #isForeign(x: number, y: number, number: number): boolean {
    const { data, width } = this.#prepared.ink;
    const at = (y | 0) * width + (x | 0);
    if (data[at]) return this.#belongsElsewhere(at, number);
    return (
      this.#belongsElsewhere(at - width, number) ||
      this.#belongsElsewhere(at + width, number) ||
      data[at - 1] === RULE ||
      data[at + 1] === RULE
    );
  }

  #belongsElsewhere(at: number, number: number): boolean {
    const owner = this.#owners[at];
    return owner ? owner !== number : this.#prepared.ink.data[at] === RULE;
  }

  #shadeAt(x: number, y: number, step: number): number {
    const page = this.#page;
    const { factor } = this.#prepared;
    const left = x * factor - 0.5;
    const top = y * factor - 0.5;
    const spread = (step * factor) / 4;
    if (spread < 0.4) return sample(page, left, top);
    const upper = sample(page, left - spread, top - spread) + sample(page, left + spread, top - spread);
    return (upper + sample(page, left - spread, top + spread) + sample(page, left + spread, top + spread)) / 4;
  }
}

function sample({ data, width, height }: Plane, x: number, y: number): number {
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return 255;
  const at = (y | 0) * width + (x | 0);
  const across = x - (x | 0);
  const upper = (data[at] ?? 0) * (1 - across) + (data[at + 1] ?? 0) * across;
  const lower = (data[at + width] ?? 0) * (1 - across) + (data[at + width + 1] ?? 0) * across;
  return upper + (lower - upper) * (y - (y | 0)) + 0.5;
}

function stretchContrast({ data }: Plane, gamma: number): void {
  const histogram = histogramOf(data);
  const print = percentileOf(histogram, 0.025);
  histogram[255] = Math.min(histogram[255] ?? 0, data.length / 3);
  const paper = Math.max(print + 10, percentileOf(histogram, 0.55) - 0.08 * (255 - print));
  const shades = Uint8ClampedArray.from(
    { length: 256 },
    (_, level) => 255 * (Math.max(0, level - print) / (paper - print)) ** gamma,
  );
  for (let at = 0; at < data.length; at++) data[at] = shades[data[at] ?? 0] ?? 0;
}
