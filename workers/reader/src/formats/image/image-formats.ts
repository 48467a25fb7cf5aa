import { READER_LIMITS } from '../../limits.ts';
import { asciiOf, hasAscii } from '../bytes.ts';
import type { PagedFormat } from '../format.ts';
import { isBmp, openBmp } from './bmp.ts';
import { checkSize } from './check-size.ts';
import { openGif } from './gif.ts';
import { openHeic } from './heic/open.ts';
import { decodeJpeg } from './jpeg/decode.ts';
import { parseJpeg } from './jpeg/header.ts';
import { decodePng } from './png/decode.ts';
import { parsePng } from './png/header.ts';
import { openTiff } from './tiff/open.ts';
import { openWebp } from './webp.ts';

export const IMAGE_FORMATS: PagedFormat[] = [
  {
    name: 'jpeg',
    mimeType: 'image/jpeg',
    matches: (bytes) => hasAscii(bytes, '\xff\xd8\xff'),
    open(bytes) {
      const jpeg = parseJpeg(bytes);
      checkSize('JPEG', jpeg, READER_LIMITS.streamedPixels);
      return { pageCount: 1, picture: () => decodeJpeg(jpeg) };
    },
  },
  {
    name: 'png',
    mimeType: 'image/png',
    matches: (bytes) => hasAscii(bytes, '\x89PNG'),
    open(bytes) {
      const png = parsePng(bytes);
      checkSize('PNG', png, png.interlaced ? READER_LIMITS.wholePixels : READER_LIMITS.streamedPixels);
      return { pageCount: 1, picture: () => decodePng(png) };
    },
  },
  {
    name: 'tiff',
    mimeType: 'image/tiff',
    matches: (bytes) => hasAscii(bytes, 'II*\0') || hasAscii(bytes, 'MM\0*'),
    open: openTiff,
  },
  {
    name: 'gif',
    mimeType: 'image/gif',
    matches: (bytes) => hasAscii(bytes, 'GIF87a') || hasAscii(bytes, 'GIF89a'),
    open: openGif,
  },
  { name: 'bmp', mimeType: 'image/bmp', matches: isBmp, open: openBmp },
  {
    name: 'webp',
    mimeType: 'image/webp',
    matches: (bytes) => hasAscii(bytes, 'RIFF') && hasAscii(bytes, 'WEBP', 8),
    open: openWebp,
  },
  {
    name: 'heic',
    mimeType: 'image/heic',
    matches: (bytes) => hasAscii(bytes, 'ftyp', 4) && /hei[cxms]/.test(asciiOf(bytes, 8, 40)),
    open: openHeic,
  },
];
