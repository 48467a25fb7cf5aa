import { decodeAs } from '#schema/platform/decode-text.ts';
import { asciiOf, ByteReader, joinBytes, utf16Of } from '../../bytes.ts';

const CONTINUE = 0x3c;

/** A record of an Excel 95 or 97 workbook [MS-XLS], with the records that continue it. */
export class BiffRecord extends ByteReader {
  readonly type: number;
  readonly offset: number;
  readonly bytes: Uint8Array;
  /** Where each piece ends. */
  readonly ends: number[];
  #piece = 0;

  constructor(type: number, offset: number, pieces: Uint8Array[]) {
    const bytes = joinBytes(pieces);
    super(bytes);
    let end = 0;
    [this.type, this.offset, this.bytes, this.ends] = [
      type,
      offset,
      bytes,
      pieces.map(({ length }) => (end += length)),
    ];
  }

  /** Each piece of a text says anew whether its characters take one byte or two. */
  characters(count: number, flags: number): string {
    let text = '';
    for (let width = 1 + (flags & 1); ; width = 1 + (this.u8() & 1)) {
      while ((this.ends[this.#piece] ?? Infinity) < this.at) this.#piece++;
      const room = Math.floor(((this.ends[this.#piece] ?? 0) - this.at) / width);
      const bytes = this.take(Math.min(count - text.length, room) * width);
      text += width === 1 ? asciiOf(bytes, 0, bytes.length) : utf16Of(bytes);
      if (text.length >= count) return text;
    }
  }

  /** Excel 95 writes text in a `charset`, and Excel 97 in Unicode. */
  text(count: number, charset: string | undefined): string {
    if (charset) return decodeAs(this.take(count), charset);
    const flags = this.left ? this.u8() : 0;
    const [runs, phonetic] = [flags & 8 ? this.u16() : 0, flags & 4 ? this.u32() : 0];
    const text = this.characters(count, flags);
    this.take(4 * runs + phonetic);
    return text;
  }
}

export function* recordsOf(stream: Uint8Array): Generator<BiffRecord> {
  const reader = new ByteReader(stream);
  while (reader.left >= 4) {
    const [offset, type, pieces] = [reader.at, reader.u16(), [reader.take(reader.u16())]];
    while (stream[reader.at] === CONTINUE && stream[reader.at + 1] === 0) {
      reader.u16();
      pieces.push(reader.take(reader.u16()));
    }
    yield new BiffRecord(type, offset, pieces);
  }
}
