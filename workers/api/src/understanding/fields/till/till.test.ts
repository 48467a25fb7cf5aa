import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { read, tillRoll } from '../testing/pages.ts';

const ITEMS = 'Brot            2,14 B\nSeife           3,57 A';
const PAID = 'Summe           5,71\nBar            10,00\nRückgeld        4,29';
const TABLE = 'MwSt     Netto   MwSt  Brutto\nA 19%    3,00    0,57  3,57\nB 7%     2,00    0,14  2,14';

const receipt = ({ head = 'Kornblume', items = ITEMS, paid = PAID, table = TABLE, foot = '' } = {}) =>
  tillRoll(`${head}\nGerberstr. 5\n07743 Jena\n\n${items}\n${paid}\n\n${table}\n04.05.2026 10:12 Kasse 2\n${foot}`);

/** The first line in type of twice the size. */
function withLogo(page) {
  const end = page.text.indexOf('\n');
  const words = page.words.map(({ box: [left, top, right, bottom], ...word }) => ({
    ...word,
    box: word.end <= end ? [left, 0, 2 * right, 1.6 / 30] : [left, top + 1 / 30, right, bottom + 1 / 30],
  }));
  return { ...page, words };
}

describe('the shop', () => {
  test.each([
    ['44x PENNY -MARKT *xx', 'PENNY'],
    ['R E W E', 'REWE'],
    ['Wir lieben Lebensmittel\nEDEKA Brandhorst', 'EDEKA'],
    ['Netto\nMarken-Discount', 'Netto Marken-Discount'],
    ['dm-drogerie markt', 'dm'],
    ['OBI\nBau- und Gartenmarkt', 'OBI'],
  ])('%j is the chain %s', (head, name) => {
    const { values, asked } = read(receipt({ head }));
    expect([values.issuer, asked]).toEqual([name, []]);
  });

  test.each(['Thalia Apotheke', 'Bäckerei Müller', 'Physio Rossmann', 'Blumen im Kaufland'])(
    '%s is no chain',
    (head) => {
      expect(read(receipt({ head })).values.issuer).toBe(head);
    },
  );

  test("a chain's name on an item is not the shop", () => {
    expect(read(receipt({ items: ITEMS.replace('Brot  ', 'Tchibo') })).values.issuer).toBe('Kornblume');
  });

  test.each([
    ['Wendeler\nBau- und Gartenmarkt', 'Wendeler'],
    ['Elektro Kuhnert\nHausgeräte GmbH', 'Elektro Kuhnert Hausgeräte GmbH'],
    ['Sport Reinke\nAlles für draußen', 'Sport Reinke'],
  ])('%j is named by its logo', (head, name) => {
    const { values, asked } = read(withLogo(receipt({ head })));
    expect([values.issuer, asked]).toEqual([name, []]);
  });

  test.each(['Bau- und Gartenmarkt', 'Hausgeräte GmbH', 'Qualität seit 1921'])('%s alone is asked about', (head) => {
    const { values, asked } = read(receipt({ head }));
    expect([values.issuer, asked]).toEqual([undefined, ['issuer']]);
  });
});

describe('the table of VAT', () => {
  const euros = (cents) => (cents / 100).toFixed(2).replace('.', ',');

  test('is read whichever columns it has, in any order', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 100, max: 40_000 }),
        fc.integer({ min: 100, max: 40_000 }),
        fc.shuffledSubarray([0, 1, 2], { minLength: 2 }),
        (full, reduced, columns) => {
          const [a, b] = [Math.round((full * 19) / 119), Math.round((reduced * 7) / 107)];
          const row = (gross, vat) => columns.map((column) => euros([gross - vat, vat, gross][column])).join('   ');
          const { values } = read(
            receipt({
              items: `Seife   ${euros(full)} A\nBrot   ${euros(reduced)} B`,
              paid: `Summe   ${euros(full + reduced)}\ngirocard   ${euros(full + reduced)}`,
              table: `A 19%   ${row(full, a)}\nB 7%   ${row(reduced, b)}`,
            }),
          );
          expect([values.vat, values.vat_rates]).toEqual([((a + b) / 100).toFixed(2), '7;19']);
        },
      ),
      { seed: 19, numRuns: 40 },
    ));

  test('gives the whole tax or none, when one row is illegible', () => {
    const withRow = (row) => read(receipt({ table: `A 19%    3,00    0,57  3,57\nB 7%     ${row}` })).values.vat;
    expect([withRow('2,00    9,14  2,74'), withRow('8,00    9,14  2,74')]).toEqual(['0.71', undefined]);
  });
});

describe('the total', () => {
  test('follows from two sums that agree, though its own row is illegible', () => {
    const { values, asked } = read(receipt({ paid: 'Swmnc   ,7|\nBar   10,00\nRückgeld   4,29' }));
    expect(values.amount).toBe('5.71');
    expect(asked).not.toContain('amount');
  });

  test('is asked about with all that the arithmetic gives, where the sums differ', () => {
    const paid = 'Summe   5,11\nBar   10,00\nRückgeld   4,20';
    const { offered } = read(receipt({ items: ITEMS.replace('2,14', '2,44'), paid }));
    expect(offered('amount').toSorted()).toEqual(['5.11', '5.71', '5.80', '6.01']);
  });
});
