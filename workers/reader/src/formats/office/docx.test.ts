import { expect, test } from 'vitest';
import { zipOf } from '#archive/testing/zip.ts';
import { docxFiles, paragraph } from '../testing/make-office.ts';
import { filesOf, readFlow, refusalOf, textOf } from '../testing/read-flow.ts';

const read = async (body, parts) => textOf(await zipOf(docxFiles(body, parts)));
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join('')}</w:tr>`;
const box = `<w:txbxContent>${paragraph('Ida Brandt')}</w:txbxContent>`;

test.each([
  [
    'runs, tabs and breaks',
    `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>${run('Ge')}${run('samt')}<w:r><w:tab/><w:t>5 €</w:t><w:br/></w:r>${run('netto')}</w:p>`,
    'Gesamt\t5 €\nnetto',
  ],
  [
    'tracked changes as accepted',
    `<w:p><w:del><w:r><w:delText>600</w:delText></w:r></w:del><w:ins>${run('640')}</w:ins>${run('?', '<w:vanish/>')}</w:p>`,
    '640',
  ],
  ["a field's result", `<w:p><w:r><w:instrText>DATE</w:instrText></w:r>${run('3. März')}</w:p>`, '3. März'],
  [
    'a text box once',
    `<w:p><w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>${run('Köln')}</w:p>`,
    'Ida Brandt\nKöln',
  ],
  [
    'rows',
    `<w:tbl>${row(paragraph('Miete'), '<w:p/>', `<w:sdt><w:sdtContent>${paragraph('640')}</w:sdtContent></w:sdt>`)}</w:tbl>`,
    'Miete\t\t640',
  ],
  [
    'ticked boxes',
    `<w:p><w:r><w:ffData><w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox></w:ffData></w:r>${run(' Ja')}</w:p>`,
    '☒ Ja',
  ],
])('a DOCX gives %s', async (_, body, text) => {
  expect(await read(body)).toBe(text);
});

test('the letterhead comes first and once, notes and the footer last', async () => {
  const parts = {
    footer1: paragraph('IBAN'),
    header1: paragraph('Löwe'),
    header2: paragraph('Löwe'),
    footnotes: paragraph('Fußnote'),
  };
  expect(await read(paragraph('Brief'), parts)).toBe('Löwe\n\nBrief\n\nFußnote\n\nIBAN');
});

test('clauses have the numbers that Word shows', async () => {
  const level = (at, format, text) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '§ %1')}${level(1, 'lowerLetter', '%1%2)')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>`;
  const inList = (list, at) => `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${list}"/></w:numPr>`;
  const styles = `<w:style w:styleId="Titel"><w:pPr>${inList(1, 0)}</w:pPr></w:style>`;
  const places = [
    '<w:pStyle w:val="Titel"/>',
    inList(1, 1),
    inList(1, 1),
    inList(1, 0),
    inList(1, 1),
    inList(2, 0),
    inList(2, 0),
    inList(0, 0),
  ];
  const text = await read(places.map((place) => paragraph('x', place)).join(''), { numbering, styles });
  expect(text.split('\n')).toEqual(['§ 1 x', '1a) x', '1b) x', '§ 2 x', '2a) x', '§ 7 x', '§ 8 x', 'x']);
});

test('small pictures are the documents only where there is no text', async () => {
  const withPicture = async (body) => readFlow(await zipOf({ ...docxFiles(body), 'word/media/image1.jpeg': 'scan' }));
  expect(await filesOf((await withPicture('<w:p/>')).children)).toEqual({ 'image1.jpeg': 'scan' });
  expect((await withPicture(paragraph('Brief'))).children).toEqual([]);
});

test('umlauts survive the steps in which a long document is unpacked', async () => {
  const lines = Array.from({ length: 5000 }, (_, at) => `Größe ${at * 7919} €`);
  expect(await read(lines.map((line) => paragraph(line)).join(''))).toBe(lines.join('\n'));
});

test('a small file that unpacks to endless text is refused', async () => {
  expect(await refusalOf(await zipOf(docxFiles(paragraph('a'.repeat(1000)).repeat(3100))))).toMatch(/^too_much_text/);
});

test('a DOCX that has lost its text is refused, not unpacked as a folder', async () => {
  const { 'word/document.xml': _, ...rest } = docxFiles('');
  expect(await refusalOf(await zipOf(rest))).toMatch(/^damaged: .*document\.xml" is missing/);
});

test('endless empty paragraphs are refused, though they add no text', async () => {
  expect(await refusalOf(await zipOf(docxFiles('<w:p/>'.repeat(200_001))))).toMatch(/^too_many_elements/);
});
