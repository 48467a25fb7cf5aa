import { sum } from '#schema/language/sum.ts';
import { heightOf, widthOf } from '../../layout/rect.ts';
import { shareOf } from '../../layout/statistics.ts';
import { limitToPixels, type Plane, type Size } from '../../picture/plane.ts';
import { type Quad, sizeOf } from '../../picture/quad.ts';
import { type Shape, shapesOf } from '../../picture/shapes.ts';

import { warp } from '../../picture/warp.ts';
import { bridgeGaps, binarize } from './binarize.ts';
import { findDarkBands, invertBand } from './dark-bands.ts';
import { cellOf, evenLight, backgroundOf } from './even-light.ts';

/** One view of a scan, made ready for OCR: flat, evenly lit, and with its ink found. */
export interface PreparedScan {
  quad: Quad;
  /** Dark print on white. */
  even: Plane;
  /** The same at full resolution, which only the view that is read needs. */
  fullPage(): Plane;
  /** How many of the full page's pixels go to one of `even` and `ink`, in which all else is measured. */
  factor: number;
  ink: Plane;
  /** The connected shapes of the ink, mostly letters. */
  blobs: Shape[];
  letterHeight: number;
  /** How light the paper is, in coarse squares. */
  paper: Plane;
}

const [PAGE_PIXELS, INK_PIXELS] = [9_000_000, 4_500_000];
/** A page of small print has 10,000. Of more, such as the dots of a printed photo, the largest are kept. */
const MOST_BLOBS = 25_000;

export function prepareScan(scan: Plane, quad: Quad): PreparedScan {
  const full = limitToPixels(sizeOf(quad, scan), PAGE_PIXELS);
  const factor = full.width * full.height > INK_PIXELS ? 2 : 1;
  const size = { width: Math.ceil(full.width / factor), height: Math.ceil(full.height / factor) };
  const flatten = (to: Size): Plane => {
    const flat = warp(scan, quad, to);
    return flat === scan ? { ...scan, data: scan.data.slice() } : flat;
  };
  const even = flatten(size);
  const bands = findDarkBands(even);
  for (const band of bands) invertBand(even, band, 1);
  const paper = backgroundOf(even);
  evenLight(even, paper, cellOf(size));
  let page = factor === 1 ? even : undefined;
  const fullPage = (): Plane => {
    if (page) return page;
    page = flatten(full);
    for (const band of bands) invertBand(page, band, factor);
    evenLight(page, paper, factor * cellOf(size));
    return page;
  };
  const ink = binarize(even);
  const blobs = wholeBlobsOf(ink);
  return { quad, even, fullPage, factor, ink, blobs, letterHeight: letterHeightOf(blobs), paper };
}

/** The blobs, joined up where dotted or faded print has fallen to pieces: then many are far smaller than letters. */
function wholeBlobsOf(ink: Plane): Shape[] {
  const blobs = blobsOf(ink);
  const letterHeight = letterHeightOf(blobs);
  if (shareOf(blobs, (blob) => heightOf(blob) < 0.6 * letterHeight) < 0.35) return blobs;
  bridgeGaps(ink, Math.min(4, Math.max(1, Math.round(0.16 * letterHeight))));
  return blobsOf(ink);
}

export function blobsOf(ink: Plane): Shape[] {
  for (let smallest = 3; ; smallest *= 3) {
    const blobs = shapesOf(ink, smallest);
    if (blobs.length <= MOST_BLOBS) return blobs;
  }
}

/** The median height, with blobs weighed by their size, so that neither specks nor one logo decide it. */
function letterHeightOf(blobs: Shape[]): number {
  const heights = blobs
    .filter((blob) => heightOf(blob) >= 4 && widthOf(blob) < 5 * heightOf(blob) && heightOf(blob) < 8 * widthOf(blob))
    .map(heightOf)
    .sort((a, b) => a - b);
  const weights = heights.map((height) => Math.min(height, 30) ** 2);
  let left = sum(weights) / 2;
  return heights.find((_, index) => (left -= weights[index] ?? 0) <= 0) ?? 10;
}

export function lettersOf({ blobs, letterHeight }: PreparedScan): Shape[] {
  return blobs.filter((blob) => {
    const [long, short] = [Math.max(widthOf(blob), heightOf(blob)), Math.min(widthOf(blob), heightOf(blob))];
    return long > 0.6 * letterHeight && long < 3 * letterHeight && short > 0.2 * letterHeight;
  });
}
