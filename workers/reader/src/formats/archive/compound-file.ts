// Microsoft's compound files [MS-CFB]: Outlook messages, old and encrypted Office files. Every chain is bounded here,
// so a file that points at itself is refused rather than followed for ever. The `cfb` package is no
// substitute: it copies a chain once for each of its sectors, so one that runs backwards makes 400 MB of a 600 KB file.
import { decodeAs } from '#schema/platform/decode-text.ts';
import { dataViewOf, hasAscii } from '../bytes.ts';
import { cutOff, damagedBecause } from '../errors.ts';

export interface CompoundEntry {
  name: string;
  entries(): CompoundEntry[];
  bytes(): Uint8Array;
}

const KIND = 'Outlook/Office';
const LAST_SECTOR = 0xfffffffa;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_CUTOFF = 4096;
const MAX_ENTRIES = 50_000;

const inconsistent = () =>
  damagedBecause(KIND, { de: 'Ihre Teile passen nicht zusammen', en: 'its parts do not fit together' });

export const isCompoundFile = (bytes: Uint8Array): boolean => hasAscii(bytes, '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');

/** Sectors of one size, with the table that says which follows which. */
class Sectors {
  readonly #data: Uint8Array;
  readonly #size: number;
  readonly #table: DataView;

  constructor(data: Uint8Array, size: number, table: Uint8Array) {
    [this.#data, this.#size, this.#table] = [data, size, dataViewOf(table)];
  }

  join(numbers: number[], length = numbers.length * this.#size): Uint8Array {
    if (length > this.#data.length) throw cutOff(KIND);
    if (length > numbers.length * this.#size) throw inconsistent();
    const joined = new Uint8Array(length);
    for (let at = 0; at < length; at += this.#size) {
      const start = (numbers[at / this.#size] ?? 0) * this.#size;
      const end = start + Math.min(this.#size, length - at);
      if (end > this.#data.length) throw cutOff(KIND);
      joined.set(this.#data.subarray(start, end), at);
    }
    return joined;
  }

  chain(first: number, length?: number): Uint8Array {
    const numbers: number[] = [];
    const wanted = (length ?? Infinity) / this.#size;
    for (let at = first; at < LAST_SECTOR && numbers.length < wanted; at = this.#table.getUint32(at * 4, true)) {
      if (at * 4 >= this.#table.byteLength || numbers.push(at) > this.#table.byteLength / 4) throw inconsistent();
    }
    return this.join(numbers, length);
  }
}

function sectorNumbers(bytes: Uint8Array): number[] {
  const view = dataViewOf(bytes);
  return Array.from({ length: bytes.length / 4 }, (_, index) => view.getUint32(index * 4, true));
}

function mainSectors(file: Uint8Array): Sectors {
  if (file.length < 512) throw cutOff(KIND);
  const header = dataViewOf(file);
  const size = 2 ** header.getUint16(30, true);
  if (size !== 512 && size !== 4096) throw inconsistent();
  const data = file.subarray(size);
  const unchained = new Sectors(data, size, new Uint8Array());
  // A table that covers more sectors than the file can hold is of no use.
  const tableSectors = Math.min(header.getUint32(44, true), Math.ceil(file.length / size / (size / 4)) + 1);
  const numbers = sectorNumbers(file.subarray(76, 512));
  for (let next = header.getUint32(68, true); numbers.length < tableSectors; next = numbers.pop() ?? 0) {
    numbers.push(...sectorNumbers(unchained.join([next])));
  }
  return new Sectors(data, size, unchained.join(numbers.slice(0, tableSectors)));
}

/** The ids in one storage, whose entries form a binary tree. */
function siblings(directory: DataView, first: number): number[] {
  const ids = new Set(first < LAST_SECTOR ? [first] : []);
  for (const id of ids) {
    if ((id + 1) * ENTRY_BYTES > directory.byteLength) throw inconsistent();
    for (const side of [68, 72]) {
      const sibling = directory.getUint32(id * ENTRY_BYTES + side, true);
      if (sibling < LAST_SECTOR) ids.add(sibling);
    }
  }
  return [...ids];
}

export function openCompoundFile(file: Uint8Array): CompoundEntry {
  const sectors = mainSectors(file);
  const header = dataViewOf(file);
  const names = sectors.chain(header.getUint32(48, true));
  if (names.length === 0) throw inconsistent();
  const directory = dataViewOf(names);
  const field = (id: number, offset: number) => directory.getUint32(id * ENTRY_BYTES + offset, true);
  const miniTable = sectors.chain(header.getUint32(60, true));
  const mini = new Sectors(sectors.chain(field(0, 116), field(0, 120)), MINI_SECTOR_BYTES, miniTable);
  // Storages may hold themselves and streams may share sectors, which would make a small file endless.
  const budget = { entries: MAX_ENTRIES, bytes: 3 * file.length };

  const storage = (id: number): CompoundEntry => ({
    name: decodeAs(names.subarray(id * ENTRY_BYTES, id * ENTRY_BYTES + 64), 'utf-16le').split('\0')[0] ?? '',
    entries() {
      const ids = siblings(directory, field(id, 76));
      if ((budget.entries -= ids.length) < 0) throw inconsistent();
      return ids.map(storage);
    },
    bytes() {
      const size = field(id, 120);
      const bytes = (size < MINI_STREAM_CUTOFF ? mini : sectors).chain(field(id, 116), size);
      if ((budget.bytes -= size) < 0) throw inconsistent();
      return bytes;
    },
  });
  return storage(0);
}

/** A signature for `matches`, by the names in the file's root. It refuses a damaged file, which no format can read. */
export const compoundFileWith =
  (name: RegExp) =>
  (bytes: Uint8Array): boolean =>
    isCompoundFile(bytes) &&
    openCompoundFile(bytes)
      .entries()
      .some((entry) => name.test(entry.name));
