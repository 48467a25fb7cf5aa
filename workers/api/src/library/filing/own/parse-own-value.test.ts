import fc from 'fast-check';
import { expect, test } from 'vitest';
import { showOwnValue } from '#schema/documents/own-values.ts';
import { parseOwnValue } from './parse-own-value.ts';

const parse = (kind, typed, language = 'de') => parseOwnValue(typed, { kind, choices: ['Küche'] }, language);

test.each([
  ['date', '3. März 2027', '2027-03-03'],
  ['date', '31.02.2027', undefined],
  ['money', '1.249,9 €', '1249.90 EUR'],
  ['money', 'USD12.50', '12.50 USD'],
  ['money', '49', '49.00'],
  ['money', 'viel', undefined],
  ['number', '1.234.567,5', '1234567.5'],
  ['number', '−1,234', '-1.234'],
  ['number', '12.500', undefined],
  ['number', 12.501, '12.501'],
  ['number', '1.234.5', undefined],
  ['number', '12 kWh', undefined],
  ['choice', 'küche', 'Küche'],
  ['choice', 'Bad', undefined],
  ['yes_no', 'Ja', 'yes'],
  ['yes_no', false, 'no'],
  ['yes_no', 'vielleicht', undefined],
])('%s: %s is stored as %s', (kind, typed, stored) => expect(parse(kind, typed)).toBe(stored));

test('a value is accepted as it is shown', () => {
  const thousandths = fc.integer().map((count) => ({ kind: 'number', value: String(count / 1000) }));
  const sums = fc
    .tuple(fc.integer(), fc.constantFrom('', ' EUR', ' CHF', ' GBP'))
    .map(([cents, currency]) => ({ kind: 'money', value: (cents / 100).toFixed(2) + currency }));
  fc.assert(
    fc.property(fc.oneof(thousandths, sums), fc.constantFrom('de', 'en'), (own, language) => {
      expect(parse(own.kind, showOwnValue(own, language), language)).toBe(own.value);
    }),
    { seed: 1 },
  );
});
