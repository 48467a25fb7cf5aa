import type { Box } from '#schema/documents/pages.ts';
import { sum } from '#schema/language/sum.ts';
import type { DecodedCode } from '../codes/decoder.ts';
import type { TextLayer } from '../formats/format.ts';
import { createPlane, type Plane, rowOf } from '../picture/plane.ts';
import { FULL_QUAD } from '../picture/quad.ts';
import { shrink } from '../picture/shrink.ts';
import { erase, textMask } from './beside-text.ts';
import { findLines } from './lines/find-lines.ts';
import type { ScanLine } from './lines/line.ts';
import { prepareScan } from './prepare/prepare-scan.ts';

/** A preview of this size shows whether there are lines of letters, though it could not read them. */
export const PREVIEW_LENGTH = 800;
/** More than the name in a logo has. */
const FEWEST_LETTERS = 20;
/** In the head of a page, which ends at this share of its height, a small image has to show more. */
const [LOGO_ZONE, MORE_THAN_A_SLOGAN] = [0.2, 50];
/** In points: twenty letters of small print. */
const NARROWEST_TEXT = 80;
/** The least that a row through five pale letters shows: so many edges of this contrast, in pixels no further apart. */
const WORD = { edges: 8, contrast: 8, widestGap: 20 };
/** The rows around such a row that hold the rest of its letters. */
const MARGIN = 16;

/**
 * Whether a page's images show text beside its real text. Most are logos, codes and ornaments, and their pages should
 * not wait for OCR.
 */
export const showsMoreText = (drawn: Plane, layer: TextLayer): boolean =>
  lettersIn(drawn, textMask(drawn, layer)) >= FEWEST_LETTERS;

/** The same for one image, which is drawn as the `box` of its page. */
export function figureShowsText(drawn: Plane, box: Box, layer: TextLayer, codes: DecodedCode[]): boolean {
  const [left, top, width, height] = [box[0], box[1], box[2] - box[0], box[3] - box[1]];
  const isCode = ({ corners }: DecodedCode): boolean =>
    corners.some(([x]) => x < 0.3) && corners.some(([x]) => x > 0.7);
  if (width * layer.width < NARROWEST_TEXT || codes.some(isCode)) return false;
  const words = layer.words.map(({ box: [x0, y0, x1, y1] }): { box: Box } => ({
    box: [(x0 - left) / width, (y0 - top) / height, (x1 - left) / width, (y1 - top) / height],
  }));
  const small = shrink(drawn, 2);
  return lettersIn(small, textMask(small, { words })) >= (box[3] < LOGO_ZONE ? MORE_THAN_A_SLOGAN : FEWEST_LETTERS);
}

function lettersIn(drawn: Plane, mask: Plane): number {
  const rows = rowsWithStrokes(drawn, mask);
  if (rows.length === 0) return 0;
  const strip = prepareScan(pick(drawn, rows), FULL_QUAD);
  erase(strip.ink, pick(mask, rows));
  const isPrint = ({ blobs, x0, x1, ascent }: ScanLine): boolean => blobs.length >= 5 && x1 - x0 > 7 * ascent;
  const lines = findLines(strip).lines.filter(isPrint);
  return sum(lines.map(({ x0, x1, ascent }) => (x1 - x0) / (0.75 * ascent)));
}

function rowsWithStrokes(drawn: Plane, mask: Plane): number[] {
  const isWanted = new Uint8Array(drawn.height);
  for (let y = 0; y < drawn.height; y++)
    if (hasStrokes(rowOf(drawn, y), rowOf(mask, y))) isWanted.fill(1, Math.max(0, y - MARGIN), y + MARGIN);
  return [...isWanted.keys()].filter((y) => isWanted[y]);
}

function hasStrokes(row: Uint8Array, isText: Uint8Array): boolean {
  for (let x = 1, edges = 0, lastEdge = 0, wasRising = false; x < row.length; x++) {
    const step = (row[x] ?? 0) - (row[x - 1] ?? 0);
    if (Math.abs(step) < WORD.contrast || step > 0 === wasRising || isText[x]) continue;
    edges = x - lastEdge > WORD.widestGap ? 1 : edges + 1;
    if (edges === WORD.edges) return true;
    lastEdge = x;
    wasRising = step > 0;
  }
  return false;
}

function pick(plane: Plane, rows: number[]): Plane {
  const picked = createPlane(plane.width, rows.length);
  rows.forEach((y, index) => picked.data.set(rowOf(plane, y), index * plane.width));
  return picked;
}
