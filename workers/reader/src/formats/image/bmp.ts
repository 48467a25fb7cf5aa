import { damaged, unsupportedVariant } from '../../errors.ts';
import { READER_LIMITS } from '../../limits.ts';
import { type Picture, PictureBuilder } from '../../picture/picture.ts';
import type { Size } from '../../picture/plane.ts';
import { ByteReader, dataViewOf, hasAscii } from '../bytes.ts';
import { withinBounds } from '../errors.ts';
import type { PagedDocument } from '../format.ts';
import { checkSize } from './check-size.ts';
import { paletteOf, rowConverter } from './samples.ts';

interface Bmp extends Size {
  bits: number;
  isTopDown: boolean;
  isPacked: boolean;
  palette: Uint8Array;
  /** Which bits of a pixel are red, green and blue. */
  masks: number[];
  data: Uint8Array;
}

const [FILE_HEADER, OS2_HEADER, HEADERS] = [14, 12, [12, 40, 52, 56, 64, 108, 124]];
const [RUNS_OF_8, RUNS_OF_4, MASKS, MASKS_WITH_ALPHA] = [1, 2, 3, 6];

/** A letter may begin with "BM" too. */
export const isBmp = (bytes: Uint8Array): boolean =>
  hasAscii(bytes, 'BM') && bytes.length >= 26 && HEADERS.includes(dataViewOf(bytes).getUint32(FILE_HEADER, true));

function parseBmp(bytes: Uint8Array): Bmp {
  const reader = new ByteReader(bytes, 10);
  const [start, header] = [reader.u32(), reader.u32()];
  const side = (): number => (header === OS2_HEADER ? reader.u16() : reader.u32() | 0);
  const [width, height, , bits] = [side(), side(), reader.u16(), reader.u16()];
  const packing = header === OS2_HEADER ? 0 : reader.u32();
  const isPacked = (packing === RUNS_OF_8 && bits === 8) || (packing === RUNS_OF_4 && bits === 4);
  const hasMasks = packing === MASKS || packing === MASKS_WITH_ALPHA;
  if (![1, 2, 4, 8, 16, 24, 32].includes(bits) || !(packing === 0 || isPacked || (hasMasks && bits > 8)))
    throw unsupportedVariant('BMP');
  reader.at = FILE_HEADER + 40;
  const usual = bits === 16 ? [0x7c00, 0x3e0, 0x1f] : [0xff0000, 0xff00, 0xff];
  const palette = paletteOf(bytes.subarray(FILE_HEADER + header, start), header === OS2_HEADER ? 3 : 4);
  // Blue comes first.
  for (let at = 0; at < palette.length; at += 4) palette.subarray(at, at + 3).reverse();
  const masks = hasMasks ? usual.map(() => reader.u32()) : usual;
  return {
    width,
    height: Math.abs(height),
    bits,
    isTopDown: height < 0,
    isPacked,
    palette,
    masks,
    data: bytes.subarray(start),
  };
}

/** Gives a byte for each pixel. */
function unpackRuns({ width, height, bits, data }: Bmp): Uint8Array {
  const [reader, pixels] = [new ByteReader(data), new Uint8Array(width * height)];
  const valueIn = (byte: number, index: number): number => (bits === 8 ? byte : index % 2 ? byte & 15 : byte >> 4);
  for (let x = 0, y = 0; y < height;) {
    const [count, code] = [reader.u8(), reader.u8()];
    if (count === 0 && code === 1) break;
    if (count === 0 && code < 3) {
      [x, y] = code === 0 ? [0, y + 1] : [x + reader.u8(), y + reader.u8()];
      continue;
    }
    const literal = count ? undefined : reader.take(2 * Math.ceil((code * bits) / 16));
    for (let index = 0; index < (count || code) && x < width; index++)
      pixels[y * width + x++] = valueIn(literal?.[(index * bits) >> 3] ?? code, index);
  }
  return pixels;
}

/** The fourth byte of a pixel is left out: most programs that write one leave it zero. */
function maskConverter({ width, bits, masks }: Bmp): (row: Uint8Array) => Uint8Array {
  const [rgba, size] = [new Uint8Array(4 * width).fill(255), bits / 8];
  return (row) => {
    for (let x = 0; x < width; x++) {
      let pixel = 0;
      for (let byte = 0; byte < size; byte++) pixel |= (row[size * x + byte] ?? 0) << (8 * byte);
      for (let colour = 0; colour < 3; colour++)
        rgba[4 * x + colour] = (255 * ((pixel & (masks[colour] ?? 0)) >>> 0)) / (masks[colour] ?? 1);
    }
    return rgba;
  };
}

function decodeBmp(bmp: Bmp): Picture {
  const { width, height, palette, isPacked } = bmp;
  const [data, bits] = isPacked ? [unpackRuns(bmp), 8] : [bmp.data, bmp.bits];
  const stride = isPacked ? width : 4 * Math.ceil((width * bits) / 32);
  if (data.length < stride * (height - 1) + (width * bits) / 8) throw damaged('BMP');
  const toRgba =
    bits > 8
      ? maskConverter(bmp)
      : rowConverter({ bits, channels: 1, colours: 'grey', hasAlpha: false, palette }, width);
  const builder = new PictureBuilder(bmp);
  for (let y = 0; y < height; y++) builder.add(toRgba(data.subarray(stride * (bmp.isTopDown ? y : height - 1 - y))));
  return builder.picture;
}

export function openBmp(bytes: Uint8Array): PagedDocument {
  const bmp = withinBounds('BMP', () => parseBmp(bytes));
  checkSize('BMP', bmp, bmp.isPacked ? READER_LIMITS.indexedPixels : READER_LIMITS.streamedPixels);
  return { pageCount: 1, picture: () => withinBounds('BMP', () => decodeBmp(bmp)) };
}
