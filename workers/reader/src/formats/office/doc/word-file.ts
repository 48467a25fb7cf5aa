// The streams of a Word 97 file and the tables in them [MS-DOC].
import { decodeAs } from '#schema/platform/decode-text.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { ByteReader, dataViewOf, utf16Of } from '../../bytes.ts';
import type { CompoundEntry } from '../../archive/compound-file.ts';
import { textTooLong } from '../../errors.ts';
import { encryptedOffice, missingPart, tooOld } from '../errors.ts';

const TABLES = { comments: 4, margins: 11, characters: 12, paragraphs: 13, pieces: 33, lists: 73, listUses: 74 };
const STORIES = ['body', 'footnotes', 'margins', 'macros', 'comments', 'endnotes', 'boxes', 'marginBoxes'] as const;
export type Story = (typeof STORIES)[number];
const AT = { version: 2, flags: 0x0a, storyLengths: 0x4c, tables: 0x9a };
const [ENCRYPTED, SECOND_TABLE, COMPRESSED] = [0x100, 0x200, 0x40000000];
const LAST_VERSION_BEFORE_97 = 105;

/** A stretch of the text, which begins at the character `start` and lies at `offset` in the main stream. */
export interface Piece {
  start: number;
  text: string;
  offset: number;
  width: number;
}

/** A table of n + 1 positions, followed by n items of one size. */
export function rangesIn(table: Uint8Array, size: number): { from: number; to: number; item: ByteReader }[] {
  const [view, count] = [dataViewOf(table), Math.max(0, Math.floor((table.length - 4) / (4 + size)))];
  return Array.from({ length: count }, (_, index) => ({
    from: view.getUint32(4 * index, true),
    to: view.getUint32(4 * index + 4, true),
    item: new ByteReader(table, 4 * (count + 1) + size * index),
  }));
}

export class WordFile {
  readonly main: Uint8Array;
  readonly tables: Uint8Array;
  readonly data: Uint8Array;

  constructor(entries: CompoundEntry[]) {
    const stream = (name: string) => entries.find((entry) => entry.name.toLowerCase() === name.toLowerCase())?.bytes();
    this.main = stream('WordDocument') ?? new Uint8Array();
    const field = (at: number): number => dataViewOf(this.main).getUint16(at, true);
    if (field(AT.version) <= LAST_VERSION_BEFORE_97) throw tooOld();
    if (field(AT.flags) & ENCRYPTED) throw encryptedOffice();
    const name = field(AT.flags) & SECOND_TABLE ? '1Table' : '0Table';
    const tables = stream(name);
    if (!tables) throw missingPart(name);
    [this.tables, this.data] = [tables, stream('Data') ?? new Uint8Array()];
  }

  /** Where a table begins, and its length. */
  placeOf(table: keyof typeof TABLES): [number, number] {
    const reader = new ByteReader(this.main, AT.tables + 8 * TABLES[table]);
    return [reader.u32(), reader.u32()];
  }

  table(table: keyof typeof TABLES): Uint8Array {
    const [offset, length] = this.placeOf(table);
    return length ? new ByteReader(this.tables, offset).take(length) : new Uint8Array();
  }

  /** All stories follow each other in one text. */
  rangeOf(story: Story): [number, number] {
    const reader = new ByteReader(this.main, AT.storyLengths);
    const start = STORIES.slice(0, STORIES.indexOf(story)).reduce((sum) => sum + reader.u32(), 0);
    return [start, start + reader.u32()];
  }

  pieces(): Piece[] {
    const reader = new ByteReader(this.table('pieces'));
    while (reader.u8() === 1) reader.take(reader.u16());
    return rangesIn(reader.take(reader.u32()), 8).map(({ from, to, item }) => {
      if (to > LIMITS.textLength) throw textTooLong();
      const [, place] = [item.u16(), item.u32()];
      const [offset, width] = place & COMPRESSED ? [(place - COMPRESSED) >>> 1, 1] : [place, 2];
      const bytes = new ByteReader(this.main, offset).take((to - from) * width);
      return { start: from, text: width === 1 ? decodeAs(bytes, 'windows-1252') : utf16Of(bytes), offset, width };
    });
  }
}
