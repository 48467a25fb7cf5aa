import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut } from './lay-out.ts';

/** Words as they stand in a line of type, 5 wide to the letter and 10 high. */
const line = (left, top, text) =>
  [...text.matchAll(/\S+/g)].map(({ 0: word, index }) => {
    const rect = { x0: left + 5 * index, y0: top, x1: left + 5 * (index + word.length), y1: top + 10 };
    return { ...rect, text: word, confidence: 1, box: [rect.x0, rect.y0, rect.x1, rect.y1] };
  });
const block = (left, top, lines, step = 12) => lines.flatMap((text, index) => line(left, top + step * index, text));
const textOf = (...blocks) => layOut(blocks.flat().reverse()).text;

test('the rows of a table stay rows, also where it slants', () => {
  const [labels, amounts] = [
    ['Brot', 'Butter', 'Summe'],
    ['2,80', '1,99', '4,79'],
  ];
  expect(textOf(block(0, 0, labels), block(200, 3, amounts))).toBe('Brot\t2,80\nButter\t1,99\nSumme\t4,79');
});

test.each([0, 5])('columns with a gutter hardly wider than a space are told apart, %i out of step', (offset) => {
  const [left, right] = ['Eins', 'Zwei'].map((side) =>
    ['ist da so', 'war es da', 'hat er ja', 'so ist es', 'da war er'].map((words) => `${side} ${words} hier`),
  );
  expect(textOf(block(0, 0, left), block(5 * 19 + 7, offset, right))).toBe(`${left.join('\n')}\n\n${right.join('\n')}`);
});

test("a typewriter's spaces that stand under each other are no gutter", () => {
  const lines = Array(6).fill('Das ist hier die Zeile und sie geht noch weiter');
  expect(textOf(block(0, 0, lines))).toBe(lines.join('\n'));
});

test('columns of prose come one after the other, between their heading and what follows', () => {
  const [left, right] = ['links', 'rechts'].map((side) =>
    [1, 2, 3, 4].map((row) => `Das ist hier ${side} die Zeile ${row}`),
  );
  const heading = 'Allgemeine Bedingungen für die Lieferung von Strom';
  const page = [line(0, 0, heading), block(0, 30, left), block(200, 30, right), line(0, 100, heading)];
  expect(textOf(...page)).toBe([heading, left.join('\n'), right.join('\n'), heading].join('\n\n'));
});

test('an address stays together beside details whose lines keep another step', () => {
  const [address, details] = [
    ['Frau Ilse Brandt', 'Amselweg 3', '24103 Kiel'],
    ['Kunde 17', 'Vertrag 4', 'Datum heute', 'Seite 1'],
  ];
  expect(textOf(block(0, 0, address, 17), block(300, 0, details, 12))).toBe(
    `${address.join('\n')}\n\n${details.join('\n')}`,
  );
});

test.each([
  [['die Kündigungs-', 'frist läuft ab'], 'die Kündigungsfrist\nläuft ab'],
  [['die Lohn-', 'und Kirchensteuer'], 'die Lohn-\nund Kirchensteuer'],
  [['die Kfz-', 'Steuer'], 'die Kfz-\nSteuer'],
  [['post@amt-', 'kiel.example'], 'post@amt-\nkiel.example'],
  [['M a h n u n g'], 'Mahnung'],
  [['Stufe 1 2 3 4'], 'Stufe 1 2 3 4'],
])('%j reads %j', (lines, text) => {
  expect(textOf(block(0, 0, lines))).toBe(text);
});

test('words that are printed on top of each other cost work in proportion to their number', () => {
  const looksAt = (count) => {
    let looks = 0;
    const [word] = line(0, 0, 'Wort');
    layOut(Array.from({ length: count }, () => Object.defineProperty({ ...word }, 'x0', { get: () => (looks++, 0) })));
    return looks;
  };
  expect(looksAt(1200) / looksAt(300)).toBeLessThan(5);
});

test('the search for columns gives up on a page of specks', () => {
  let looks = 0;
  const places = fc.sample(fc.noBias(fc.tuple(fc.nat(6000), fc.nat(8000))), { seed: 1, numRuns: 2000 });
  const specks = places.map(([left, top]) =>
    Object.defineProperty(line(left, top, 'Wort')[0], 'text', { get: () => (looks++, 'Wort') }),
  );
  expect(layOut(specks).words).toHaveLength(2000);
  expect(looks).toBeLessThan(100_000);
});

test('wherever words lie, each comes out once and its offsets point to it', () => {
  const places = fc.array(fc.tuple(fc.nat(500), fc.nat(300)), { maxLength: 120 });
  const property = fc.property(places, (list) => {
    const placed = list.flatMap(([left, top], index) => line(left, top, `Wort${index}`));
    const { text, words } = layOut(placed);
    const found = words.map(({ start, end, box }) => `${text.slice(start, end)} ${box}`);
    expect(found.sort()).toEqual(placed.map((word) => `${word.text} ${word.box}`).sort());
  });
  fc.assert(property, { seed: 1 });
});
