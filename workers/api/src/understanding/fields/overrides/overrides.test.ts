import { describe, expect, test } from 'vitest';
import { boxedPage, invoice, read } from '../testing/pages.ts';

const XML = {
  syntax: 'CII',
  type_code: '380',
  number: '26-114',
  date: '2026-05-05',
  seller: 'Schreinerei Holm GmbH',
  currency: 'EUR',
  gross: '357.00',
  vat_rates: ['19'],
  ibans: [],
  payment_means: [],
};
const RIVALS = 'Gesamt 84,50 EUR\nGesamt 61,20 EUR';

describe('an e-invoice', () => {
  test('gives its values their boxes on the page', () => {
    const { fields, warnings, asked } = read(boxedPage(invoice()), { e_invoice: XML });
    expect(fields.amount).toMatchObject({
      origin: 'embedded',
      confidence: 1,
      evidence: [{ text: '357,00', box: expect.any(Array) }],
    });
    expect([...warnings, ...asked]).toEqual([]);
  });

  test('wins over the page, with a warning that names both values', () => {
    const { values, warnings } = read(boxedPage(invoice()), { e_invoice: { ...XML, gross: '375.00' } });
    expect(values.amount).toBe('375.00');
    expect(warnings).toMatchObject([
      { kind: 'xml_differs', field: 'amount', message: { de: expect.stringMatching(/357,00.*375,00/) } },
    ]);
  });

  test.each([
    [{ seller: 'Inkasso Nordlicht GmbH' }, ['issuer']],
    [{ seller: 'Schreinerei Holm GmbH & Co. KG' }, []],
    [{ currency: 'USD' }, ['currency']],
  ])('with %j warns about %j', (stated, fields) => {
    const { warnings } = read(boxedPage(invoice()), { e_invoice: { ...XML, ...stated } });
    expect(warnings.map(({ field }) => field)).toEqual(fields);
  });

  test('is asked about a date in the far future', () => {
    expect(read('', { e_invoice: { ...XML, date: '2062-05-05' } }).asked).toContain('date');
  });

  test('warns where its total is the net amount of the page', () => {
    const page = boxedPage(invoice({ sums: 'Netto 300,00 €\nMwSt 19 % 57,00 €\nGesamtbetrag 357,00 €' }));
    expect(read(page, { e_invoice: { ...XML, gross: '300.00' } }).warnings).toMatchObject([{ field: 'amount' }]);
  });

  test('with less than nothing to pay is a refund, not a debit', () => {
    const { balance, payment } = read('', { e_invoice: { ...XML, payable: '-43.00', payment_means: ['59'] } }).values;
    expect([balance, payment]).toEqual(['refund', undefined]);
  });

  test.each([
    [{ type_code: '381' }, { type: 'credit_note', balance: 'refund' }],
    [{ gross: '-357.00' }, { type: 'credit_note', amount: '357.00' }],
    [
      { payable: '57.00', payment_means: ['59'] },
      { payable: '57.00', payment: 'debit' },
    ],
    [{ payment_terms: 'Zahlbar innerhalb 30 Tagen netto' }, { due_date: '2026-06-04' }],
  ])('with %j has %j', (stated, expected) => {
    expect(read('', { e_invoice: { ...XML, ...stated } }).values).toMatchObject(expected);
  });
});

describe("a model's proposal", () => {
  test('counts for nothing if it is not on the page', () => {
    const proposals = {
      type: 'contract',
      issuer: 'Erfunden AG',
      amount: '9999.00',
      due_date: '2031-01-01',
      reference: '26-999',
    };
    expect(read(invoice(), { proposals }).fields).toEqual(read(invoice()).fields);
  });

  test('that agrees raises the confidence', () => {
    const confidence = (proposals) => read(invoice({ sums: RIVALS }), { proposals }).fields.amount.confidence;
    expect(confidence({ amount: '84.50' })).toBeGreaterThan(confidence({}));
  });

  test('that disagrees becomes a question with both values', () => {
    const { values, doubts, offered } = read(invoice({ terms: 'Lieferdatum: 28.04.2026' }), {
      proposals: { date: '2026-04-28' },
    });
    expect(values.date).toBe('2026-05-05');
    expect(doubts).toMatchObject([{ field: 'date', reason: 'model_disagrees', fairlySure: false }]);
    expect(offered('date')).toEqual(['2026-05-05', '2026-04-28']);
  });

  test('fills a gap, with its place on the page and a question', () => {
    const { fields, asked } = read(invoice({ head: 'Rechnung vom 05.05.2026\nVorgang zu ab-77' }), {
      proposals: { reference: 'AB-77' },
    });
    expect(fields.reference).toMatchObject({ value: 'AB-77', origin: 'model', evidence: [{ text: 'ab-77' }] });
    expect(asked).toEqual(['reference']);
  });
});

test('a learned place is passed over where its label holds two values', () => {
  const lessons = [{ kind: 'place', field: 'amount', recognized: null, corrected: 'gesamt' }];
  expect(read(invoice({ sums: RIVALS }), { lessons }).asked).toEqual(['amount']);
});

test('a mail that only announces an invoice is a letter from its sender', () => {
  const { values, asked } = read('Betreff: Ihre Rechnung\n\nSie liegt bei.', {
    mail: { sender: 'Ole Petersen', date: '2026-05-06' },
  });
  expect(values).toEqual({ type: 'letter', issuer: 'Ole Petersen', date: '2026-05-06' });
  expect(asked).toEqual([]);
});

test('a mail is not dated by a bill that is still to come', () => {
  const { values } = read('Subject: Your plan\n\nStarts: with your billing date on June 17, 2026', {
    mail: { sender: 'Ole Petersen', date: '2026-05-06' },
  });
  expect(values.date).toBe('2026-05-06');
});

test('a forwarded bill is asked about, with its own issuer first', () => {
  const { offered } = read(`Betreff: WG: Rechnung\n\n${invoice()}`, { mail: { sender: 'Ole Petersen' } });
  expect(offered('issuer')).toEqual(['Schreinerei Holm GmbH', 'Ole Petersen']);
});

test('a mail with a total and no clear type is asked about', () => {
  const { asked } = read('Angebot oder Rechnung\n\nGesamt 84,50 EUR', { mail: { sender: 'Ole Petersen' } });
  expect(asked).toContain('type');
});

test.each([
  ['text', { isScanned: true }, 'Bäckerei Yılmaz GmbH'],
  ['text', { isScanned: true, isConfirmed: true }, 'Backerei Yllmaz GmbH'],
  ['text', { isScanned: false }, 'Backerei Yllmaz GmbH'],
  ['ocr', { isScanned: true }, 'Backerei Yllmaz GmbH'],
])("a page of %s and the archive's spelling from %j give %s", (source, known, wanted) => {
  const page = boxedPage(invoice({ issuer: 'Bäckerei Yılmaz GmbH' }), { source });
  expect(read(page, { knownIssuer: { name: 'Backerei Yllmaz GmbH', ...known } }).values.issuer).toBe(wanted);
});
