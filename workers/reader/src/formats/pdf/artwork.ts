import type { Size } from '../../picture/plane.ts';
import type { Pdfium } from './pdfium.ts';

/** What a page holds besides text. */
export interface Artwork {
  /** Each image's size on the page, in points, and its pixels to the point. */
  images: (Size & { density: number })[];
  /** About how many letters its paths would make, if they were text that was turned into outlines. */
  outlines: number;
  isEmpty: boolean;
}

const [PATH, IMAGE, FORM] = [2, 3, 5];
const DEEPEST_FORM = 8;
/** A QR code is one path with thousands of corners. */
const MOST_IN_ONE_PATH = 40;

export function artworkOf(pdfium: Pdfium, page: number): Artwork {
  const count = pdfium.api.FPDFPage_CountObjects(page);
  const artwork: Artwork = { images: [], outlines: 0, isEmpty: count === 0 };
  for (let index = 0; index < count; index++) note(pdfium, artwork, pdfium.api.FPDFPage_GetObject(page, index), 1, 0);
  return artwork;
}

function note(pdfium: Pdfium, artwork: Artwork, object: number, scale: number, depth: number): void {
  const { api, heap } = pdfium;
  const kind = api.FPDFPageObj_GetType(object);
  if (kind === PATH)
    artwork.outlines += Math.min(MOST_IN_ONE_PATH, Math.floor(api.FPDFPath_CountSegments(object) / 20));
  if (kind !== IMAGE && kind !== FORM) return;
  api.FPDFPageObj_GetMatrix(object, heap.scratch);
  const [a = 1, b = 0, c = 0, d = 1] = [0, 4, 8, 12].map((offset) => scale * heap.float(heap.scratch + offset));
  const [width, height] = [Math.hypot(a, b), Math.hypot(c, d)];
  if (kind === IMAGE) {
    api.FPDFImageObj_GetImagePixelSize(object, heap.scratch, heap.scratch + 4);
    artwork.images.push({
      width,
      height,
      density: Math.max(heap.int(heap.scratch) / width, heap.int(heap.scratch + 4) / height),
    });
    return;
  }
  const inside = depth < DEEPEST_FORM ? api.FPDFFormObj_CountObjects(object) : 0;
  for (let index = 0; index < inside; index++) {
    note(pdfium, artwork, api.FPDFFormObj_GetObject(object, index), Math.sqrt(width * height), depth + 1);
  }
}
