import start from 'tesseract.js-core/tesseract-core-relaxedsimd-lstm.js';
import wasm from '../../../../../node_modules/tesseract.js-core/tesseract-core-relaxedsimd-lstm.wasm';
import { Heap, loaderFor } from '../../wasm.ts';

/** The part of tesseract.js-core that is used here. */
export interface Core {
  TessBaseAPI: new () => BaseApi;
  FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
  Pix: unknown;
  destroy(object: object): void;
  wrapPointer(pointer: number, kind: unknown): Pix;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _pixReadMem(bytes: number, length: number): number;
}

export interface BaseApi {
  Init(folder: string | null, language: string, engineMode: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImage(pixels: number, width: number, height: number, bytesPerPixel: number, bytesPerRow: number): void;
  Recognize(monitor: null): number;
  GetIterator(): ResultIterator;
}

export interface ResultIterator {
  Empty(level: number): boolean;
  Next(level: number): boolean;
  GetUTF8Text(level: number): string;
  Confidence(level: number): number;
  BoundingBox(level: number, left: number, top: number, right: number, bottom: number): boolean;
}

/** An image of Leptonica, which is built into the core. */
export interface Pix {
  get_w(): number;
  get_h(): number;
  get_d(): number;
  get_spp(): number;
  get_wpl(): number;
  get_data(): { getValue?: unknown };
}

export async function startCore(): Promise<{ core: Core; heap: Heap }> {
  const loader = loaderFor(wasm);
  const core = await start<Core>(loader.options);
  return { core, heap: new Heap(loader.memory(), { malloc: core._malloc, free: core._free }) };
}
