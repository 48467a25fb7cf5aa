export function hasAscii(bytes: Uint8Array, text: string, offset = 0): boolean {
  return Array.from(text).every((character, index) => bytes[offset + index] === character.charCodeAt(0));
}

export function asciiOf(bytes: Uint8Array, from: number, length: number): string {
  return Reflect.apply(String.fromCharCode, undefined, bytes.subarray(from, from + length));
}

export function dataViewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function joinBytes(pieces: Uint8Array[]): Uint8Array {
  if (pieces.length === 1 && pieces[0]) return pieces[0];
  const all = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  pieces.reduce((at, piece) => (all.set(piece, at), at + piece.length), 0);
  return all;
}

/** Reads little-endian fields one after the other. It throws a RangeError where one lies beyond the end. */
export class ByteReader {
  at: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array, at = 0) {
    [this.#bytes, this.#view, this.at] = [bytes, dataViewOf(bytes), at];
  }

  get left(): number {
    return this.#bytes.length - this.at;
  }

  u8(): number {
    return this.#view.getUint8(this.at++);
  }

  u16(): number {
    return this.#view.getUint16((this.at += 2) - 2, true);
  }

  u32(): number {
    return this.#view.getUint32((this.at += 4) - 4, true);
  }

  take(length: number): Uint8Array {
    if (length < 0 || length > this.left) throw new RangeError('A field lies beyond the end.');
    return this.#bytes.subarray(this.at, (this.at += length));
  }
}

/** A character for every two bytes, also where one is a byte order mark or half of a pair. */
export function utf16Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at + 1 < bytes.length; at += 8192) {
    const units = new Uint16Array(new Uint8Array(bytes.subarray(at, Math.min(at + 8192, bytes.length & ~1))).buffer);
    text += Reflect.apply(String.fromCharCode, undefined, units);
  }
  return text;
}
