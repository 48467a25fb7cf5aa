// Light print on a dark ground, as on a screen in dark mode.
import { histogramOf, percentileOf, type Plane, rowOf } from '../../picture/plane.ts';

const DARK = 128;
const CONTRAST = 48;
/** A few words have so many strokes, in the rows that are looked at. */
const FEWEST_STROKES = 20;

/** How often some rows cross a light stroke amid dark, and a dark one amid light; and of the first, how many lie on `ground`. */
function strokesIn(plane: Plane, ground: number): { light: number; dark: number; onGround: number } {
  const strokes = { light: 0, dark: 0, onGround: 0 };
  const reach = Math.max(3, Math.round(Math.max(plane.width, plane.height) / 350));
  for (let y = 0; y < plane.height; y += reach) {
    const row = rowOf(plane, y);
    for (let x = 4 * reach; x < row.length - 4 * reach; x++) {
      const level = row[x] ?? 0;
      const left = row[x - reach] ?? 0;
      const right = row[x + reach] ?? 0;
      const isLight = level - Math.max(left, right) > CONTRAST;
      if (!isLight && Math.min(left, right) - level <= CONTRAST) continue;
      // The gap between two letters is a stroke of the other kind.
      const around = row.subarray(x - 4 * reach, x + 4 * reach).toSorted()[4 * reach] ?? 0;
      if (isLight && around < DARK && level - around > CONTRAST) strokes.light++;
      if (isLight && Math.abs(around - ground) <= 2) strokes.onGround++;
      if (!isLight && around - level > CONTRAST) strokes.dark++;
      x += reach;
    }
  }
  return strokes;
}

/** `partly`: there is light print on a ground of one shade, but dark print too, as on a card or on a sheet beside it. */
export function darkModeOf(plane: Plane): 'none' | 'partly' | 'wholly' {
  const histogram = histogramOf(plane.data, 97);
  if (percentileOf(histogram, 0.35) >= DARK) return 'none';
  const most = Math.max(...histogram.subarray(0, DARK));
  const { light, dark, onGround } = strokesIn(plane, histogram.indexOf(most));
  if (light < FEWEST_STROKES) return 'none';
  if (light > 2 * dark) return 'wholly';
  return light > dark || (most > (0.4 * plane.data.length) / 97 && onGround >= FEWEST_STROKES) ? 'partly' : 'none';
}

/** Light cards and buttons turn dark by this, and are then turned back like the head of a table. */
export const inverted = (plane: Plane): Plane => ({ ...plane, data: plane.data.map((level) => 255 - level) });
