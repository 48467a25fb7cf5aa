import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ciiInvoice, ublInvoice, zugferd1Invoice } from '../testing/make-invoice.ts';
import { filesOf, readFlow, refusalOf, textOf, toBytes } from '../testing/read-flow.ts';
import { parseInvoice, summarize } from './index.ts';
import { toAmount } from './values.ts';

const parse = (xml) => {
  const invoice = parseInvoice(toBytes(xml));
  return invoice && summarize(invoice);
};

const STATED = {
  type_code: '380',
  number: 'R-2026-031',
  date: '2026-03-03',
  due_date: '2026-03-17',
  seller: 'Gartenbau Löwe',
  buyer: 'Ida Brandt',
  customer_number: 'K-77',
  currency: 'EUR',
  net: '1000.00',
  vat: '190.00',
  vat_rates: ['19'],
  gross: '1190.00',
  prepaid: '200.00',
  payable: '990.00',
  ibans: ['DE89370400440532013000'],
  payment_means: ['58'],
  payment_terms: '2 % Skonto bei Zahlung innerhalb von 7 Tagen',
};

const SHOWN = `Gartenbau Löwe
Am Hang 3
01067 Dresden

Rechnungsempfänger
Ida Brandt

Rechnung
Rechnungsnummer\tR-2026-031
Rechnungsdatum\t03.03.2026
Kundennummer\tK-77

Pos.\tBezeichnung\tMenge\tEinzelpreis\tUSt.\tNetto
1\tHecke schneiden\t2,5 Std.\t400,00 EUR\t19 %\t1.000,00 EUR
\tNord- & Südseite

Nettobetrag\t1.000,00 EUR
USt. 19 % auf 1.000,00 EUR\t190,00 EUR
Umsatzsteuer\t190,00 EUR
Gesamtbetrag\t1.190,00 EUR
Bereits gezahlt\t200,00 EUR
Zahlbetrag\t990,00 EUR

Fällig am\t17.03.2026
Zahlungsart\tSEPA-Überweisung
IBAN\tDE89 3704 0044 0532 0130 00
2 % Skonto bei Zahlung innerhalb von 7 Tagen

Anlage\tStunden.csv`;

describe.each([
  ['CII', 'CII', ciiInvoice()],
  ['CII with other prefixes', 'CII', ciiInvoice('ns2:')],
  ['CII without prefixes', 'CII', ciiInvoice('')],
  ['ZUGFeRD 1', 'ZUGFeRD1', zugferd1Invoice()],
  ['UBL', 'UBL', ublInvoice()],
  ['UBL in UTF-16', 'UBL', Buffer.from(`\ufeff${ublInvoice()}`, 'utf16le')],
  [
    'UBL in an envelope',
    'UBL',
    `<StandardBusinessDocument xmlns="urn:x"><Header/>${ublInvoice()}</StandardBusinessDocument>`,
  ],
])('an invoice in %s', (_, syntax, xml) => {
  test('states its values', () => {
    expect(parse(xml)).toEqual({ ...STATED, syntax });
  });

  test('is shown as an invoice, with its attachment as a child', async () => {
    const { text, e_invoice, children } = await readFlow(xml);
    expect([text, e_invoice.gross]).toEqual([SHOWN, '1190.00']);
    expect(await filesOf(children)).toEqual({ 'Stunden.csv': 'Tag;Stunden\n02.03.2026;2,5\n' });
  });
});

test('a UBL credit note is one without a type code too', async () => {
  const xml = ublInvoice().replaceAll('InvoicedQuantity', 'CreditedQuantity').replaceAll(':Invoice', ':CreditNote');
  expect(parse(xml).type_code).toBe('381');
  expect(await textOf(xml)).toBe(SHOWN.replace('Rechnung\n', 'Gutschrift\n'));
});

test("the account that a direct debit is taken from is not the seller's", async () => {
  const xml = ciiInvoice().replaceAll('PayeePartyCreditor', 'PayerPartyDebtor').replace('>58<', '>59<');
  expect(parse(xml)).toMatchObject({ ibans: [], payment_means: ['59'] });
  expect(await textOf(xml)).toContain('SEPA-Lastschrift\nAbbuchung von Ihrem Konto\tDE89');
});

test('the date of a discount is not the due date', () => {
  const discount =
    '<SpecifiedTradePaymentTerms><DueDateDateTime>20260310</DueDateDateTime><ApplicableTradePaymentDiscountTerms/></SpecifiedTradePaymentTerms>';
  expect(parse(ciiInvoice('').replace('<SpecifiedTradePaymentTerms>', `${discount}$&`)).due_date).toBe('2026-03-17');
});

test('values that are not valid are shown as they stand, and are not stated', async () => {
  const xml = ciiInvoice().replace('20260303', '20260230').replace('1190.00', '1,190');
  expect(parse(xml)).toMatchObject({ date: undefined, gross: undefined, net: '1000.00' });
  expect(await textOf(xml)).toMatch(/Rechnungsdatum\t20260230[^]*Gesamtbetrag\t1,190 EUR/);
});

test('a broken attachment does not keep the invoice from being read', async () => {
  const { children, e_invoice } = await readFlow(ublInvoice().replace('Stunden.csv">', '$&%'));
  expect(e_invoice.number).toBe('R-2026-031');
  expect(await refusalOf(children[0].bytes)).toMatch(/base64/);
});

test.each([
  ['an order', ciiInvoice().replaceAll('CrossIndustryInvoice', 'SCRDMCCBDACIOMessageStructure')],
  ['XML that only has the name', '<Invoice><ID>1</ID></Invoice>'],
  ['half an invoice', ublInvoice().slice(0, 900)],
  ['text', 'Rechnung'],
])('%s is no e-invoice', (_, xml) => {
  expect(parse(xml)).toBeNull();
});

test.each([
  ['-8.79', '-8.79'],
  ['+007.5', '7.50'],
  ['.5', '0.50'],
  ['12,50', '12.50'],
  ['0.995', '1.00'],
  ['-0.001', '0.00'],
  ['1e3', undefined],
  ['', undefined],
])('the amount %j is %j', (written, amount) => {
  expect(toAmount(written)).toBe(amount);
});

test('amounts keep every cent, however large they are', () => {
  const property = fc.property(fc.bigInt(0n, 10n ** 18n), fc.nat(99), (euros, cents) => {
    const amount = `${euros}.${String(cents).padStart(2, '0')}`;
    expect(toAmount(`${amount}49`)).toBe(amount);
  });
  fc.assert(property, { seed: 1 });
});
