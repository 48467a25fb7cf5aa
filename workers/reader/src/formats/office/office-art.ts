// The pictures in a Word or Excel 97 file [MS-ODRAW]. They are found by their headers, wherever the drawings keep them.
import { dataViewOf } from '../bytes.ts';
import type { EmbeddedFile } from '../format.ts';

/** By a record's type and its instance, less the bit that says that two ids follow rather than one. */
const ENDINGS: ReadonlyMap<number, string> = new Map([
  [0xf01a3d40, 'emf'],
  [0xf01b2160, 'wmf'],
  [0xf01c5420, 'pict'],
  [0xf01d46a0, 'jpg'],
  [0xf01d6e20, 'jpg'],
  [0xf01e6e00, 'png'],
  [0xf01f7a80, 'dib'],
  [0xf0296e40, 'tif'],
]);
const [TWO_IDS, HEADER_BYTES, ID_BYTES] = [0x10, 8, 16];
/** Packed, as they are here, smaller drawings are logos. */
const LEAST_DRAWING_BYTES = 8 * 1024;

export function picturesIn(...streams: Uint8Array[]): { pictures: EmbeddedFile[]; drawings: number } {
  const found = { pictures: [] as EmbeddedFile[], drawings: 0 };
  for (const stream of streams) {
    const view = dataViewOf(stream);
    for (let at = 0; at + HEADER_BYTES < stream.length; at++) {
      if (stream[at + 3] !== 0xf0) continue;
      const [kind, length] = [view.getUint32(at, true), view.getUint32(at + 4, true)];
      const ending = ENDINGS.get((kind & ~TWO_IDS) >>> 0);
      if (!ending || at + HEADER_BYTES + length > stream.length) continue;
      const content = stream.subarray(
        at + HEADER_BYTES + ID_BYTES * (kind & TWO_IDS ? 2 : 1) + 1,
        at + HEADER_BYTES + length,
      );
      if (/jpg|png|tif/.test(ending))
        found.pictures.push({ filename: `Bild ${found.pictures.length + 1}.${ending}`, bytes: () => content });
      else if (length > LEAST_DRAWING_BYTES) found.drawings++;
      at += length;
    }
  }
  return found;
}
