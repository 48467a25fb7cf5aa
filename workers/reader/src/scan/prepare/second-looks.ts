// Print that the usual preparing breaks up, and how to show it to the reader instead.
import { enlarged, heightOf, type Rect } from '../../layout/rect.ts';
import { soften } from '../../picture/morphology.ts';
import { fitToLength, histogramOf, limitToPixels, percentileOf, type Plane, scaled } from '../../picture/plane.ts';
import { FULL_QUAD, sizeOf } from '../../picture/quad.ts';
import { warp } from '../../picture/warp.ts';
import { isDotted, needlePitchOf } from './dot-matrix.ts';
import type { PreparedScan } from './prepare-scan.ts';

export interface SecondLook {
  /** The whole scan, at another size. */
  plane(): Plane;
  /** Whether a line, as it lies on the prepared scan, is such print. */
  isFor(line: Rect): boolean;
  /** How many times as much its words count as those of the first reading. */
  weight: number;
  /** Words that are not sure in such print, however well they seem to be read. */
  doubted?: RegExp;
}

/** In pixels: at this distance, a slight blur makes strokes of dots. */
const BLURRED_PITCH = 3.2;
/** The first look's pictures are still held. */
const MOST_PIXELS = 4_000_000;
/** Many such printers strike their zeros through, which then read as an 8. */
const SLASHED_ZERO = /8/;
/** At this length in pixels, strokes of a centimetre on a page of A4 are still strokes. */
const FROM_AFAR = 560;
/** Of a line, as a share of the page's longer side: type of 30 points on A4. */
const LARGE_TYPE = 0.035;

function withDotsJoined(scan: Plane, { fullPage, blobs, factor, quad }: PreparedScan): SecondLook | undefined {
  const page = fullPage();
  const pitch = needlePitchOf(page, blobs, factor);
  if (!pitch) return undefined;
  const inScan = (pitch * sizeOf(quad, scan).width) / page.width;
  const plane = (): Plane => {
    const small = warp(scan, FULL_QUAD, limitToPixels(scaled(scan, Math.min(1, BLURRED_PITCH / inScan)), MOST_PIXELS));
    const blurred = small === scan ? { ...scan, data: scan.data.slice() } : small;
    for (let pass = 0; pass < 3; pass++) soften(blurred);
    return blurred;
  };
  return { plane, isFor: (line) => isDotted(page, enlarged(line, factor), pitch), weight: 3, doubted: SLASHED_ZERO };
}

/** The thick strokes of very large type are taken for shadows, and show in what is left of the paper. */
function fromAfar(scan: Plane, { paper, ink }: PreparedScan): SecondLook | undefined {
  const histogram = histogramOf(paper.data);
  const hasThickInk = percentileOf(histogram, 0.001) < 0.5 * percentileOf(histogram, 0.5);
  if (!hasThickInk || Math.max(scan.width, scan.height) < 1.5 * FROM_AFAR) return undefined;
  const least = LARGE_TYPE * Math.max(ink.width, ink.height);
  return {
    plane: () => warp(scan, FULL_QUAD, fitToLength(scan, FROM_AFAR)),
    isFor: (line) => heightOf(line) >= least,
    weight: 1,
  };
}

export const secondLooksAt = (scan: Plane, prepared: PreparedScan): SecondLook[] =>
  [withDotsJoined(scan, prepared), fromAfar(scan, prepared)].filter((look) => look !== undefined);
