import { afterAll, beforeAll, expect, test } from 'vitest';
import { linesAt, makePdf, textAt } from '../../testing/make-pdf.ts';
import { bytesOf, fitOf, pictureIn, shown } from '../../testing/pictures.ts';
import { startReaderClient } from '../../testing/reader-client.ts';

let reader;
beforeAll(async () => void (reader = await startReaderClient()));
afterAll(() => reader.stop());

const LETTER = linesAt(70, 100, ['Sehr geehrte Frau Öztürk,', 'die Miete beträgt 640,00 €.']);
const LETTER_TEXT = 'Sehr geehrte Frau Öztürk,\ndie Miete beträgt 640,00 €.';
const textOf = async (page, options?) => (await reader.read(makePdf([page], options)))[0].text;

test('a text page needs no OCR and comes with a thumbnail', async () => {
  const opened = await reader.open(makePdf([{ content: LETTER }, {}]));
  expect(opened).toMatchObject({ format: 'pdf', page_count: 2, scanned: [], next: null });
  expect(opened.pages).toMatchObject([{ source: 'text', text: LETTER_TEXT }, { condition: 'blank' }]);
  expect(pictureIn(await bytesOf(opened.form.get('thumbnail'))).luma.height).toBe(480);
});

test.each(['', '/Rotate 90', '/Rotate 180', '/Rotate 270 /CropBox [40 500 400 800]'])(
  'the boxes fit a page with "%s"',
  async (entries) => {
    const file = makePdf([{ content: LETTER, entries }]);
    const [page] = await reader.read(file);
    const fit = fitOf(await shown(reader, file), page.words);
    expect(page.text).toBe(LETTER_TEXT);
    expect(fit.ink).toBeGreaterThan(0.98);
    expect(fit.page).toBeLessThan(0.04);
  },
);

test('words are told by their gaps, also where the letters stand apart', async () => {
  const content = `BT /F 11 Tf 70 700 Td [(Neu)10(er)-280(Saldo)] TJ ET\n${textAt(70, 200, 'Kontoauszug Mai', 11, '4 Tc')}`;
  expect(await textOf({ content })).toMatch(/^Neuer Saldo\n+Kontoauszug\sMai$/);
});

test('what was typed into a form is read beside its label', async () => {
  const field =
    '<< /Subtype /Widget /FT /Tx /T (n) /V (Ilse Brandt) /DA (/F 11 Tf 0 g) /Rect [200 736 400 754] /F 4 >>';
  const catalog = '/AcroForm << /Fields [] /NeedAppearances true /DR << /Font << /F 3 0 R >> >> >>';
  expect(await textOf({ content: textAt(70, 100, 'Name:'), entries: `/Annots [${field}]` }, { catalog })).toBe(
    'Name:\tIlse Brandt',
  );
});

test('a locked file asks for its password and gives a copy that needs none', async () => {
  const file = makePdf([{ content: LETTER }], { password: 'Schlüssel' });
  await expect(reader.open(file)).rejects.toThrow(/422.*password_needed/);
  await expect(reader.open(file, { password: 'falsch' })).rejects.toThrow(/422.*password_wrong/);
  const { form } = await reader.open(file, { password: 'Schlüssel' });
  expect((await reader.read(await bytesOf(form.get('unlocked'))))[0].text).toBe(LETTER_TEXT);
});

test('an owner password and bytes before the header are no obstacle', async () => {
  const file = Buffer.concat([
    Buffer.from('\r\n<!-- -->'.repeat(150)),
    makePdf([{ content: LETTER }], { password: '' }),
  ]);
  expect((await reader.read(new Uint8Array(file)))[0].text).toBe(LETTER_TEXT);
});

test('an attachment that is no sound invoice does not cost the pages', async () => {
  const catalog = '/Names << /EmbeddedFiles << /Names [(a) << /F (factur-x.xml) /EF << /F 4 0 R >> >>] >> >>';
  expect(await textOf({ content: LETTER }, { catalog, streams: ['<CrossIndustryInvoice><a>'] })).toBe(LETTER_TEXT);
});

test('a long document comes in batches, and one beyond the limit is refused', async () => {
  const pages = (count) =>
    makePdf(Array.from({ length: count }, (_, index) => ({ content: textAt(70, 100, `Seite ${index + 1}`) })));
  expect((await reader.open(pages(60))).next).toBe(51);
  expect((await reader.read(pages(60))).map(({ text }) => text)).toEqual(
    Array.from({ length: 60 }, (_, index) => `Seite ${index + 1}`),
  );
  await expect(reader.open(pages(501))).rejects.toThrow(/TOO_LARGE.*501 pages/);
});

test('bad files are refused with their cause, and calls that come together are all answered', async () => {
  const good = makePdf([{ content: LETTER }]);
  const files = [new Uint8Array(), good.subarray(0, 60), Uint8Array.of(0, 1, 2, 0, 0, 0, 200, 0), good];
  const results = await Promise.all(
    files.map((file) =>
      reader.open(file).then(
        ({ format }) => format,
        ({ message }) => /"reason":"(\w+)"/.exec(message)[1],
      ),
    ),
  );
  expect(results).toEqual(['empty', 'damaged', 'unknown_format', 'pdf']);
  expect((await reader.send('render', good, { page: 2, size: 'page' })).status).toBe(422);
});
