import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeJpeg } from '../picture/jpeg/encode.ts';
import { codeAt, separatorAt } from '../testing/draw-code.ts';
import { linesAt, makePdf } from '../testing/make-pdf.ts';
import { shown } from '../testing/pictures.ts';
import { startReaderClient } from '../testing/reader-client.ts';
import { WEAR } from '../testing/wear.ts';

const GIRO = 'BCD\n002\n1\nSCT\n\nGärtnerei Ahlers\nDE02120300000000202051\nEUR84.20\n\n\nR-4711';
const TEXT = linesAt(70, 140, ['Gärtnerei Ahlers', 'Bitte zahlen Sie 84,20 Euro bis zum Monatsende.'], 13);
const CONTENT = TEXT + codeAt(300, 421, GIRO, 2) + separatorAt(70, 600);

let reader;
beforeAll(async () => void (reader = await startReaderClient()));
afterAll(() => reader.stop());

const near = (...box) => box.map((share) => expect.closeTo(share, 1));
const CODES = [{ text: GIRO, box: near(0.5, 0.5, 0.63, 0.59) }, { text: 'PATCHT' }];

test('the codes of a text PDF are read without OCR, and a page without any has none', async () => {
  const { pages } = await reader.open(makePdf([{ content: CONTENT }, { content: TEXT }]));
  expect(pages[0].codes.toSorted((a, b) => a.text.localeCompare(b.text))).toMatchObject(CODES);
  expect(pages[1]).not.toHaveProperty('codes');
});

test.each(['sideways', 'photo'])('codes are read, and lie where the page is shown: %s', async (wear) => {
  const { luma } = await shown(reader, makePdf([{ content: CONTENT }]));
  const [page] = await reader.read(encodeJpeg({ luma: WEAR[wear](luma) }));
  expect(page.codes).toMatchObject(CODES);
  expect(page.text).toBe('Gärtnerei Ahlers\nBitte zahlen Sie 84,20 Euro bis zum Monatsende.');
});

test.each([
  ['3', [0x57, 0x61, 0xb3, 0xea, 0x63, 0x6b, 0x61], 'Wałęcka'],
  ['1', [0x4d, 0xfc, 0x68, 0x6c, 0x65], 'Mühle'],
  ['2', [...Buffer.from('Mühle')], 'Mühle'],
])('a GiroCode that names character set %s is read as it was meant', async (digit, bytes, name) => {
  const head = `BCD\n002\n${digit}\nSCT\n\n`;
  const { pages } = await reader.open(makePdf([{ content: TEXT + codeAt(70, 300, [...Buffer.from(head), ...bytes]) }]));
  expect(pages[0].codes[0].text).toBe(head + name);
});
