import { expect, test } from 'vitest';
import { u16, u32 } from '../testing/make-envelopes.ts';
import { EXCEL_97, WORD_97 } from '../testing/office-97.ts';
import { readFlow, refusalOf, textOf } from '../testing/read-flow.ts';

const [HEADER, FOOTER] = ['Gartenbau Löwe & Söhne', 'IBAN DE02 1203 0000 0000 2020 51'];

test('a Word 97 file is read as it is shown, and its comment is named', async () => {
  const { text, caution } = await readFlow(WORD_97);
  expect(text.split(/\n+/)).toEqual([
    HEADER,
    'Frau Yılmaz',
    'Teil I Vertrag',
    'Größe: 12,50 € Seite 1',
    '§ 1 Miete',
    '(a) kalt',
    '§ 2 Frist',
    'Hecke\t\t10,00',
    'Summe\tbrutto\t11,90',
    'Eilig ☒Art Pacht',
    '\tFußnote',
    FOOTER,
  ]);
  expect(caution.en).toContain('1 comment');
});

test('an Excel 97 file is read as it is shown, and its comment is named', async () => {
  const { text, caution } = await readFlow(EXCEL_97);
  expect(text.split(/\n+/)).toEqual([
    'Kosten',
    'Größe\t1,234.50 €\t03.03.2026\t\t-176.36 €\tWałęcka\t#DIV/0!',
    'Zwei',
    'Ende',
    HEADER,
    FOOTER,
    'Zahlbar sofort',
  ]);
  expect(caution.en).toContain('1 comment');
});

function record(type, ...fields) {
  const data = Buffer.concat(fields.map((field) => (typeof field === 'string' ? Buffer.from(field, 'latin1') : field)));
  return Buffer.concat([u16(type, data.length), data]);
}

const workbook = (version, globals, ...cells) =>
  Buffer.concat([
    record(0x809, u16(version, 5)),
    record(0x85, u32(0), '\0\0\0\0'),
    ...globals,
    record(0x0a),
    record(0x809, u16(version, 0x10)),
    ...cells,
    record(0x0a),
  ]);

test('cells come in their order, and a text may change its width where its record is continued', async () => {
  const strings = [record(0xfc, u32(1, 1), u16(4), '\0Wa'), record(0x3c, '\x01', Buffer.from('łę', 'utf16le'))];
  const numbers = record(0xbd, u16(1, 1, 0), u32((-1250 << 2) | 3), u16(0), u32(0x3ff80000), u16(2));
  const file = workbook(0x600, strings, numbers, record(0xfd, u16(0, 0, 0), u32(0)));
  expect(await textOf(file)).toBe('Wałę\n\t-12,5\t1,5');
  expect(await refusalOf(file.subarray(0, -4))).toMatch(/^damaged/);
});

test('Excel 95 writes its texts in a code page', async () => {
  const file = workbook(0x500, [record(0x42, u16(1250))], record(0x204, u16(0, 0, 0, 4), 'Wa\xb3\xea'));
  expect(await textOf(file)).toBe('Wałę');
});
