import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeJpeg } from '../../picture/jpeg/encode.ts';
import { createPlane } from '../../picture/plane.ts';
import { linesAt, makePdf, textAt } from '../../testing/make-pdf.ts';
import { bytesOf, fitOf, pictureIn, shown } from '../../testing/pictures.ts';
import { startReaderClient } from '../../testing/reader-client.ts';
import { envelopeOf } from '../testing/make-envelopes.ts';
import { ciiInvoice } from '../testing/make-invoice.ts';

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

test('umlauts that the text layer takes for spaces are read from the page', async () => {
  const map = '1 begincodespacerange <00> <FF> endcodespacerange 2 beginbfchar <E4> <0020> <FC> <0020> endbfchar';
  const file = makePdf([{ content: textAt(70, 100, 'Bitte überweisen Sie für die Gäste 640,00 EUR', 14) }], {
    font: '/ToUnicode 4 0 R',
    streams: [map],
  });
  const [{ text, words }] = await reader.read(file);
  expect([text, words.at(-2).confidence]).toEqual(['Bitte überweisen Sie für die Gäste 640,00 EUR', 1]);
});

test('text that is invisible, or lies under a scan, is not believed', async () => {
  const scan = { width: 8, height: 8, jpeg: encodeJpeg({ luma: createPlane(8, 8, 255) }) };
  const pages = [
    { content: textAt(70, 100, 'Summe 9,00', 11, '3 Tr') },
    { content: `${linesAt(70, 100, Array(20).fill('Die Miete ist fällig.'))}595 0 0 842 0 0 cm /I Do`, scan },
  ];
  expect((await reader.open(makePdf(pages))).scanned).toEqual([1, 2]);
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

const attached = (name, object) => `<< /F (${name}) /EF << /F ${object} 0 R >> >>`;

async function childrenOf(file) {
  const form = await (await reader.send('unpack', file, { from: 0 })).formData();
  return Promise.all(form.getAll('child').map(async (child) => [child.name, await child.text()]));
}

test('attached and pinned files are unpacked, and a sticky note is named', async () => {
  const names = `(a) ${attached('Mai.txt', 4)} (b) ${attached('Druck.joboptions', 4)} (c) ${attached('x.xml', 6)}`;
  const entries = `/Annots [<< /Subtype /FileAttachment /FS ${attached('Juni.txt', 5)} >> << /Subtype /Text /Contents (bezahlt) >>]`;
  const file = makePdf([{ content: LETTER }, { entries }], {
    catalog: `/Names << /EmbeddedFiles << /Names [${names}] >> >>`,
    streams: ['Eins', 'Zwei', ciiInvoice()],
  });
  const { has_children, caution, e_invoice } = await reader.open(file);
  expect([has_children, caution.en, e_invoice]).toEqual([
    true,
    expect.stringContaining('1 comment'),
    expect.any(Object),
  ]);
  expect(await childrenOf(file)).toEqual([['Mai.txt', 'Eins'], ['Juni.txt', 'Zwei'], expect.any(Array)]);
});

test('a signed PDF is read and drawn as the PDF inside it', async () => {
  const file = envelopeOf(makePdf([{ content: LETTER }]));
  expect(await reader.open(file)).toMatchObject({
    mime_type: 'application/pkcs7-mime',
    pages: [{ text: LETTER_TEXT }],
  });
  expect((await reader.send('render', file, { page: 1, size: 'thumbnail' })).status).toBe(200);
});

test('an unknown container is not taken for the PDF that shows in it', async () => {
  const file = Buffer.concat([Buffer.from('box'.padEnd(128, '\0')), makePdf([{ content: LETTER }])]);
  await expect(reader.open(new Uint8Array(file))).rejects.toThrow('unknown_format');
});

test("an XFA form's entries are read wherever its pages do not show them", async () => {
  const streams = ['<xfa:datasets><xfa:data><f><Name>Ilse Brandt</Name></f></xfa:data></xfa:datasets>'];
  const form = (text, settings = '') =>
    makePdf([{ content: textAt(70, 100, text) }], {
      catalog: `/AcroForm << /Fields [] /XFA [(config) 9 0 R (datasets) 4 0 R] >> ${settings}`,
      streams,
    });
  expect(await reader.open(form('Please wait', '/NeedsRendering true'))).toMatchObject({
    has_images: false,
    pages: [{ text: 'Name\tIlse Brandt' }],
  });
  expect(await childrenOf(form('Name:'))).toEqual([['Formular.txt', 'Name\tIlse Brandt']]);
  expect(await reader.open(form('Name: Ilse Brandt'))).toMatchObject({ has_images: true, has_children: false });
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

const withoutPage = (pages) =>
  Buffer.from(Buffer.from(makePdf(pages)).toString('latin1').replace('/Kids [5', '/Kids [0'), 'latin1');

test('a page that does not load costs no other page', async () => {
  expect(await reader.read(withoutPage([{}, { content: LETTER }]))).toMatchObject([
    { condition: 'unreadable' },
    { text: LETTER_TEXT },
  ]);
  await expect(reader.open(withoutPage([{}]))).rejects.toThrow('422');
});

test('in a PDF that is put together, a note takes the place of a page that does not load', async () => {
  const file = withoutPage([{}, { content: LETTER }]);
  const [lost, letter] = await reader.read(file);
  const textsOf = async (...pages) => {
    const reply = await reader.compose(
      { file },
      pages.map((page) => ({ file: 'file', page })),
    );
    return (await reader.read(await bytesOf(reply))).map(({ text }) => text);
  };
  const note = expect.stringContaining('im Original beschädigt');
  expect(await textsOf(lost, letter)).toEqual([note, LETTER_TEXT]);
  expect(await textsOf(lost)).toEqual([note]);
  expect(await textsOf({ ...letter, condition: 'unreadable' }, lost)).toEqual([LETTER_TEXT, note]);
});

test("letters turned into outlines go to OCR, and a pen's strokes do not", async () => {
  const drawn = (segment) =>
    Array.from({ length: 200 }, (_, index) => {
      const [x, y] = [70 + 9 * (index % 50), 400 - 20 * Math.floor(index / 50)];
      const at = (step) => `${x + 3 * Math.cos(step / 3.8)} ${y + 5 * Math.sin(step / 3.8)}`;
      return `${at(0)} m ${Array.from({ length: 8 }, (_point, part) => segment([1, 2, 3].map((step) => at(3 * part + step)))).join(' ')} S`;
    }).join('\n');
  const scannedOf = async (segment) => (await reader.open(makePdf([{ content: LETTER + drawn(segment) }]))).scanned;
  expect(await scannedOf((points) => `${points.join(' ')} c`)).toEqual([1]);
  expect(await scannedOf((points) => `${points.join(' l ')} l`)).toEqual([]);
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
