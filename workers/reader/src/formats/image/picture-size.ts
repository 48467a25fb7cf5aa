import type { Size } from '../../picture/plane.ts';
import { dataViewOf, hasAscii } from '../bytes.ts';

/** Of a PNG, GIF, BMP or JPEG, from its header alone. */
export function pictureSize(bytes: Uint8Array): Size | undefined {
  if (bytes.length < 26) return undefined;
  const view = dataViewOf(bytes);
  if (hasAscii(bytes, '\x89PNG')) return { width: view.getUint32(16), height: view.getUint32(20) };
  if (hasAscii(bytes, 'GIF8')) return { width: view.getUint16(6, true), height: view.getUint16(8, true) };
  if (hasAscii(bytes, 'BM')) return { width: view.getInt32(18, true), height: Math.abs(view.getInt32(22, true)) };
  if (!hasAscii(bytes, '\xff\xd8')) return undefined;
  for (let at = 2; at + 9 < bytes.length && bytes[at] === 0xff; at += 2 + view.getUint16(at + 2)) {
    const isFrame = [0xc0, 0xc1, 0xc2].includes(view.getUint8(at + 1));
    if (isFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
  }
  return undefined;
}
