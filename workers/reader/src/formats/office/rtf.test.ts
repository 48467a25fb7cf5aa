import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf, textOf } from '../testing/read-flow.ts';

const FONTS = '{\\fonttbl{\\f0\\fcharset0 Arial;}{\\f1\\fcharset238 Arial;}{\\f2\\fcharset128 Gothic;}}';
const read = (body) => textOf(`{\\rtf1\\ansi\\ansicpg1252\\deff0${FONTS}${body}}`);

test.each([
  [
    'paragraphs and signs',
    '{\\b Ge}samt\\tab 5\\endash 7\r\n \\{a\\}\\par Bei\\-trag\\\nEnde',
    'Gesamt\t5–7 {a}\nBeitrag\nEnde',
  ],
  ["each font's charset", "\\'80 {\\f1 \\'a3\\'f3d\\'9f} {\\f2 \\'93\\'fa} \\'a3", '€ Łódź 日 £'],
  ['Unicode without its stand-ins', "\\u8364\\'80 {\\uc2\\u937 Om}ega {\\uc0\\u252 ber}", '€ Ωega über'],
  [
    'no pictures, hidden text or field codes',
    '{\\info{\\title x}}{\\pict\\bin3 }{}}{\\*\\new x}{\\v x}{\\field{\\*\\fldinst DATE}{\\fldrslt heute}}',
    'heute',
  ],
  [
    'rows',
    '\\trowd\\pard\\intbl Netto\\par Brutto\\cell 10\\par 11,90\\cell\\row\\pard Danke',
    'Netto\t10\nBrutto\t11,90\nDanke',
  ],
  [
    'letterhead and footer around the text',
    '{\\footer IBAN}{\\header Kopf\\par}{\\headerf Kopf\\par}Brief',
    'Kopf\n\nBrief\n\nIBAN',
  ],
  [
    'a text box once',
    '{\\shp{\\*\\shpinst{\\sp{\\sn a}{\\sv 1}}{\\shptxt Ida\\par}}{\\shprslt Ida}}Brief',
    'Ida\n\nBrief',
  ],
])('RTF gives %s', async (_, body, text) => {
  expect(await read(body)).toBe(text);
});

test('any word survives being written as Unicode escapes', async () => {
  const words = fc.string({ unit: 'grapheme' }).map((text) => text.replace(/[\p{C}\p{Z}]/gu, ''));
  const property = fc.asyncProperty(words, async (word) => {
    const escaped = word.replace(/[^]/g, (unit) => `\\u${(unit.charCodeAt(0) << 16) >> 16}?`);
    expect(await read(escaped)).toBe(word.normalize());
  });
  await fc.assert(property, { seed: 1 });
});

test('RTF that is cut off or nested without end is refused', async () => {
  expect(await refusalOf('{\\rtf1 Sehr geehrte')).toMatch(/^damaged: .*cut off/);
  expect(await refusalOf(`{\\rtf1${'{'.repeat(1000)}`)).toMatch(/^nested_too_deeply/);
});
