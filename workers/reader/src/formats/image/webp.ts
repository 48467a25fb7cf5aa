import wasm from '../../../../../node_modules/@cwasm/webp/webp.wasm';
import { damaged, unsupportedVariant } from '../../errors.ts';
import { READER_LIMITS } from '../../limits.ts';
import { type Picture, PictureBuilder } from '../../picture/picture.ts';
import type { Size } from '../../picture/plane.ts';
import { Heap } from '../../wasm.ts';
import { asciiOf, dataViewOf } from '../bytes.ts';
import type { PagedDocument } from '../format.ts';
import { checkSize } from './check-size.ts';

interface Libwebp {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
  WebPDecodeRGBA(file: number, length: number, width: number, height: number): number;
}

export function openWebp(bytes: Uint8Array): PagedDocument {
  if (bytes.length < 30 || dataViewOf(bytes).getUint32(4, true) + 8 > bytes.length) throw damaged('WebP');
  const chunks = chunksOf(bytes);
  if (chunks.has('ANIM')) throw unsupportedVariant('WebP, Animation');
  // Without loss, and that is how transparency is stored too, the decoder may hold every pixel twice.
  const isPlain = !chunks.has('VP8L') && !chunks.has('ALPH');
  checkSize('WebP', sizeOf(bytes), isPlain ? READER_LIMITS.webpPixels : READER_LIMITS.wholePixels);
  return { pageCount: 1, picture: () => decodeWebp(bytes) };
}

function chunksOf(bytes: Uint8Array): Set<string> {
  const names = new Set<string>();
  for (let at = 12, left = 16; at + 8 <= bytes.length && left > 0; left--) {
    names.add(asciiOf(bytes, at, 4));
    at += 8 + 2 * Math.ceil(dataViewOf(bytes).getUint32(at + 4, true) / 2);
  }
  return names;
}

function sizeOf(bytes: Uint8Array): Size {
  const at = (offset: number): number => dataViewOf(bytes).getUint32(offset, true);
  const kind = asciiOf(bytes, 12, 4);
  if (kind === 'VP8X') return { width: 1 + (at(24) & 0xffffff), height: 1 + (at(26) >>> 8) };
  if (kind === 'VP8L') return { width: 1 + (at(21) & 0x3fff), height: 1 + ((at(21) >>> 14) & 0x3fff) };
  return { width: at(26) & 0x3fff, height: (at(26) >>> 16) & 0x3fff };
}

/** The rows are taken where they lie. The decoder is started anew each time, so that its heap is gone before OCR needs the room. */
function decodeWebp(bytes: Uint8Array): Picture {
  const unused = (): number => 0;
  const imports = { wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused } };
  const library = new WebAssembly.Instance(wasm, imports).exports as unknown as Libwebp;
  const heap = new Heap(library.memory, library);
  const pixels = heap.withCopy(bytes, (file) =>
    library.WebPDecodeRGBA(file, bytes.length, heap.scratch, heap.scratch + 4),
  );
  if (!pixels) throw damaged('WebP');
  const size = { width: heap.int(heap.scratch), height: heap.int(heap.scratch + 4) };
  const [builder, rowBytes] = [new PictureBuilder(size), 4 * size.width];
  for (let y = 0; y < size.height; y++) builder.add(heap.bytes.subarray(pixels + y * rowBytes));
  return builder.picture;
}
