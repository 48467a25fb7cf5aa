import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textOf } from '../testing/read-flow.ts';

const read = (text) => textOf(text, 'konto.csv');

test.each([
  ['semicolons', 'Tag;Zweck;Betrag\r\n03.03.;Miete, März;-640,00\r\n'],
  ['commas', 'Tag,Zweck,Betrag\n03.03.,"Miete, März","-640,00"'],
  ['spaces before the quotes', 'Tag, Zweck, Betrag\n03.03., "Miete, März", "-640,00"'],
  ['tabs', 'Tag\tZweck\tBetrag\n03.03.\tMiete, März\t-640,00'],
  ['bars', 'Tag|Zweck|Betrag\n03.03.|Miete, März|-640,00'],
  ["Excel's hint", 'sep=;\nTag;Zweck;Betrag\n="03.03.";Miete, März;-640,00'],
  ['a line break in a cell, and empty rows and columns', ';;;\nTag;Zweck;Betrag;\n03.03.;"Miete,\nMärz";-640,00;\n;;;'],
])('a table with %s has tabs between its cells', async (_, text) => {
  expect(await read(text)).toBe('Tag\tZweck\tBetrag\n03.03.\tMiete, März\t-640,00');
});

test('titles above the table and empty cells keep their places', async () => {
  expect(await read('Auszug, privat\n\nTag;Soll;Haben\n03.03.;;12,50')).toBe(
    'Auszug, privat\nTag\tSoll\tHaben\n03.03.\t\t12,50',
  );
});

test.each([
  ['one column of amounts', 'Betrag\n12,50\n7,00\n1.234,5'],
  ['one column of English amounts', 'Amount\n1,250.00\n7,000.00'],
  ['a table of commas with an amount that lacks its quotes', 'Zweck,Betrag\nMiete,640,00\nStrom,87'],
  ['a quote that never ends', 'Zweck;Betrag\n"Miete;640\nStrom;87'],
])('%s stays as it was typed', async (_, text) => {
  expect(await read(text)).toBe(text);
});

test('quoted cells come out whole, whichever delimiters they hold', async () => {
  const cell = fc.stringMatching(/^[a-z][a-z0-9,;|"]{0,6}$/);
  const table = fc.array(fc.tuple(cell, cell, cell), { minLength: 2, maxLength: 6 });
  const property = fc.asyncProperty(table, fc.constantFrom(',', ';', '\t', '|'), async (rows, delimiter) => {
    const csv = rows.map((row) => row.map((one) => `"${one.replaceAll('"', '""')}"`).join(delimiter)).join('\n');
    expect(await read(csv)).toBe(rows.map((row) => row.join('\t')).join('\n'));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
