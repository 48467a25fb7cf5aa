import { expect, test } from 'vitest';
import { toBytes } from '../../testing/read-flow.ts';
import { parseXml } from '../../xml/parse.ts';
import { showForm } from './show-form.ts';

const caption = (text) => `<caption><value><text>${text}</text></value></caption>`;
const shown = (template, data) =>
  showForm(
    parseXml(toBytes(`<template><subform name="f">${template}</subform></template>`)),
    parseXml(toBytes(`<data><f>${data}</f></data>`)),
  );

test.each([
  [
    'beside its caption',
    `<draw><value><text>Antrag</text></value></draw><subform name="s"><field name="n">${caption('Name')}</field></subform>`,
    '<s><n>Ida Brandt</n></s>',
    'Antrag\nName\tIda Brandt',
  ],
  [
    'in each row of a table',
    '<subform name="r" layout="row"><occur max="-1"/><field name="a"/><field name="b"><ui><numericEdit/></ui></field></subform>',
    '<r><a>Rad</a><b>3480.50000000</b></r><r><a>Helm</a><b>1.125</b></r>',
    'Rad\t3480,50\nHelm\t1,125',
  ],
  [
    'by the words of its choice',
    `<exclGroup name="Art"><field>${caption('Kauf')}<items><text>1</text></items></field><field>${caption('Miete')}<items><text>2</text></items></field></exclGroup>
     <field name="Land"><items><text>Bremen</text></items><items save="1"><text>HB</text></items></field>
     <field name="x">${caption('Eilig')}<ui><checkButton/></ui></field>`,
    '<Art>2</Art><Land>HB</Land><x>0</x>',
    'Art\tMiete\nLand\tBremen\nEilig\t☐',
  ],
  [
    'at the end of a path',
    `<field name="x">${caption('Ort')}<bind ref="$record.a.b"/></field>`,
    '<a><b>Ulm</b></a>',
    'Ort\tUlm',
  ],
  ['also without a field', '', '<Notiz><body><p>Erste</p><p>Zweite</p></body></Notiz>', 'Notiz\tErste Zweite'],
])('an entry is shown %s', (_, template, data, text) => {
  expect(shown(template, data)).toBe(text);
});
