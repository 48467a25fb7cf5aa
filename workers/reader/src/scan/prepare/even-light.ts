import { withoutStrokes } from '../../picture/morphology.ts';
import { histogramOf, percentileOf, type Plane, type Size } from '../../picture/plane.ts';
import { shrink } from '../../picture/shrink.ts';

/** The side of the squares in which light is measured: about 0.6 mm on a page of A4. */
export function cellOf({ width, height }: Size): number {
  return Math.max(3, Math.round(Math.sqrt(width * height) / 400));
}

/** How light the paper is under the print, for each square of `cellOf(page)` pixels. */
export function paperOf(page: Plane): Plane {
  return withoutStrokes(shrink(page, cellOf(page)), 3);
}

/** Makes the paper white everywhere, in place, whatever its shadows, its colour and the shading of its tables. */
export function evenLight(page: Plane, paper: Plane, cell: number): void {
  // In the dark, the noise would otherwise come out as strong as print.
  const dimmest = Math.max(24, 0.35 * percentileOf(histogramOf(paper.data), 0.9));
  const gains = Uint16Array.from({ length: 256 }, (_, level) => (255 * 256) / Math.max(level, dimmest));
  const { data, width, height } = page;
  const levels = new Float32Array(paper.width + 1);
  for (let y = 0; y < height; y++) {
    levelsAt(paper, (y + 0.5) / cell - 0.5, levels);
    for (let column = -1, x = 0, at = y * width; x < width; column++) {
      const from = levels[Math.max(0, column)] ?? 0;
      const step = ((levels[column + 1] ?? 0) - from) / cell;
      const end = Math.min(width, (column + 1) * cell + (cell >> 1));
      for (let level = from; x < end; x++, at++, level += step) {
        const depth = (((level | 0) - (data[at] ?? 0)) * (gains[level | 0] ?? 0)) >> 8;
        data[at] = depth > 0 ? 255 - depth : 255;
      }
    }
  }
}

function levelsAt({ data, width, height }: Plane, y: number, levels: Float32Array): void {
  const upper = Math.min(height - 1, Math.max(0, Math.floor(y)));
  const lower = Math.min(height - 1, upper + 1);
  const weight = Math.max(0, y - upper);
  for (let x = 0; x < width; x++)
    levels[x] = (data[upper * width + x] ?? 0) * (1 - weight) + (data[lower * width + x] ?? 0) * weight;
  levels[width] = levels[width - 1] ?? 0;
}
