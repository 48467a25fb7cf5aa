import { unzlibSync } from 'fflate';
import { decodeImage } from 'tiff-codecs';
import { damaged, unsupportedVariant } from '../../../errors.ts';
import type { Size } from '../../../picture/plane.ts';
import { TAG, type TiffDirectory } from './directory.ts';
import { unpackLzw } from '../lzw.ts';

/** None, three kinds of fax, LZW, two of JPEG, two of Deflate, and PackBits. */
const COMPRESSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 32946, 32773];
type Unpack = (packed: Uint8Array, out: Uint8Array) => unknown;
const inflate: Unpack = (packed, out) => unzlibSync(packed, { out });
/** For the compressions that UTIF would unpack without a bound. */
const UNPACKERS: Record<number, Unpack> = { 5: unpackLzw, 8: inflate, 32946: inflate };
/** What the decompressors look up: sample sizes, fill order, fax options, predictor and JPEG tables. */
const NEEDED_TAGS = [258, 262, 266, 277, 292, 317, 347, 512, 513, 514, 515, 519, 520, 521, 530];

/** Gives a function that unpacks one strip or tile. Left to itself, UTIF would hold the whole image. */
export function stripReader(
  tiff: Uint8Array,
  directory: TiffDirectory,
  rowBytes: number,
): (index: number, size: Size) => Uint8Array {
  const compression = directory.value(TAG.compression, 1);
  if (!COMPRESSIONS.includes(compression)) throw unsupportedVariant(`TIFF, compression ${compression}`);
  const isTiled = directory.value(TAG.tileWidth) > 0;
  const offsets = directory.values(isTiled ? TAG.tileOffsets : TAG.stripOffsets);
  const lengths = directory.values(isTiled ? TAG.tileLengths : TAG.stripLengths);
  const present = NEEDED_TAGS.map((tag) => [`t${tag}`, directory.values(tag)] as const).filter(
    ([, values]) => values.length,
  );
  return (index, { width, height }) => {
    const [offset, length] = [offsets[index] ?? Infinity, lengths[index] ?? height * rowBytes];
    if (offset + length > tiff.length) throw damaged('TIFF');
    const decode = (file: Uint8Array, at: number, size: number, method: number): Uint8Array => {
      const piece = {
        ...Object.fromEntries(present),
        t256: [width],
        t257: [height],
        t259: [method],
        t273: [at],
        t279: [size],
        data: undefined,
      };
      decodeImage(file.buffer, piece);
      return piece.data ?? new Uint8Array();
    };
    const unpack = UNPACKERS[compression];
    if (!unpack) return decode(tiff, offset, length, compression);
    // UTIF is still needed for the predictor, and tells the byte order from the start.
    const unpacked = new Uint8Array(2 + height * rowBytes);
    unpacked.set(tiff.subarray(0, 2));
    unpack(tiff.subarray(offset, offset + length), unpacked.subarray(2));
    return decode(unpacked, 2, height * rowBytes, 1);
  };
}
