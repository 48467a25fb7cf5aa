import type { PageCode } from '#schema/documents/pages.ts';
import { boxOf } from '../layout/placed-word.ts';
import { boundingRect, heightOf, type Rect, widthOf } from '../layout/rect.ts';
import { READER_LIMITS } from '../limits.ts';
import { soften } from '../picture/morphology.ts';
import { histogramOf, limitToPixels, percentileOf, type Plane, scaled } from '../picture/plane.ts';
import { FULL_QUAD, mapQuad, type Point, pointOf, type Quad } from '../picture/quad.ts';
import { warp } from '../picture/warp.ts';
import type { CodeArea } from './code-area.ts';
import { type DecodedCode, decodeCodes } from './decoder.ts';
import { findBars } from './find-bars.ts';
import { findSquares } from './find-squares.ts';

/** Ways to show an area to the decoder: so many pixels to a module, softened so often to close the gaps of worn print. */
const ATTEMPTS = [
  { module: 4, blur: 0 },
  { module: 5, blur: 2 },
  { module: 3, blur: 0 },
];
const MOST_AREAS = 24;
const AREA_PIXELS = 2_000_000;

const rectAround = (points: Point[]): Rect => boundingRect(points.map(([x, y]) => ({ x0: x, x1: x, y0: y, y1: y })));

const liesOn = ([x, y]: Point, { corners }: DecodedCode): boolean => {
  const { x0, y0, x1, y1 } = rectAround(corners);
  return x >= x0 && x <= x1 && y >= y0 && y <= y1;
};

/** The decoder takes faded print for blank paper. */
function atFullContrast(plane: Plane): Plane {
  const histogram = histogramOf(plane.data, 3);
  const [print, paper] = [percentileOf(histogram, 0.02), percentileOf(histogram, 0.9)];
  const shades = Uint8ClampedArray.from({ length: 256 }, (_, level) => (255 * (level - print)) / (paper - print + 1));
  return { ...plane, data: plane.data.map((level) => shades[level] ?? 0) };
}

async function decodeArea(plane: Plane, area: CodeArea): Promise<DecodedCode[]> {
  const [width, height] = [widthOf(area), heightOf(area)];
  const pointAt = ([u, v]: Point): Point => [area.x0 + u * width, area.y0 + v * height];
  const quad = mapQuad(mapQuad(FULL_QUAD, pointAt), ([x, y]) => [x / plane.width, y / plane.height]);
  for (const { module, blur } of ATTEMPTS) {
    const cut = warp(plane, quad, limitToPixels(scaled({ width, height }, module / area.module), AREA_PIXELS));
    for (let pass = 0; pass < blur; pass++) soften(cut);
    const codes = await decodeCodes(atFullContrast(cut), area.kind);
    if (codes.length > 0)
      return codes.map(({ text, corners }) => ({
        text,
        corners: corners.map(([x, y]) => pointAt([x / cut.width, y / cut.height])),
      }));
  }
  return [];
}

/**
 * The QR codes and barcodes in a picture, with their corners as shares of its size. Most pages have none, so a quick
 * search comes first, and the decoder is started only for what that finds.
 */
export async function readCodes(plane: Plane): Promise<DecodedCode[]> {
  const found: DecodedCode[] = [];
  let tried = 0;
  for (const area of [...findSquares(plane), ...findBars(plane)]) {
    if (area.marks.some((mark) => found.some((code) => liesOn(mark, code)))) continue;
    if (++tried > MOST_AREAS) break;
    for (const code of await decodeArea(plane, area))
      if (!found.some(({ text }) => text === code.text)) found.push(code);
  }
  return found.map(({ text, corners }) => ({
    text,
    corners: corners.map(([x, y]) => [x / plane.width, y / plane.height]),
  }));
}

/** The codes as a page holds them, where `view` is the part of their picture that is shown. */
export function codesOnPage(codes: DecodedCode[], view: Quad = FULL_QUAD): PageCode[] | undefined {
  const kept = codes.filter(({ text }) => text.length <= READER_LIMITS.codeLength).slice(0, READER_LIMITS.codesOnPage);
  if (kept.length === 0) return undefined;
  return kept.map(({ text, corners }) => ({
    text,
    box: boxOf(rectAround(corners.map((corner) => pointOf(view, corner))), { width: 1, height: 1 }),
  }));
}
