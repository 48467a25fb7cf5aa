import type { Heap } from '../../wasm.ts';

const FIRST_DESCRIPTOR = 1000;
const PATH = /^\/document\/(\d+)\0/;
/** Where `st_size` lies in Emscripten's `struct stat`. */
const SIZE_OFFSET = 24;

interface OpenFile {
  bytes: Uint8Array;
  position: number;
}

/**
 * Lets PDFium read a file where it already is, by answering its system calls. A copy in its heap would hold a
 * 50 MB file twice, and its own interface for this takes a callback, which a Worker cannot compile.
 */
export class FileAccess {
  readonly #heap: () => Heap;
  readonly #files = new Map<number, OpenFile>();
  #next = FIRST_DESCRIPTOR;

  constructor(heap: () => Heap) {
    this.#heap = heap;
  }

  /** Gives the path under which PDFium finds these bytes, once. */
  offer(bytes: Uint8Array): string {
    this.#files.set(this.#next, { bytes, position: 0 });
    return `/document/${this.#next++}`;
  }

  intercept({ env = {}, wasi_snapshot_preview1: system = {} }: WebAssembly.Imports): void {
    const openOther = env.__syscall_openat;
    env.__syscall_openat = (folder: number, path: number, ...rest: number[]): unknown => {
      const offered = PATH.exec(String.fromCharCode(...this.#heap().bytes.subarray(path, path + 32)));
      return offered ? Number(offered[1]) : typeof openOther === 'function' && openOther(folder, path, ...rest);
    };
    this.#answer(env, '__syscall_fstat64', ({ bytes }, _descriptor, [status = 0]) => {
      this.#heap().view.setBigInt64(status + SIZE_OFFSET, BigInt(bytes.length), true);
    });
    this.#answer(system, 'fd_seek', (file, _descriptor, [offset = 0, _high, whence = 0, result = 0]) => {
      file.position = offset + ([0, file.position, file.bytes.length][whence] ?? 0);
      this.#heap().view.setBigInt64(result, BigInt(file.position), true);
    });
    this.#answer(system, 'fd_read', (file, _descriptor, [vectors = 0, count = 0, result = 0]) => {
      this.#heap().view.setUint32(result, this.#read(file, vectors, count), true);
    });
    this.#answer(system, 'fd_close', (_file, descriptor) => this.#files.delete(descriptor));
  }

  #answer(
    imports: WebAssembly.ModuleImports,
    name: string,
    handle: (file: OpenFile, descriptor: number, rest: number[]) => void,
  ): void {
    const other = imports[name];
    imports[name] = (descriptor: number, ...rest: number[]): unknown => {
      const file = this.#files.get(descriptor);
      if (!file) return typeof other === 'function' && other(descriptor, ...rest);
      handle(file, descriptor, rest);
      return 0;
    };
  }

  #read(file: OpenFile, vectors: number, count: number): number {
    const [heap, start] = [this.#heap(), file.position];
    for (let vector = vectors; vector < vectors + 8 * count; vector += 8) {
      const part = file.bytes.subarray(file.position, file.position + heap.int(vector + 4));
      heap.bytes.set(part, heap.int(vector));
      file.position += part.length;
    }
    return file.position - start;
  }
}
