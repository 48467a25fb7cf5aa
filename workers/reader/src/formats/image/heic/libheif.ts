import start from 'libheif-js/libheif-wasm/libheif.js';
import wasm from '../../../../../../node_modules/libheif-js/libheif-wasm/libheif.wasm';
import { damaged } from '../../../errors.ts';
import type { Size } from '../../../picture/plane.ts';
import { Heap, loaderFor } from '../../../wasm.ts';

/** The functions of libheif's C interface that are used here. */
type Library = Record<
  | '_malloc'
  | '_free'
  | '_heif_context_alloc'
  | '_heif_context_read_from_memory_without_copy'
  | '_heif_context_get_number_of_top_level_images'
  | '_heif_context_get_primary_image_handle'
  | '_heif_image_handle_get_image_tiling'
  | '_heif_image_handle_decode_image_tile'
  | '_heif_decode_image'
  | '_heif_image_get_plane_readonly'
  | '_heif_image_get_bits_per_pixel_range'
  | '_heif_image_get_width'
  | '_heif_image_get_height'
  | '_heif_image_release',
  (...values: number[]) => number
>;

/** Phones store a photo as a grid of tiles. `left` and `top` say how much of the first ones is cut off. */
export interface Tiling extends Size {
  columns: number;
  rows: number;
  tile: Size;
  left: number;
  top: number;
}

const [YCBCR, CHROMA_420] = [0, 1];

/** A file's main image. Nothing is freed: the library is started for this file alone, and goes with it. */
export class HeifImage {
  readonly tiling: Tiling;
  /** How many more there are, without previews and depth maps. */
  readonly others: number;
  readonly #library: Library;
  readonly #heap: Heap;
  readonly #handle: number;

  constructor(bytes: Uint8Array) {
    const loader = loaderFor(wasm);
    const library = (this.#library = start(loader.options) as unknown as Library);
    const heap = (this.#heap = new Heap(loader.memory(), { malloc: library._malloc, free: library._free }));
    const [context, file] = [library._heif_context_alloc(), library._malloc(bytes.length)];
    heap.bytes.set(bytes, file);
    this.#call((error) => library._heif_context_read_from_memory_without_copy(error, context, file, bytes.length, 0));
    this.others = library._heif_context_get_number_of_top_level_images(context) - 1;
    this.#handle = heap.int(
      this.#call((error, result) => library._heif_context_get_primary_image_handle(error, context, result)),
    );
    const tiling = this.#call((error, result) =>
      library._heif_image_handle_get_image_tiling(error, this.#handle, 1, result),
    );
    const field = (index: number): number => heap.int(tiling + 4 * index);
    const tile = { width: field(3), height: field(4) };
    this.tiling = {
      columns: field(1),
      rows: field(2),
      tile,
      width: field(5),
      height: field(6),
      top: field(7),
      left: field(8),
    };
  }

  /** Hands over each row of the tile's Y, Cb and Cr (channels 0 to 2), the colours at half the resolution. */
  readTile(column: number, row: number, take: (channel: number, y: number, samples: Uint8Array) => void): void {
    const [library, heap, handle] = [this.#library, this.#heap, this.#handle];
    const isWhole = this.tiling.columns * this.tiling.rows === 1;
    const image = heap.int(
      this.#call((error, result) =>
        isWhole
          ? library._heif_decode_image(error, handle, result, YCBCR, CHROMA_420, 0)
          : library._heif_image_handle_decode_image_tile(error, handle, result, YCBCR, CHROMA_420, 0, column, row),
      ),
    );
    for (const channel of [0, 1, 2]) {
      const plane = library._heif_image_get_plane_readonly(image, channel, heap.scratch);
      const [stride, extraBits] = [
        heap.int(heap.scratch),
        library._heif_image_get_bits_per_pixel_range(image, channel) - 8,
      ];
      const [width, height] = [
        library._heif_image_get_width(image, channel),
        library._heif_image_get_height(image, channel),
      ];
      for (let y = 0, at = plane; y < height; y++, at += stride) {
        const { bytes } = heap;
        take(
          channel,
          y,
          extraBits > 0
            ? Uint8Array.from(new Uint16Array(bytes.buffer, at, width), (sample) => sample >> extraBits)
            : bytes.subarray(at, at + width),
        );
      }
    }
    library._heif_image_release(image);
  }

  /** Gives the place where the function has put its result. */
  #call(run: (error: number, result: number) => void): number {
    const { scratch } = this.#heap;
    run(scratch, scratch + 16);
    if (this.#heap.int(scratch) !== 0) throw damaged('HEIC');
    return scratch + 16;
  }
}
