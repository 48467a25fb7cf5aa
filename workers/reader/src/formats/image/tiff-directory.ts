import { viewOf } from '../bytes.ts';

export const ORIENTATION = 274;

export interface Directory {
  /** The first value of each tag that holds small numbers. */
  tags: Map<number, number>;
  /** Where the next directory is, or 0. */
  next: number;
}

const [SHORT, LONG] = [3, 4];

/** Throws a RangeError where the directory lies beyond the file. EXIF has the same form. */
export function directoryAt(tiff: Uint8Array, offset?: number): Directory {
  const [view, little] = [viewOf(tiff), tiff[0] === 0x49];
  const start = offset ?? view.getUint32(4, little);
  const end = start + 2 + 12 * view.getUint16(start, little);
  const tags = new Map<number, number>();
  for (let at = start + 2; at < end; at += 12) {
    const [tag, type] = [view.getUint16(at, little), view.getUint16(at + 2, little)];
    if (type === SHORT) tags.set(tag, view.getUint16(at + 8, little));
    if (type === LONG) tags.set(tag, view.getUint32(at + 8, little));
  }
  return { tags, next: view.getUint32(end, little) };
}
