import { ByteReader, utf16Of } from '../../bytes.ts';
import { advance, BULLET, listNumber } from '../list-numbers.ts';
import type { Formatting } from './formatting.ts';
import type { WordFile } from './word-file.ts';

const LEVELS = 9;
const NUMBER_STYLES: Record<number, string> = { 1: 'I', 2: 'i', 3: 'A', 4: 'a', 22: '01' };
const [BULLETS, NO_NUMBER, NO_STYLE] = [23, 255, 0xfff];
const MAX_LABEL_LENGTH = 100;

interface List {
  /** The paragraph style that belongs to each level. */
  styles: number[];
  /** In a label, the characters 0 to 8 stand for the numbers of these levels. */
  levels: { start: number; format: number; label: string }[];
  numbers: number[];
}

function levelOf(reader: ByteReader): List['levels'][number] {
  const [start, format] = [reader.u32(), reader.u8(), reader.take(19)];
  const [characters, paragraph] = [reader.u8(), reader.u8(), reader.u16()];
  reader.take(characters + paragraph);
  return { start, format, label: utf16Of(reader.take(2 * reader.u16())).slice(0, MAX_LABEL_LENGTH) };
}

function listsIn(file: WordFile): Map<number, List> {
  const [offset, length] = file.placeOf('lists');
  const reader = new ByteReader(file.tables, offset);
  const heads = Array.from({ length: length ? reader.u16() : 0 }, () => {
    const [id] = [reader.u32(), reader.u32()];
    const styles = Array.from({ length: LEVELS }, () => reader.u16());
    return { id, styles, depth: reader.u16() & 1 ? 1 : LEVELS };
  });
  return new Map(
    heads.map(({ id, styles, depth }) => [
      id,
      { styles, levels: Array.from({ length: depth }, () => levelOf(reader)), numbers: [] },
    ]),
  );
}

/** The labels of numbered paragraphs, such as "§ 3", by which people cite contracts. */
export class DocNumbering {
  /** A paragraph names one of these, from 1. */
  readonly #uses: { list?: List; restarts: Map<number, number>; hasBegun: boolean }[] = [];
  readonly #byStyle = new Map<number | undefined, { list: number; level: number }>();

  constructor(file: WordFile) {
    const [lists, reader] = [listsIn(file), new ByteReader(file.table('listUses'))];
    const overrides: number[] = [];
    for (let left = reader.left && reader.u32(); left > 0; left--) {
      const [list, rest] = [lists.get(reader.u32()), reader.take(12)];
      const number = this.#uses.push({ list, restarts: new Map(), hasBegun: false });
      overrides.push(rest[8] ?? 0);
      list?.styles.forEach((style, level) => {
        if (style && style !== NO_STYLE && !this.#byStyle.has(style)) this.#byStyle.set(style, { list: number, level });
      });
    }
    this.#uses.forEach(({ restarts }, index) => {
      if (reader.left) reader.u32();
      for (let left = overrides[index] ?? 0; left > 0 && reader.left; left--) {
        const [start, flags] = [reader.u32(), reader.u32()];
        const own = flags & 0x20 ? levelOf(reader) : undefined;
        if (flags & 0x10) restarts.set(flags & 0x0f, own?.start ?? start);
      }
    });
  }

  /** Counts the paragraph and gives its label, which is empty outside lists. */
  next(paragraph: Formatting): string {
    const { list: number = 0, level: depth = 0 } = { ...this.#byStyle.get(paragraph.style), ...paragraph };
    const use = this.#uses[number - 1];
    const [list, level] = [use?.list, use?.list?.levels[depth]];
    if (!use || !list || !level) return '';
    if (level.format === BULLETS) return BULLET;
    const startOf = (at: number): number => use.restarts.get(at) ?? list.levels[at]?.start ?? 1;
    const beginsAnew = !use.hasBegun && use.restarts.has(depth);
    list.numbers = advance(list.numbers.slice(0, beginsAnew ? depth : LEVELS), depth, startOf);
    use.hasBegun = true;
    return Array.from(level.label, (character) => {
      const at = character.charCodeAt(0);
      const format = list.levels[at]?.format ?? 0;
      if (at >= LEVELS) return character;
      return format === NO_NUMBER ? '' : listNumber(list.numbers[at] ?? startOf(at), NUMBER_STYLES[format] ?? '1');
    }).join('');
  }
}
