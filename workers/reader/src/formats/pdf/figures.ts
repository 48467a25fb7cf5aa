// Where a page has something beside its text that may say more: an image, or a code that is drawn as rectangles.
import { boxOf } from '../../layout/placed-word.ts';
import { boundingRect, extend, heightOf, overlapX, overlapY, type Rect, widthOf } from '../../layout/rect.ts';
import type { Point } from '../../picture/quad.ts';
import type { Figure } from '../format.ts';
import { pageSpaceOf } from './page-space.ts';
import type { Pdfium } from './pdfium.ts';

type Transform = (point: Point) => Point;

/** An object, or a heap of them that touch. Some printer drivers cut an image into strips. */
interface Part extends Rect {
  /** Of its paths. */
  points: number;
  /** Of its images. */
  pixels: number;
}

const [PATH, IMAGE, FORM] = [2, 3, 5];
const CURVE = 1;
const DEEPEST_FORM = 8;
/** In points. */
const [SMALLEST_SIDE, WIDEST_GAP, LONGEST_BAR] = [8, 6, 150];
/** The smallest barcode has 22 bars of at least four points each. */
const FEWEST_POINTS = 80;
const MOST_HEAPS = 200;

function boundsOf({ api, heap }: Pdfium, object: number, transform: Transform): Rect {
  const { scratch } = heap;
  api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
  const [left = 0, bottom = 0, right = 0, top = 0] = [0, 4, 8, 12].map((offset) => heap.float(scratch + offset));
  const corners = [left, right].flatMap((x) => [bottom, top].map((y) => transform([x, y])));
  return boundingRect(corners.map(([x, y]) => ({ x0: x, x1: x, y0: y, y1: y })));
}

function collect(pdfium: Pdfium, object: number, transform: Transform, depth: number, parts: Part[]): void {
  const { api, heap } = pdfium;
  const kind = api.FPDFPageObj_GetType(object);
  if (kind === IMAGE) {
    api.FPDFImageObj_GetImagePixelSize(object, heap.scratch, heap.scratch + 4);
    const pixels = heap.int(heap.scratch) * heap.int(heap.scratch + 4);
    parts.push({ ...boundsOf(pdfium, object, transform), points: 4, pixels });
  } else if (kind === PATH) {
    const points = api.FPDFPath_CountSegments(object);
    const isCurved = [1, 2, 3].some(
      (quarter) => api.FPDFPathSegment_GetType(api.FPDFPath_GetPathSegment(object, (quarter * points) >> 2)) === CURVE,
    );
    if (isCurved && points < FEWEST_POINTS) return;
    const bounds = boundsOf(pdfium, object, transform);
    // Curves are those of a logo or of letters, unless a whole code has rounded corners.
    if (isCurved && Math.abs(widthOf(bounds) - heightOf(bounds)) > 0.1 * widthOf(bounds)) return;
    const isSmall = Math.max(widthOf(bounds), heightOf(bounds)) < LONGEST_BAR;
    if (isSmall || points >= FEWEST_POINTS) parts.push({ ...bounds, points, pixels: 0 });
  } else if (kind === FORM && depth < DEEPEST_FORM) {
    api.FPDFPageObj_GetMatrix(object, heap.scratch);
    const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = [0, 4, 8, 12, 16, 20].map((at) => heap.float(heap.scratch + at));
    const inner: Transform = ([x, y]) => transform([a * x + c * y + e, b * x + d * y + f]);
    for (let index = 0, count = api.FPDFFormObj_CountObjects(object); index < count; index++)
      collect(pdfium, api.FPDFFormObj_GetObject(object, index), inner, depth + 1, parts);
  }
}

function heapsOf(parts: Part[]): Part[] {
  let heaps: Part[] = [];
  for (const part of parts) {
    // The bars of a large barcode stand further apart.
    const isBar = part.pixels === 0 && part.points <= 5 && heightOf(part) > 2 * widthOf(part) && widthOf(part) > 1;
    const reach = Math.max(WIDEST_GAP, isBar ? 0.3 * heightOf(part) : 0);
    const touches = (other: Rect): boolean => Math.min(overlapX(part, other), overlapY(part, other)) > -reach;
    const heap = { ...part };
    for (const other of heaps.filter(touches)) {
      extend(heap, other);
      heap.points += other.points;
      heap.pixels += other.pixels;
    }
    heaps = [...heaps.filter((other) => !touches(other)).slice(-MOST_HEAPS), heap];
  }
  return heaps;
}

export function figuresOf(pdfium: Pdfium, page: number): Figure[] {
  const space = pageSpaceOf(pdfium, page);
  const parts: Part[] = [];
  for (let index = 0, count = pdfium.api.FPDFPage_CountObjects(page); index < count; index++)
    collect(pdfium, pdfium.api.FPDFPage_GetObject(page, index), space.toShown, 0, parts);
  const isForeground = (part: Rect): boolean => widthOf(part) * heightOf(part) < 0.5 * space.width * space.height;
  const images = parts.filter((part) => part.pixels > 0 && isForeground(part));
  // The cells of a table touch too, but have fewer corners for their room.
  const isDense = (heap: Part): boolean =>
    heap.points >= Math.max(FEWEST_POINTS, (widthOf(heap) * heightOf(heap)) / 500);
  const drawings = heapsOf(parts.filter(({ pixels }) => pixels === 0)).filter(isDense);
  return [...heapsOf(images), ...drawings]
    .filter((heap) => Math.min(widthOf(heap), heightOf(heap)) >= SMALLEST_SIDE)
    .map((heap) => ({ box: boxOf(heap, space), isImage: heap.pixels > 0, signature: `${heap.points} ${heap.pixels}` }));
}
