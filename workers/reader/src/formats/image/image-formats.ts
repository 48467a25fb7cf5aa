import { READER_LIMITS } from '../../limits.ts';
import { hasAscii } from '../bytes.ts';
import type { PagedFormat } from '../format.ts';
import { checkSize } from './check-size.ts';
import { decodeJpeg } from './jpeg/decode.ts';
import { parseJpeg } from './jpeg/header.ts';
import { decodePng } from './png/decode.ts';
import { parsePng } from './png/header.ts';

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
      checkSize('PNG', png, READER_LIMITS.streamedPixels);
      return { pageCount: 1, picture: () => decodePng(png) };
    },
  },
];
