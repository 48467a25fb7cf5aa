import type { Plane, Size } from './plane.ts';
import { Shrinker } from './shrink.ts';

/** Brightness, and colour (Cb and Cr) at any lower resolution: a third of the memory that RGB takes. */
export interface Picture {
  luma: Plane;
  chroma?: [Plane, Plane];
}

/** A 12-megapixel photo and an A4 page at 300 dpi stay as they are. */
const WORKING_PIXELS = 13_000_000;

/** By how much an image is shrunk while it is decoded. */
export function workingFactor({ width, height }: Size): number {
  return Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS));
}

export function chromaFactor(size: Size): number {
  return size.width * size.height > 6_000_000 ? 4 * workingFactor(size) : 2;
}

/** Collects rows of RGBA into a picture of working size. What is transparent shows white paper. */
export class PictureBuilder {
  readonly #luma: Shrinker;
  readonly #blue: Shrinker;
  readonly #red: Shrinker;
  readonly #rows: [Uint8Array, Uint8Array, Uint8Array];
  #colourful = false;

  constructor(size: Size) {
    this.#luma = new Shrinker(size, workingFactor(size));
    this.#blue = new Shrinker(size, chromaFactor(size));
    this.#red = new Shrinker(size, chromaFactor(size));
    this.#rows = [new Uint8Array(size.width), new Uint8Array(size.width), new Uint8Array(size.width)];
  }

  add(rgba: Uint8Array): void {
    const [luma, blue, red] = this.#rows;
    let tint = 0;
    for (let x = 0, at = 0; x < luma.length; x++, at += 4) {
      const r = rgba[at] ?? 0;
      const g = rgba[at + 1] ?? 0;
      const b = rgba[at + 2] ?? 0;
      const cover = (rgba[at + 3] ?? 0) + 1;
      const y = (77 * r + 150 * g + 29 * b) >> 8;
      luma[x] = 255 - (((255 - y) * cover) >> 8);
      blue[x] = 128 + (((b - y) * 144 * cover) >> 16);
      red[x] = 128 + (((r - y) * 182 * cover) >> 16);
      tint |= (r ^ g) | (g ^ b);
    }
    this.#colourful ||= tint !== 0;
    this.#luma.add(luma);
    this.#blue.add(blue);
    this.#red.add(red);
  }

  get picture(): Picture {
    return { luma: this.#luma.plane, chroma: this.#colourful ? [this.#blue.plane, this.#red.plane] : undefined };
  }
}
