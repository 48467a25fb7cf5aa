import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findAmounts, formatCents, toCents } from './index.ts';
import { cents, SEEDED } from './testing/arbitraries.ts';

const found = (text) => findAmounts(text).map(({ value, currency }) => [value, currency?.code].join(' ').trim());

test.each([
  ['1.234,56 €', ['1234.56 EUR']],
  ['EUR 1,234.56', ['1234.56 EUR']],
  ["CHF 1'234.50", ['1234.50 CHF']],
  ['CHF 1´234.50', ['1234.50 CHF']],
  ['EUR 1,2 Mio.', []],
  ['1 234,56 zł', ['1234.56 PLN']],
  ['Rs. 1,23,456.00', ['123456.00 INR']],
  ['12,- EUR', ['12.00 EUR']],
  ['Fr. 80.–', ['80.00 CHF']],
  ['2.226 Euro', ['2226.00 EUR']],
  ['12,5 €', ['12.50 EUR']],
  ['RM9.90', ['9.90 MYR']],
  ['Rabatt 12,50-', ['-12.50']],
  ['-$5.00', ['-5.00 USD']],
  ['€ -5,00', ['-5.00 EUR']],
  ['10,00-20,00', ['10.00', '20.00']],
  ['2 € 10,00', ['10.00 EUR']],
  ['10,00 € 2 20,00 €', ['10.00 EUR', '20.00 EUR']],
  ['1 100.00', ['100.00']],
  ['1,799 € je Liter, zusammen 53,97 €', ['53.97 EUR']],
  ['19,00 % von 2,50 kg am 12.03.2026 um 14.30 Uhr, Nr. 4711', []],
])('%s', (text, amounts) => {
  expect(found(text)).toEqual(amounts);
});

test('any amount is found as any country prints it', () => {
  const formats = ['de-DE', 'en-US', 'en-IN', 'de-CH', 'fr-FR', 'nl-NL'].map(
    (locale) => new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' }),
  );
  fc.assert(
    fc.property(cents, fc.constantFrom(...formats), (amount, format) => {
      const value = formatCents(amount);
      expect(found(`Summe: ${format.format(value)} netto`)).toEqual([`${value} EUR`]);
    }),
    SEEDED,
  );
});

test('cents survive their stored form', () => {
  fc.assert(
    fc.property(cents, (amount) => {
      expect(toCents(formatCents(amount))).toBe(amount);
    }),
    SEEDED,
  );
});

test.each([
  ['1.005', 101],
  ['-1.004', -100],
  ['7', 700],
])('%s is %i cents', (amount, expected) => {
  expect(toCents(amount)).toBe(expected);
});
