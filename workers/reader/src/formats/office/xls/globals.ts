import type { Language } from '#schema/language/language.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { textTooLong } from '../../errors.ts';
import { charsetOf } from '../../text/code-pages.ts';
import { encryptedOffice } from '../errors.ts';
import { BUILT_IN_PATTERNS, numberFormatter } from '../xlsx-numbers.ts';
import type { BiffRecord } from './records.ts';

const RECORD = {
  dateMode: 0x22,
  password: 0x2f,
  codePage: 0x42,
  sheet: 0x85,
  country: 0x8c,
  style: 0xe0,
  drawings: 0xeb,
  strings: 0xfc,
  format: 0x41e,
};
/** It is listed, but lies elsewhere. */
const PROGRAM_SHEET = 6;
/** By their telephone codes. */
const ENGLISH_COUNTRIES = [1, 44, 61, 64, 353];

/** What a workbook says before its sheets. */
export class Globals {
  /** Of Excel 95. */
  charset: string | undefined;
  language: Language = 'de';
  readonly strings: string[] = [];
  /** By where the sheet begins. */
  readonly sheetNames = new Map<number, string>();
  readonly drawings: Uint8Array[] = [];
  readonly #patterns = new Map<number, string>();
  readonly #formatIds: number[] = [];
  readonly #formatters = new Map<number, (value: number) => string>();
  #countsFrom1904 = false;

  constructor(isExcel95: boolean) {
    this.charset = isExcel95 ? 'windows-1252' : undefined;
  }

  add(record: BiffRecord): void {
    const { type } = record;
    if (type === RECORD.password) throw encryptedOffice();
    if (type === RECORD.dateMode) this.#countsFrom1904 = record.u16() === 1;
    else if (type === RECORD.codePage) this.charset &&= charsetOf(record.u16()) ?? this.charset;
    else if (type === RECORD.country) this.language = ENGLISH_COUNTRIES.includes(record.u32() >>> 16) ? 'en' : 'de';
    else if (type === RECORD.style) this.#formatIds.push(record.u32() >>> 16);
    else if (type === RECORD.drawings) this.drawings.push(record.bytes);
    else if (type === RECORD.strings) this.#addStrings(record);
    else if (type === RECORD.format)
      this.#patterns.set(record.u16(), record.text(this.charset ? record.u8() : record.u16(), this.charset));
    else if (type === RECORD.sheet) {
      const [offset, , kind] = [record.u32(), record.u8(), record.u8()];
      if (kind !== PROGRAM_SHEET) this.sheetNames.set(offset, record.text(record.u8(), this.charset));
    }
  }

  #addStrings(record: BiffRecord): void {
    record.u32();
    for (let left = record.u32(), length = 0; left > 0 && record.left > 0; left--) {
      const text = record.text(record.u16(), undefined);
      if ((length += text.length + 1) > LIMITS.textLength) throw textTooLong();
      this.strings.push(text);
    }
  }

  show(value: number, style: number): string {
    const id = this.#formatIds[style] ?? 0;
    const pattern = this.#patterns.get(id) ?? BUILT_IN_PATTERNS.get(String(id)) ?? '';
    const show = this.#formatters.get(id) ?? numberFormatter(pattern, this.language, this.#countsFrom1904);
    this.#formatters.set(id, show);
    return Number.isFinite(value) ? show(value) : '';
  }
}
