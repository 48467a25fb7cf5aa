import { createPlane, type Plane } from './plane.ts';

/** Each pixel becomes the lightest within the radius. */
export const lightest = (plane: Plane, radius: number): Plane => sweep(sweep(plane, radius, 0), radius, 0);

export const darkest = (plane: Plane, radius: number): Plane => sweep(sweep(plane, radius, 255), radius, 255);

/** Takes away whatever is dark and narrower than twice the radius, and leaves wider shapes as they are. */
export const withoutStrokes = (plane: Plane, radius: number): Plane => darkest(lightest(plane, radius), radius);

/** Works along the rows and writes them as columns, so that a second sweep does the other direction. */
function sweep({ data, width, height }: Plane, radius: number, flip: number): Plane {
  const target = createPlane(height, width);
  const pixels = target.data;
  for (let y = 0, row = 0; y < height; y++, row += width) {
    for (let x = 0; x < width; x++) {
      const end = row + Math.min(width - 1, x + radius);
      let extreme = 0;
      for (let at = row + Math.max(0, x - radius); at <= end; at++) extreme = Math.max(extreme, (data[at] ?? 0) ^ flip);
      pixels[x * height + y] = extreme ^ flip;
    }
  }
  return target;
}
