import { ByteReader, dataViewOf } from '../../bytes.ts';
import { rangesIn, type WordFile } from './word-file.ts';

/** The properties that bear on the text, by their codes. */
const PROPERTIES = {
  0x0800: 'deleted',
  0x083c: 'hidden',
  0x6a03: 'data',
  0x2416: 'inTable',
  0x2417: 'endsRow',
  0x244b: 'endsInnerCell',
  0x244c: 'endsInnerRow',
  0x260a: 'level',
  0x460b: 'list',
  0x6646: 'more',
} as const;
export type Formatting = Partial<Record<(typeof PROPERTIES)[keyof typeof PROPERTIES] | 'style', number>>;

/** By the three highest bits of a code; 0 where the value says it itself. */
const VALUE_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const [TABLE_DEFINITION, PAGE_BYTES] = [0xd608, 512];

function formattingIn(bytes: Uint8Array): Formatting {
  const [formatting, reader]: [Formatting, ByteReader] = [{}, new ByteReader(bytes)];
  while (reader.left > 2) {
    const code = reader.u16();
    const isLong = code === TABLE_DEFINITION && reader.left > 1;
    const size = VALUE_BYTES[code >> 13] || (isLong ? Math.max(0, reader.u16() - 1) : reader.u8());
    const value = reader.take(Math.min(size, reader.left));
    if (code in PROPERTIES)
      formatting[PROPERTIES[code as keyof typeof PROPERTIES]] = value.reduceRight((sum, byte) => 256 * sum + byte, 0);
  }
  return formatting;
}

function ofCharacters(page: ByteReader): Formatting {
  return formattingIn(page.take(page.u8()));
}

function ofParagraph(page: ByteReader, file: WordFile): Formatting {
  const words = page.u8();
  const bytes = page.take(words ? 2 * words - 1 : 2 * page.u8());
  const own = formattingIn(bytes.subarray(2));
  // What does not fit on the page, such as a wide table's row, lies in the data stream.
  const more = own.more === undefined ? undefined : new ByteReader(file.data, own.more);
  const style = bytes.length > 1 ? dataViewOf(bytes).getUint16(0, true) : 0;
  return { style, ...own, ...(more && formattingIn(more.take(more.u16()))) };
}

/** Gives the formatting at an offset in the main stream. It lies there in pages of runs. */
export function formattingOf(file: WordFile, kind: 'characters' | 'paragraphs'): (offset: number) => Formatting {
  const pages = rangesIn(file.table(kind), 4).map(({ from, to, item }) => ({
    from,
    to,
    number: item.u32() & 0x3fffff,
  }));
  let last = { from: 0, to: 0, formatting: {} as Formatting };
  return (offset) => {
    if (offset >= last.from && offset < last.to) return last.formatting;
    const number = rangeAt(pages, offset)?.number;
    if (number === undefined) return {};
    const page = new ByteReader(file.main, number * PAGE_BYTES).take(PAGE_BYTES);
    const [view, count] = [dataViewOf(page), page[PAGE_BYTES - 1] ?? 0];
    let index = 0;
    while (index < count && view.getUint32(4 * index + 4, true) <= offset) index++;
    const at = index < count ? 2 * view.getUint8(4 * (count + 1) + index * (kind === 'characters' ? 1 : 13)) : 0;
    const read = kind === 'characters' ? ofCharacters : ofParagraph;
    const formatting = at ? read(new ByteReader(page, at), file) : {};
    last = { from: view.getUint32(4 * index, true), to: view.getUint32(4 * index + 4, true), formatting };
    return formatting;
  };
}

function rangeAt<Range extends { from: number; to: number }>(ranges: Range[], position: number): Range | undefined {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.to ?? 0) <= position) low = middle + 1;
    else high = middle;
  }
  return (ranges[low]?.from ?? Infinity) <= position ? ranges[low] : undefined;
}
