import { LIMITS } from '#schema/platform/limits.ts';
import { dataViewOf } from '../../bytes.ts';
import { textTooLong } from '../../errors.ts';
import { rowOf } from '../../text/clean.ts';
import { missingPart } from '../errors.ts';
import { marginLines } from '../sheet-margins.ts';
import { BOOLEANS } from '../xlsx-numbers.ts';
import type { Globals } from './globals.ts';
import type { BiffRecord } from './records.ts';

const CELL = {
  formula: 0x06,
  numbers: 0xbd,
  richLabel: 0xd6,
  shared: 0xfd,
  number: 0x203,
  label: 0x204,
  boolean: 0x205,
  short: 0x27e,
};
const CELL_TYPES = new Set(Object.values(CELL));
const RECORD = { header: 0x14, footer: 0x15, note: 0x1c, object: 0x5d, textBox: 0x1b6, formulaText: 0x207 };
const ERRORS: Record<number, string> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};
const [COLUMNS, COMMENT_OBJECT] = [256, 0x19];

/** The upper half of a double or a whole number, either of which may be in hundredths. */
function shortNumber(bits: number): number {
  const view = new DataView(new ArrayBuffer(8));
  view.setUint32(0, bits & ~3);
  return (bits & 2 ? bits >> 2 : view.getFloat64(0)) / (bits & 1 ? 100 : 1);
}

export class Sheet {
  /** Text boxes, header and footer. */
  readonly asides: string[] = [];
  comments = 0;
  readonly #globals: Globals;
  // Cells may come in any order, and two flat lists take far less room than rows.
  readonly #places: number[] = [];
  readonly #texts: string[] = [];
  #length = 0;
  #lastPlace = 0;
  #lastObject = 0;

  constructor(globals: Globals) {
    this.#globals = globals;
  }

  add(record: BiffRecord): void {
    const { type, bytes } = record;
    const { charset } = this.#globals;
    if (CELL_TYPES.has(type)) this.#addCell(record);
    else if (type === RECORD.formulaText) this.#set(this.#lastPlace, record.text(record.u16(), charset));
    else if (type === RECORD.note) this.comments++;
    else if (type === RECORD.object) this.#lastObject = bytes[4] ?? 0;
    else if ((type === RECORD.header || type === RECORD.footer) && record.left > 0)
      this.asides.push(marginLines(record.text(charset ? record.u8() : record.u16(), charset)).join('\n'));
    else if (type === RECORD.textBox && this.#lastObject !== COMMENT_OBJECT && record.ends.length > 1) {
      record.at = record.ends[0] ?? 0;
      this.asides.push(record.characters(dataViewOf(bytes).getUint16(10, true), record.u8()));
    }
  }

  #addCell(record: BiffRecord): void {
    let place = (this.#lastPlace = record.u16() * COLUMNS + (record.u16() % COLUMNS));
    do this.#set(place++, this.#valueOf(record, record.u16()));
    while (record.type === CELL.numbers && record.left >= 6);
  }

  #valueOf(record: BiffRecord, style: number): string {
    const [globals, { type }] = [this.#globals, record];
    const flag = (value: number, isError: boolean): string =>
      isError ? (ERRORS[value] ?? '#N/A') : BOOLEANS[globals.language][value ? 1 : 0];
    if (type === CELL.short || type === CELL.numbers) return globals.show(shortNumber(record.u32()), style);
    if (type === CELL.label || type === CELL.richLabel) return record.text(record.u16(), globals.charset);
    if (type === CELL.boolean) return flag(record.u8(), record.u8() === 1);
    if (type === CELL.shared) {
      const text = globals.strings[record.u32()];
      if (text === undefined) throw missingPart('SST');
      return text;
    }
    const value = dataViewOf(record.take(8));
    if (type === CELL.number || value.getUint16(6) !== 0xffff) return globals.show(value.getFloat64(0, true), style);
    // A formula's text follows in a record of its own.
    return [1, 2].includes(value.getUint8(0)) ? flag(value.getUint8(2), value.getUint8(0) === 2) : '';
  }

  #set(place: number, text: string): void {
    if (!text) return;
    if ((this.#length += text.length + 1) > LIMITS.textLength) throw textTooLong();
    this.#places.push(place);
    this.#texts.push(text);
  }

  *rows(): Generator<string> {
    const places = this.#places;
    let [row, cells] = [-1, [] as string[]];
    for (const index of Uint32Array.from(places.keys()).toSorted((a, b) => (places[a] ?? 0) - (places[b] ?? 0))) {
      const place = places[index] ?? 0;
      if (Math.floor(place / COLUMNS) !== row) {
        if (row >= 0) yield rowOf(cells);
        [row, cells] = [Math.floor(place / COLUMNS), []];
      }
      while (cells.length < place % COLUMNS) cells.push('');
      cells[place % COLUMNS] = this.#texts[index] ?? '';
    }
    if (row >= 0) yield rowOf(cells);
  }
}
