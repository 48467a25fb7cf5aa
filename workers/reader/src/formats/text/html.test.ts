import { expect, test } from 'vitest';
import { readFlow, refusalOf, textOf } from '../testing/read-flow.ts';

test.each([
  [
    'blocks and line breaks',
    '<h1>Rechnung</h1><p>Ida\n  Brandt<br>K&ouml;ln<div>Ge<b>samt</b></div>',
    'Rechnung\n\nIda Brandt\nKöln\n\nGesamt',
  ],
  [
    'nothing unseen',
    '<script>a<b</script><style>p{}</style><p hidden>x<p style="color:red; display: none">y<p>da<!-- z -->',
    'da',
  ],
  ['lists', '<ol start=3><li>Miete<ul><li>kalt</ul><li><p>Strom</ol>', '3. Miete\n• kalt\n\n4. Strom'],
  [
    'rows with empty cells',
    '<table><tr><th>Tag<th>Soll<th>Haben<tr><td>3.<td>&nbsp;<td><p>12,50</table>',
    'Tag\tSoll\tHaben\n3.\t\t12,50',
  ],
  [
    'labels beside their values',
    '<table><tr><td>Netto<br>Brutto<td>10,00<br>11,90</table>',
    'Netto\t10,00\nBrutto\t11,90',
  ],
  [
    'a table inside a layout',
    '<table><tr><td><td><p>Danke<table><tr><td>Summe<td>5 €</table><td>Hilfe</table>',
    'Danke\n\nSumme\t5 €\n\nHilfe',
  ],
  ['preformatted text', '<pre>a   1\n b  2</pre>', 'a   1\n b  2'],
  ['filled forms without passwords', 'Name:<input value=Ida><input type=password value=x>', 'Name: Ida'],
  ['words outside of any cell', '<table><tr>lose<td>Zelle</table>Ende', 'lose\nZelle\n\nEnde'],
])('HTML gives %s', async (_, body, text) => {
  expect(await textOf(`<html>${body}`)).toBe(text);
});

test('a saved page gives its title and is read in its declared charset', async () => {
  const page = '<!-- saved --><!DOCTYPE html><meta charset="iso-8859-2"><title>Bestellung\n7</title>\xa3\xf3d\xbc';
  expect(await readFlow(Buffer.from(page, 'latin1'))).toMatchObject({
    format: 'html',
    title: 'Bestellung 7',
    text: 'Łódź',
  });
});

test('a page saved again as UTF-8 is read so, whatever it declares', async () => {
  expect(await textOf('<html><meta charset="windows-1252">Größe')).toBe('Größe');
});

test('endless nesting and a flood of cells are refused', async () => {
  expect(await refusalOf(`<html><table><tr>${'<td>'.repeat(600_000)}`)).toMatch(/^markup_too_dense/);
  expect(await refusalOf(`<html>${'<div>'.repeat(100_000)}`)).toMatch(/^nested_too_deeply: .*500/);
});
