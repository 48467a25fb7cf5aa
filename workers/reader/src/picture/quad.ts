import type { Size } from './plane.ts';

export type Point = [x: number, y: number];

/** Where a view's top left, top right, bottom right and bottom left lie in an image, as shares of its size. */
export type Quad = [Point, Point, Point, Point];

export const FULL_QUAD: Quad = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** The perspective map x = (a u + b v + c) / w, y = (d u + e v + f) / w with w = g u + h v + 1. */
export type Perspective = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number>;

/** The map that takes the unit square to the quad. */
export function perspectiveOf([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Quad): Perspective {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  return { a: x1 - x0 + g * x1, b: x3 - x0 + h * x3, c: x0, d: y1 - y0 + g * y1, e: y3 - y0 + h * y3, f: y0, g, h };
}

/** Where a point of the view lies in the image. */
export function pointIn(quad: Quad, [u, v]: Point): Point {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const w = g * u + h * v + 1;
  return [(a * u + b * v + c) / w, (d * u + e * v + f) / w];
}

/** Where a point of the image lies in the view. */
export function pointOf(quad: Quad, [x, y]: Point): Point {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const [p, q, r, s] = [a - g * x, b - h * x, d - g * y, e - h * y];
  const determinant = p * s - q * r;
  return [((x - c) * s - q * (y - f)) / determinant, (p * (y - f) - (x - c) * r) / determinant];
}

export function mapQuad([a, b, c, d]: Quad, move: (point: Point) => Point): Quad {
  return [move(a), move(b), move(c), move(d)];
}

/** The same area, seen after turning the image anticlockwise by so many quarters. */
export function turned(quad: Quad, quarters: number): Quad {
  const [a, b, c, d] = quad;
  return quarters % 4 === 0 ? quad : turned([b, c, d, a], quarters - 1);
}

/** How many pixels of an image of this size the view is wide and high. */
export function sizeOf(quad: Quad, { width, height }: Size): Size {
  const length = (from: Point, to: Point): number => Math.hypot((to[0] - from[0]) * width, (to[1] - from[1]) * height);
  const [a, b, c, d] = quad;
  return {
    width: Math.max(1, Math.round((length(a, b) + length(d, c)) / 2)),
    height: Math.max(1, Math.round((length(a, d) + length(b, c)) / 2)),
  };
}
