import type { ReaderClient } from '../../../workers/reader/src/testing/reader-client.ts';
import type { FigureTable } from '../../timing.ts';
import { CODE_KINDS, codePages } from './codes.ts';
import { type HardPage, Press } from './press.ts';
import { PRINT_KINDS } from './print.ts';

/** The pages from this number on were not looked at while the reader was tuned. */
const FIRST_NUMBER = 20;

async function rowFor(reader: ReaderClient, pages: HardPage[]): Promise<FigureTable[string]> {
  let [right, all] = [0, 0];
  for (const { file, words = [], code } of pages) {
    const [page] = await reader.read(file);
    const read = (page?.text ?? '').split(/\s/).flatMap((word) => [word, word.replace(/\.$/, '')]);
    right += words.filter((word) => read.includes(word)).length + Number(page?.codes?.[0]?.text === (code ?? null));
    all += code ? 1 : words.length;
  }
  return { pages: String(pages.length), 'words or codes read exactly': `${right} of ${all}` };
}

export async function measureHardPages(reader: ReaderClient, folder: string, count: number): Promise<FigureTable> {
  const press = new Press(folder);
  const table: FigureTable = {};
  try {
    for (const [name, kind] of Object.entries(CODE_KINDS)) {
      const pages: HardPage[] = [];
      for (let index = 0; index < count; index++) pages.push(...(await codePages(press, kind, FIRST_NUMBER + index)));
      table[name] = await rowFor(reader, pages);
    }
    for (const [name, make] of Object.entries(PRINT_KINDS)) {
      const pages: HardPage[] = [];
      for (let index = 0; index < 4 * count; index++) pages.push(await make(press, FIRST_NUMBER + index));
      table[name] = await rowFor(reader, pages);
    }
  } finally {
    await press.stop();
  }
  return table;
}
