import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeJpeg } from '../picture/jpeg/encode.ts';
import { createPlane } from '../picture/plane.ts';
import { dotsOf } from '../testing/dot-matrix.ts';
import { linesAt, makePdf, textAt } from '../testing/make-pdf.ts';
import { bytesOf, fitOf, shown } from '../testing/pictures.ts';
import { startReaderClient } from '../testing/reader-client.ts';
import { WEAR } from '../testing/wear.ts';

const LINES = [
  'Tischlerei Wendland GmbH',
  'Für die Reparatur der Haustür berechnen wir 1.238,50 €.',
  'Gemäß § 19 UStG wird keine Steuer erhoben.',
  'Bitte zahlen Sie bis zum 14.04.2026.',
];
const TEXT = LINES.join('\n');

let reader;
let letter;
const drawn = async (content) => (await shown(reader, makePdf([{ content }]))).luma;
const scanOf = (luma) => ({ ...luma, jpeg: encodeJpeg({ luma }) });

beforeAll(async () => {
  reader = await startReaderClient();
  letter = await drawn(linesAt(70, 140, LINES, 13));
});
afterAll(() => reader.stop());

test.each(Object.keys(WEAR))('a letter is read, and its boxes fit the page as shown: %s', async (wear) => {
  const file = encodeJpeg({ luma: WEAR[wear](letter) });
  const [page] = await reader.read(file);
  const fit = fitOf(await shown(reader, file, page), page.words, 110);
  expect(page).toMatchObject({ source: 'ocr', condition: 'ok', text: TEXT });
  expect(Math.abs(page.height / page.width - 1.41)).toBeLessThan(0.15);
  expect(fit.ink).toBeGreaterThan(0.95);
  expect(fit.page).toBeLessThan(0.04);
});

test('a ruled table keeps its rows and its head of white on black', async () => {
  const grid = '0 g 70 722 400 20 re f 70 682 400 40 re 70 702 m 470 702 l 300 682 m 300 722 l S\n';
  const row = (top, left, right) => textAt(76, top, left) + textAt(306, top, right);
  const table = await drawn(
    `${grid}1 g ${row(114, 'Leistung', 'Betrag')}0 g ${row(134, 'Anfahrt', '35,00')}${row(154, 'Montage', '410,90')}`,
  );
  expect((await reader.read(encodeJpeg({ luma: table })))[0].text).toBe(
    'Leistung\tBetrag\nAnfahrt\t35,00\nMontage\t410,90',
  );
});

const textOf = async (luma) => (await reader.read(encodeJpeg({ luma })))[0].text;

test('light print on a dark ground is read, and a light button on it too', async () => {
  const button = `0.8 g 60 560 220 50 re f 0.1 g ${textAt(100, 262, 'Jetzt bezahlen', 13)}`;
  const screen = await drawn(`0.1 g 0 0 595 842 re f 0.9 g ${linesAt(70, 140, LINES, 13)}${button}`);
  expect(await textOf(screen)).toBe(`${TEXT}\n\nJetzt bezahlen`);
});

test('dot-matrix print on a printed form is read, but an 8 in it is not sure', async () => {
  const lines = ['HEIZUNG GEWARTET', 'RECHNUNG 48213', 'GESAMTBETRAG 1.570,91 EUR'];
  const dots = dotsOf(lines).map(
    ([x, y]) => `${70 + 1.4 * x} ${560 - 1.4 * y} m ${70.01 + 1.4 * x} ${560 - 1.4 * y} l`,
  );
  const form = await drawn(`${linesAt(70, 140, LINES, 13)}1 J 0.8 w ${dots.join(' ')} S`);
  const [{ text, words }] = await reader.read(encodeJpeg({ luma: form }));
  expect(text.replaceAll('\t', ' ')).toBe(`${TEXT}\n\n${lines.join('\n')}`);
  expect(words.find(({ start }) => text.startsWith('48213', start)).confidence).toBeLessThan(0.7);
});

test('very large type is read', async () => {
  const notice = await drawn(`6 w ${textAt(50, 250, 'Miete', 150, '2 Tr')}${textAt(50, 450, '890,00', 150, '2 Tr')}`);
  expect((await textOf(notice)).split(/\s+/)).toEqual(['Miete', '890,00']);
});

test('accents are read, and umlauts stay umlauts', async () => {
  const lines = ['Sehr geehrte Frau Lefèvre,', 'Herr François Möller übernimmt Ihren Auftrag.'];
  expect(await textOf(await drawn(linesAt(70, 140, lines, 13)))).toBe(lines.join('\n'));
});

test('a small picture of text amid real text is read, but a logo is not waited for', async () => {
  const body = linesAt(70, 500, Array(6).fill('Ihre Bestellung ist heute bei uns eingegangen.'));
  const cut = (rows) => scanOf({ ...letter, height: rows, data: letter.data.subarray(300 * letter.width) });
  const pictured = (rows, place) => makePdf([{ content: body, scan: cut(rows), place }]);
  expect((await reader.read(pictured(250, [400, 64, 70, 450])))[0].text).toContain(LINES[1]);
  expect((await reader.open(pictured(85, [400, 22, 70, 780]))).scanned).toEqual([]);
});

test('a blank page and an unreadable one are said to be so', async () => {
  const scrawl = Array.from({ length: 300 }, (_, at) => {
    const [x, y] = [70 + (at % 30) * 11, 700 - Math.floor(at / 30) * 25];
    return `${x} ${y} m ${[1, 2, 3, 4].map((step) => `${x + ((at * step * step * 7 + step) % 9)} ${y + ((at * at * step + 3 * step) % 11)} l`).join(' ')} S`;
  });
  const pages = [WEAR.worn(createPlane(900, 1300, 230)), await drawn(scrawl.join('\n'))];
  const read = await Promise.all(pages.map((luma) => reader.read(encodeJpeg({ luma }))));
  expect(read.flat()).toMatchObject([
    { condition: 'blank', text: '' },
    { condition: 'unreadable', text: '' },
  ]);
});

test('a scan is read despite a stamp of real text, and despite the mistakes of an earlier OCR', async () => {
  const pages = [textAt(70, 800, 'Eingegangen'), textAt(70, 140, 'Tisch1erei Wend1and', 13, '3 Tr')].map((content) => ({
    content,
    scan: scanOf(letter),
  }));
  expect((await reader.read(makePdf(pages))).map(({ text }) => text)).toEqual([`${TEXT}\n\nEingegangen`, TEXT]);
});

test('a letterhead that is an image is read, and the real text on it stays as it is', async () => {
  const body = linesAt(70, 400, Array(6).fill('Ihre Bestellung Il1O0 ist heute bei uns eingegangen.'));
  const [page] = await reader.read(makePdf([{ content: body, scan: scanOf(letter) }]));
  expect(page.source).toBe('text');
  expect(page.text).toBe(
    `${TEXT}\n\n${Array(6).fill('Ihre Bestellung Il1O0 ist heute bei uns eingegangen.').join('\n')}`,
  );
});

test('a photo, a scan that lies upside down and a text page become one searchable PDF', async () => {
  const files = {
    photo: encodeJpeg({ luma: WEAR.photo(letter) }),
    stack: makePdf([{ scan: scanOf(WEAR['upside down'](letter)) }, { content: textAt(70, 100, 'Anlage') }]),
  };
  const [[photo], [scan, annex]] = [await reader.read(files.photo), await reader.read(files.stack)];
  const wanted = [
    ['stack', annex],
    ['photo', photo],
    ['stack', scan],
  ].map(([file, page]) => ({ file, page }));
  const pdf = await bytesOf(await reader.compose(files, wanted));
  expect(await reader.open(pdf)).toMatchObject({ page_count: 3, pages: [{ text: 'Anlage' }], scanned: [2, 3] });

  // With its images struck out, the file still says the same in the same places.
  const textAlone = Buffer.from(
    Buffer.from(pdf)
      .toString('latin1')
      .replace(/\/Subtype ?\/Image/g, (kind) => kind.replace('Image', 'Other')),
    'latin1',
  );
  const pages = await reader.read(new Uint8Array(textAlone));
  expect(pages.map(({ text }) => text)).toEqual(['Anlage', TEXT, TEXT]);
  for (const page of pages.slice(1))
    expect(fitOf(await shown(reader, pdf, page), page.words, 110).ink).toBeGreaterThan(0.9);
});
