import { damaged } from '../../errors.ts';
import { READER_LIMITS } from '../../limits.ts';
import { type Picture, PictureBuilder } from '../../picture/picture.ts';
import type { Size } from '../../picture/plane.ts';
import { ByteReader } from '../bytes.ts';
import { withinBounds } from '../errors.ts';
import type { PagedDocument } from '../format.ts';
import { unreadParts } from '../unread-parts.ts';
import { checkSize } from './check-size.ts';
import { unpackLzw } from './lzw.ts';
import { paletteOf, rowConverter } from './samples.ts';

interface Frame extends Size {
  palette: Uint8Array;
  isInterlaced: boolean;
  /** Where its packed pixels begin. */
  at: number;
}

const [EXTENSION, IMAGE, TRAILER, GRAPHIC_CONTROL] = [0x21, 0x2c, 0x3b, 0xf9];

const coloursAfter = (reader: ByteReader, flags: number): Uint8Array | undefined =>
  flags & 0x80 ? reader.take(3 * (2 << (flags & 7))) : undefined;

function* blocksOf(reader: ByteReader): Generator<Uint8Array> {
  for (let size = reader.u8(); size > 0; size = reader.u8()) yield reader.take(size);
}

/** The first frame, and how many there are. */
function parseGif(bytes: Uint8Array): { frame?: Frame; count: number } {
  const reader = new ByteReader(bytes, 10);
  const [screen] = [reader.u8(), reader.u16()];
  const shared = coloursAfter(reader, screen);
  let [frame, count, transparent]: [Frame | undefined, number, number] = [undefined, 0, -1];
  for (let kind = reader.u8(); kind !== TRAILER; kind = reader.left ? reader.u8() : TRAILER) {
    if (kind === IMAGE) {
      const [, width, height, flags] = [reader.u32(), reader.u16(), reader.u16(), reader.u8()];
      const colours = coloursAfter(reader, flags) ?? shared;
      if (!colours) throw damaged('GIF');
      frame ??= {
        width,
        height,
        palette: paletteOf(colours, 3, transparent),
        isInterlaced: (flags & 0x40) > 0,
        at: reader.at,
      };
      count++;
      reader.u8();
    } else if (kind !== EXTENSION) throw damaged('GIF');
    else if (reader.u8() === GRAPHIC_CONTROL && (bytes[reader.at + 1] ?? 0) & 1)
      transparent = bytes[reader.at + 4] ?? -1;
    for (let size = reader.u8(); size > 0; size = reader.u8()) reader.at += size;
  }
  return { frame, count };
}

/** An interlaced image stores every eighth row first, and then those between in three more passes. */
function storedRow(y: number, height: number): number {
  if (y % 8 === 0) return y / 8;
  const step = y % 4 === 0 ? 8 : y % 2 === 0 ? 4 : 2;
  return Math.ceil(height / step) + Math.floor(y / step);
}

function decodeFrame(bytes: Uint8Array, frame: Frame): Picture {
  const { width, height, palette } = frame;
  const reader = new ByteReader(bytes, frame.at);
  const [bits, packed, pixels] = [reader.u8(), new Uint8Array(reader.left), new Uint8Array(width * height)];
  let length = 0;
  for (const block of blocksOf(reader)) packed.set(block, (length += block.length) - block.length);
  if (bits < 1 || bits > 8 || unpackLzw(packed.subarray(0, length), pixels, bits) < pixels.length) throw damaged('GIF');
  const toRgba = rowConverter({ bits: 8, channels: 1, colours: 'grey', hasAlpha: false, palette }, width);
  const builder = new PictureBuilder(frame);
  for (let y = 0; y < height; y++)
    builder.add(toRgba(pixels.subarray(width * (frame.isInterlaced ? storedRow(y, height) : y))));
  return builder.picture;
}

export function openGif(bytes: Uint8Array): PagedDocument {
  const { frame, count } = withinBounds('GIF', () => parseGif(bytes));
  if (!frame) throw damaged('GIF');
  checkSize('GIF', frame, READER_LIMITS.indexedPixels);
  return {
    pageCount: 1,
    picture: () => decodeFrame(bytes, frame),
    extras: () => ({ caution: unreadParts({ frames: count - 1 }) }),
  };
}
