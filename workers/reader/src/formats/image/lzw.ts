// LZW as TIFF and GIF use it, written here because the decoders of UTIF and omggif never return from some damaged files.
import { damaged } from '../../errors.ts';

const CODES = 4096;

/**
 * TIFF 6.0, section 13. With `gifBits`, the size of a value, it is GIF's: the lowest bit comes first, and codes widen one later.
 * Fills `out` as far as the data goes, and says how far that is.
 */
export function unpackLzw(packed: Uint8Array, out: Uint8Array, gifBits?: number): number {
  const clear = 1 << (gifBits ?? 8);
  const [end, firstFree] = [clear + 1, clear + 2];
  // Whatever a code stands for has been written before, so the table only says where.
  const [starts, lengths] = [new Uint32Array(CODES), new Uint32Array(CODES)];
  let [next, lastLength, at] = [firstFree, 0, 0];
  for (let bit = 0; at < out.length; at += lastLength) {
    const width = Math.min(12, 32 - Math.clz32(gifBits ? next : next + 1));
    if (bit + width > 8 * packed.length) break;
    const byte = bit >>> 3;
    const [first, second, third] = [packed[byte] ?? 0, packed[byte + 1] ?? 0, packed[byte + 2] ?? 0];
    const window = gifBits
      ? ((third << 16) | (second << 8) | first) >> (bit & 7)
      : ((first << 16) | (second << 8) | third) >> (24 - (bit & 7) - width);
    const code = window & ((1 << width) - 1);
    bit += width;
    if (code === end) break;
    if (code === clear) {
      [next, lastLength] = [firstFree, 0];
      continue;
    }
    if (lastLength > 0 && next < CODES) {
      starts[next] = at - lastLength;
      lengths[next++] = lastLength + 1;
    }
    if (code >= next) throw damaged(gifBits ? 'GIF' : 'TIFF');
    if (code < clear) out[at] = code;
    lastLength = code < clear ? 1 : (lengths[code] ?? 0);
    // Byte by byte, since the newest code ends in its own beginning.
    if (code > end)
      for (let index = 0; index < lastLength; index++) out[at + index] = out[(starts[code] ?? 0) + index] ?? 0;
  }
  return Math.min(at, out.length);
}
