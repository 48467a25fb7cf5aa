export interface Rect {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export const widthOf = ({ x0, x1 }: Rect): number => x1 - x0;
export const heightOf = ({ y0, y1 }: Rect): number => y1 - y0;
export const middleOf = ({ y0, y1 }: Rect): number => (y0 + y1) / 2;

/** Negative where the two are apart. */
export const overlapX = (a: Rect, b: Rect): number => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);
export const overlapY = (a: Rect, b: Rect): number => Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0);

export function boundingRect(rects: Iterable<Rect>): Rect {
  const all = { x0: Infinity, y0: Infinity, x1: -Infinity, y1: -Infinity };
  for (const rect of rects) extend(all, rect);
  return all;
}

export function extend(rect: Rect, by: Rect): void {
  rect.x0 = Math.min(rect.x0, by.x0);
  rect.y0 = Math.min(rect.y0, by.y0);
  rect.x1 = Math.max(rect.x1, by.x1);
  rect.y1 = Math.max(rect.y1, by.y1);
}

export const enlarged = <Some extends Rect>(rect: Some, by: number): Some => ({
  ...rect,
  x0: rect.x0 * by,
  y0: rect.y0 * by,
  x1: rect.x1 * by,
  y1: rect.y1 * by,
});
