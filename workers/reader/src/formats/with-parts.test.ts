import { expect, test } from 'vitest';
import { zipOf } from '#archive/testing/zip.ts';
import { TINY_IMAGES } from '../testing/tiny-images.ts';
import { picturesIn } from './office/office-art.ts';
import { u32 } from './testing/make-envelopes.ts';
import { compoundFileOf, emlOf, mimePart } from './testing/make-mail.ts';
import { docxFiles, odfFiles, paragraph, xlsxFiles } from './testing/make-office.ts';
import { filesOf, readFlow, textOf, toBytes } from './testing/read-flow.ts';

function png(width, height) {
  const bytes = Buffer.from(TINY_IMAGES['palette.png']);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

const PICTURES = [png(1240, 1754), png(900, 250), png(200, 80)];
const inFolder = (folder) => Object.fromEntries(PICTURES.map((bytes, at) => [`${folder}/${at}.png`, bytes]));
const images = PICTURES.map((bytes) => `<img src="data:image/png;base64,${bytes.toString('base64')}">`).join('');
const pictures = PICTURES.map((bytes) => `{\\pict\\pngblip\n${bytes.toString('hex').replace(/.{64}/g, '$&\r\n')}}`);

test.each([
  ['DOCX', await zipOf({ ...docxFiles(paragraph('Anbei')), ...inFolder('word/media') })],
  ['XLSX', await zipOf({ ...xlsxFiles({ A: '<row><c><v>1</v></c></row>' }), ...inFolder('xl/media') })],
  ['ODT', await zipOf({ ...odfFiles('text', '<text:p>Anbei</text:p>'), ...inFolder('Pictures') })],
  ['RTF', `{\\rtf1 Anbei${pictures.join('')}{\\nonshppict${pictures[0]}}}`],
  ['HTML', `<html><p>Anbei${images}`],
])('in %s a pasted scan becomes a document, a smaller picture is named, and a logo is neither', async (_, file) => {
  const { children, caution } = await readFlow(file);
  expect(await Promise.all(children.map(async ({ bytes }) => Buffer.from(await bytes())))).toEqual([PICTURES[0]]);
  expect(caution.en).toContain(': 1 picture.');
});

test("a scan that is written into a mail's text is an attachment", async () => {
  expect((await readFlow(emlOf(mimePart('Content-Type: text/html', images)))).children).toHaveLength(1);
});

test('a picture is found in a Word or Excel 97 stream', () => {
  const stream = Buffer.concat([u32(7, 0xf01e6e00, 17 + PICTURES[0].length), Buffer.alloc(17), PICTURES[0], u32(0)]);
  expect(picturesIn(stream).pictures.map(({ bytes }) => bytes())).toEqual([PICTURES[0]]);
});

const packaged = Buffer.concat([
  toBytes('\0\0\0\0\x02\0Beleg.txt\0C:\\B\0'),
  u32(0x30000, 2),
  toBytes('T\0'),
  u32(4),
  toBytes('Text'),
]);

test('embedded files become documents, and other objects, charts and comments are named', async () => {
  const { children, caution } = await readFlow(
    await zipOf({
      ...docxFiles(paragraph('Anbei'), { comments: '<w:comment/><w:comment/>', aFChunk1: 'Seite' }),
      'word/embeddings/oleObject1.bin': compoundFileOf({ CONTENTS: toBytes('%PDF-1.4') }),
      'word/embeddings/oleObject2.bin': compoundFileOf({ '\x01Ole10Native': packaged }),
      'word/embeddings/oleObject3.bin': compoundFileOf({ 'Equation Native': toBytes('x') }),
      'word/charts/chart1.xml': '<chart/>',
    }),
  );
  expect(await filesOf(children)).toEqual({
    'aFChunk1.xml': '<part>Seite</part>',
    'Objekt 1.pdf': '%PDF-1.4',
    'Beleg.txt': 'Text',
  });
  expect(caution.en).toContain('1 chart, 1 embedded object, 2 comments');
});

const control = (id) => `<text:p>${id}:<draw:control draw:control="${id}"/></text:p>`;

test.each([
  [
    'ODT',
    await zipOf(
      odfFiles(
        'text',
        `<office:forms><form:form><form:text form:id="Name" form:value="leer" form:current-value="Ida"/>
      <form:listbox form:id="Art"><form:option form:label="Kauf"/><form:option form:label="Pacht" form:current-selected="true"/></form:listbox>
      <form:checkbox form:id="Eilig" form:current-state="checked"/></form:form></office:forms>${['Name', 'Art', 'Eilig'].map(control).join('')}`,
      ),
    ),
    'Name: Ida\nArt: Pacht\nEilig: ☒',
  ],
  [
    'DOCX',
    await zipOf(
      docxFiles(
        '<w:p><w:ddList><w:result w:val="1"/><w:listEntry w:val="Kauf"/><w:listEntry w:val="Pacht"/></w:ddList></w:p>',
      ),
    ),
    'Pacht',
  ],
  [
    'RTF',
    String.raw`{\rtf1 Art {\field{\*\fldinst FORMDROPDOWN{\*\formfield{\fftype2\ffres1{\*\ffl Kauf}{\*\ffl Pacht}}}}{\fldrslt}} {\field{\*\fldinst{\*\formfield{\fftype1\ffres25\ffdefres1}}}}}`,
    'Art Pacht ☒',
  ],
])('what was entered into a form in %s stands in its place', async (_, file, text) => {
  expect(await textOf(file)).toBe(text);
});

test("a sheet's footer is read, but not its page number", async () => {
  const footer =
    '<headerFooter><oddFooter>&amp;L&amp;"Arial,Bold"&amp;8IBAN DE02&amp;RSeite &amp;P</oddFooter></headerFooter>';
  expect(await textOf(await zipOf(xlsxFiles({ A: `<row><c><v>1</v></c></row>${footer}` })))).toBe('1\n\nIBAN DE02');
});
