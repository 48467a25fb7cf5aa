import { darkest } from '../../picture/morphology.ts';
import { createPlane, histogramOf, percentileOf, type Plane } from '../../picture/plane.ts';

/** How much darker than the paper the faintest print is, of 255. */
const FAINTEST = 20;

/** 1 where an evenly lit page has ink. The bar follows the darkest print nearby, so that faded lines count too. */
export function inkOf(page: Plane): Plane {
  const { data, width, height } = page;
  const histogram = histogramOf(data, 7);
  const paper = percentileOf(histogram, 0.55);
  const grain = paper - percentileOf(histogram, 0.3);
  const faintest = paper - Math.min(70, FAINTEST + 3 * grain);
  const nearby = darkest(darkestOfCells(page), 2);
  const bars = nearby.data.map((level) => Math.max(0, Math.min(faintest, paper - 0.38 * (paper - level))));
  const ink = createPlane(width, height);
  const mask = ink.data;
  for (let y = 0, at = 0; y < height; y++) {
    const cells = (y >> 2) * nearby.width;
    for (let x = 0; x < width; x++, at++) if ((data[at] ?? 0) < (bars[cells + (x >> 2)] ?? 0)) mask[at] = 1;
  }
  return ink;
}

/** Of each square of 4 by 4 pixels. */
function darkestOfCells({ data, width, height }: Plane): Plane {
  const cells = createPlane(Math.ceil(width / 4), Math.ceil(height / 4), 255);
  const levels = cells.data;
  for (let y = 0, at = 0; y < height; y++) {
    const row = (y >> 2) * cells.width;
    for (let x = 0; x < width; x++, at++) {
      const cell = row + (x >> 2);
      if ((data[at] ?? 0) < (levels[cell] ?? 0)) levels[cell] = data[at] ?? 0;
    }
  }
  return cells;
}
