import type { Box } from '#schema/documents/pages.ts';
import type { TextLayer } from '../formats/format.ts';
import type { PlacedWord } from '../layout/placed-word.ts';
import type { Rect } from '../layout/rect.ts';
import { createPlane, type Plane, type Size } from '../picture/plane.ts';
import { FULL_QUAD } from '../picture/quad.ts';
import { PageReader } from './page-reader.ts';
import { prepareScan } from './prepare/prepare-scan.ts';
import { readScan } from './read-scan.ts';

/** Logos and photos yield stray letters, which have no place among real text. */
const LEAST_CONFIDENCE = 0.4;

/** One byte for each pixel of a drawing of the page: 1 where real text stands. */
export function textMask({ width, height }: Size, layer: { words: { box: Box }[] }): Plane {
  const mask = createPlane(width, height);
  for (const { box } of layer.words) {
    const [left, right] = [Math.max(0, Math.floor(box[0] * width) - 2), Math.min(width, Math.ceil(box[2] * width) + 2)];
    if (right <= left) continue;
    for (let y = Math.max(0, Math.floor(box[1] * height) - 2); y < Math.min(height, box[3] * height + 2); y++)
      mask.data.fill(1, y * width + left, y * width + right);
  }
  return mask;
}

export function erase({ data }: Plane, mask: Plane): void {
  for (let at = 0; at < data.length; at++) if (mask.data[at]) data[at] = 0;
}

/** What a page's images say beside its real text, such as a letterhead with the sender's name and account. */
export function wordsBeside(drawn: Plane, layer: TextLayer): PlacedWord[] {
  const whole = prepareScan(drawn, FULL_QUAD);
  erase(whole.ink, textMask(whole.ink, layer));
  const isNew = ({ box }: PlacedWord): boolean => {
    const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    return !layer.words.some(({ box: [x0, y0, x1, y1] }) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
  };
  return readScan(new PageReader(whole))
    .words.filter((word) => word.confidence >= LEAST_CONFIDENCE && isNew(word))
    .map((word) => ({ ...word, ...inPoints(word, layer.width / whole.ink.width) }));
}

function inPoints({ x0, y0, x1, y1 }: Rect, scale: number): Rect {
  return { x0: x0 * scale, y0: y0 * scale, x1: x1 * scale, y1: y1 * scale };
}
