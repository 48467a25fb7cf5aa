// Tells dot-matrix print by its stems: each is a column of evenly spaced dots, which no other letter has.
import { middleOf, type Rect } from '../../layout/rect.ts';
import { median } from '../../layout/statistics.ts';
import type { Plane } from '../../picture/plane.ts';
import { cellOf } from './even-light.ts';

const FEWEST_DOTS = 5;
/** How much lighter it is between two dots at least, of 255. */
const DIP = 22;
const SAMPLE = 400;
/** About two words. */
const FEWEST_STEMS = 20;

/** The distance between the dots of a stem in this part of a column, if there is one. */
function pitchDown({ data, width, height }: Plane, x: number, from: number, to: number, widest: number): number {
  let [extreme, extremeAt, isFalling] = [255, 0, true];
  let [first, last, count] = [0, 0, 0];
  for (let y = Math.max(0, from | 0); y < Math.min(height, to); y++) {
    const level = data[y * width + (x | 0)] ?? 255;
    if (isFalling ? level < extreme : level > extreme) [extreme, extremeAt] = [level, y];
    if (Math.abs(level - extreme) < DIP) continue;
    if (isFalling && extreme < 215) {
      const [gap, pitch] = [extremeAt - last, (last - first) / (count - 1)];
      if (count === 0 || gap > widest) [first, count] = [extremeAt, 0];
      else if (count > 1 && Math.abs(gap - pitch) > Math.min(2, Math.max(1.1, 0.4 * pitch))) [first, count] = [last, 1];
      last = extremeAt;
      if (++count === FEWEST_DOTS) return (last - first) / (count - 1);
    }
    [extreme, extremeAt, isFalling] = [level, y, !isFalling];
  }
  return 0;
}

/** The distance between the needles in pixels, if some of a page is printed with them. `factor` of them go to a blob's unit. */
export function needlePitchOf(page: Plane, blobs: Rect[], factor: number): number | undefined {
  const widest = 2 * cellOf(page);
  const step = Math.ceil(blobs.length / SAMPLE);
  const pitches = blobs.flatMap((blob, index) => {
    if (index % step) return [];
    const [left, middle] = [blob.x0 * factor, middleOf(blob) * factor];
    const columns = [-1, 0, 1, 2, 3].map((inset) =>
      pitchDown(page, left + inset, middle - 3 * widest, middle + 3 * widest, widest),
    );
    return columns.find(Boolean) ?? [];
  });
  const pitch = median(pitches);
  const agreeing = pitches.filter((one) => Math.abs(one - pitch) < 0.12 * pitch).length;
  return agreeing >= 8 && agreeing * step >= FEWEST_STEMS && agreeing > 0.6 * pitches.length ? pitch : undefined;
}

/** Whether the letters in a part of the page, in pixels, have such stems. */
export function isDotted(page: Plane, { x0, y0, x1, y1 }: Rect, pitch: number): boolean {
  let stems = 0;
  for (let x = Math.max(0, x0); x < Math.min(page.width, x1); x++) if (pitchDown(page, x, y0, y1, 1.5 * pitch)) stems++;
  return stems > 0.01 * (x1 - x0);
}
