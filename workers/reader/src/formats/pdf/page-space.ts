import type { Size } from '../../picture/plane.ts';
import type { Point } from '../../picture/quad.ts';
import type { Pdfium } from './pdfium.ts';

/** The page as shown, in points from the top left, and the way between that and the PDF's own coordinates. */
export interface PageSpace extends Size {
  /** How many quarters clockwise the page is turned when it is shown. */
  quarters: number;
  toShown(point: Point): Point;
  fromShown(point: Point): Point;
}

export function pageSpaceOf({ api, heap }: Pdfium, page: number): PageSpace {
  api.FPDF_GetPageBoundingBox(page, heap.scratch);
  const [left, top] = [heap.float(heap.scratch), heap.float(heap.scratch + 4)];
  const [width, height] = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
  const quarters = api.FPDFPage_GetRotation(page);
  const unturned = quarters % 2 ? { width: height, height: width } : { width, height };
  return {
    width,
    height,
    quarters,
    toShown: ([x, y]) => turnPoint([x - left, top - y], unturned, quarters),
    fromShown(point) {
      const [x, y] = turnPoint(point, { width, height }, 4 - quarters);
      return [x + left, top - y];
    },
  };
}

/** Where a point is once its page has been turned clockwise. */
export function turnPoint([x, y]: Point, { width, height }: Size, quarters: number): Point {
  if (quarters % 4 === 1) return [height - y, x];
  if (quarters % 4 === 2) return [width - x, height - y];
  return quarters % 4 === 3 ? [y, width - x] : [x, y];
}
