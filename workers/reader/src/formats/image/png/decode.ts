// Row by row, because libraries hold the whole image twice: over 100 MB for 12 megapixels.
import { Unzlib } from 'fflate';
import { type Picture, PictureBuilder } from '../../../picture/picture.ts';
import { damaged } from '../../../refusals.ts';
import { oriented } from '../orientation.ts';
import { rowConverter } from '../samples.ts';
import type { Png } from './header.ts';

/** Deflate packs up to a thousand to one, so this much unpacks to 4 MB at most. */
const SLICE = 4096;

export function decodePng(png: Png): Picture {
  const builder = new PictureBuilder(png);
  const toRgba = rowConverter(png.layout, png.width);
  const pixelBits = png.layout.bits * png.layout.channels;
  const length = 1 + Math.ceil((png.width * pixelBits) / 8);
  let [row, above] = [new Uint8Array(length), new Uint8Array(length)];
  let [filled, rows] = [0, 0];
  const inflater = new Unzlib((data) => {
    for (let at = 0; at < data.length && rows < png.height;) {
      const part = data.subarray(at, at + length - filled);
      row.set(part, filled);
      at += part.length;
      filled += part.length;
      if (filled < length) return;
      unfilter(row[0] ?? 0, row.subarray(1), above.subarray(1), Math.ceil(pixelBits / 8));
      builder.add(toRgba(row.subarray(1)));
      [row, above, filled, rows] = [above, row, 0, rows + 1];
    }
  });
  try {
    for (const chunk of png.compressed) {
      for (let at = 0; at < chunk.length && rows < png.height; at += SLICE)
        inflater.push(chunk.subarray(at, at + SLICE));
    }
  } catch {
    throw damaged('PNG');
  }
  if (rows < png.height) throw damaged('PNG');
  return oriented(builder.picture, png.orientation);
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === 0) return;
  if (filter > 4) throw damaged('PNG');
  for (let at = 0; at < row.length; at++) {
    const left = at < step ? 0 : (row[at - step] ?? 0);
    const up = above[at] ?? 0;
    let expected = filter === 1 ? left : up;
    if (filter === 3) expected = (left + up) >> 1;
    if (filter === 4) expected = paeth(left, up, at < step ? 0 : (above[at - step] ?? 0));
    row[at] = (row[at] ?? 0) + expected;
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}
