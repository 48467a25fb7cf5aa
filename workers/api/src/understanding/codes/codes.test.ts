import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { giroCodeFor } from '../deadlines/giro-code.ts';
import { boxedPage, flowPage, invoice, read, tillRoll } from '../fields/testing/pages.ts';
import { paymentCodesOf, tillCodesOf } from './index.ts';

const [OURS, SECOND, THIEFS] = ['DE02120300000000202051', 'DE50210500009911223344', 'DE81999999990004471820'];
const PAY = 'Bitte überweisen Sie den Betrag bis zum 19.05.2026.';

const giro = ({ name = 'Schreinerei Holm GmbH', iban = OURS, sum = 'EUR357', purpose = 'RE 26-114' } = {}) =>
  ['BCD', '002', '1', 'SCT', '', name, iban, sum, '', '', purpose].join('\r\n');
const withCodes = (page, ...texts) => ({ ...page, codes: texts.map((text) => ({ text, box: [0, 0, 1, 1] })) });
const bill = (parts) => invoice({ terms: `${PAY}\nIBAN ${OURS}`, ...parts });

function paid(page, ...codes) {
  const result = read(withCodes(typeof page === 'string' ? flowPage(page) : page, ...codes));
  return { ...result, ...giroCodeFor(result), warned: result.warnings.map(({ kind, field }) => `${kind} ${field}`) };
}

describe('a GiroCode', () => {
  test('that agrees with the print gives its reference', () => {
    const { code, warned, asked } = paid(bill(), giro({ name: 'SCHREINEREI HOLM' }));
    expect(code).toMatchObject({ name: 'Schreinerei Holm GmbH', iban: OURS, amount: '357.00', purpose: 'RE 26-114' });
    expect([warned, asked]).toEqual([[], []]);
  });

  test('mends what OCR has misread', () => {
    const text = bill({ sums: 'Gesamtbetrag 857,00 €', terms: `${PAY}\nIBAN DE02120300000000282051` });
    const { code, warned, values } = paid(boxedPage(text, { source: 'ocr', faint: ['857,00'] }), giro());
    expect([code?.iban, code?.amount, values.amount, warned]).toEqual([OURS, '357.00', '357.00', []]);
  });

  test.each([
    ['the second of two accounts', { terms: `${PAY}\nIBAN ${SECOND}\nIBAN ${OURS}` }, {}, { iban: OURS }],
    ['another holder of the printed account', {}, { name: 'Nordfactor AG' }, { name: 'Nordfactor AG' }],
    ['no sum', {}, { sum: '' }, { amount: '357.00' }],
    [
      'the rest after a deposit',
      { sums: 'Gesamtbetrag 357,00 €\nAnzahlung 300,00 €\nNoch zu zahlen 57,00 €' },
      { sum: 'EUR57.00' },
      { amount: '57.00' },
    ],
    [
      'the sum with Skonto',
      { terms: `${PAY} Bei Zahlung bis zum 12.05.2026 gewähren wir 2 % Skonto, also 349,86 €.\nIBAN ${OURS}` },
      { sum: 'EUR349.86' },
      { amount: '357.00' },
    ],
  ])('with %s is no contradiction', (_, parts, inCode, wanted) => {
    expect(paid(bill(parts), giro(inCode))).toMatchObject({ code: wanted, warned: [] });
  });

  test.each([
    ['another account', {}, [{ iban: THIEFS }], 'iban'],
    ['a second code for another account', {}, [{}, { iban: THIEFS }], 'iban'],
    [
      'another account than a misprinted one',
      { terms: `${PAY}\nIBAN DE02120300000000282051` },
      [{ iban: THIEFS }],
      'iban',
    ],
    ['a stranger, where no account is printed', { terms: PAY }, [{ name: 'Max Fremd', iban: THIEFS }], 'iban'],
    [
      'an account that is closed',
      { terms: `${PAY}\nIBAN ${OURS}\nBitte nutzen Sie nicht mehr unsere alte IBAN ${SECOND}.` },
      [{ iban: SECOND }],
      'iban',
    ],
    ['another sum', {}, [{ sum: 'EUR3570' }], 'payable'],
    [
      'the total despite a deposit',
      { sums: 'Gesamtbetrag 357,00 €\nAnzahlung 300,00 €\nNoch zu zahlen 57,00 €' },
      [{}],
      'payable',
    ],
    [
      'another reference',
      { terms: `${PAY}\nIBAN ${OURS}\nVerwendungszweck: 880412` },
      [{ purpose: '990077' }],
      'payment_reference',
    ],
  ])('with %s is warned of, and holds our own code back', (_, parts, inCodes, field) => {
    const { code, warned, values } = paid(bill(parts), ...inCodes.map(giro));
    expect([code, warned]).toEqual([null, [`code_differs ${field}`]]);
    expect([OURS, undefined]).toContain(values.iban);
  });

  test('for another account is named in the warning, and the printed one is offered first', () => {
    const { warnings, offered } = paid(bill(), giro({ iban: THIEFS }));
    expect(warnings[0].message.de).toMatch(/DE02 1203.*QR-Code aber DE81 9999/);
    expect(offered('iban')).toEqual([OURS, THIEFS]);
  });

  test('whose account is not printed gives a proposal to confirm', () => {
    expect(paid(bill({ terms: PAY }), giro())).toMatchObject({
      code: null,
      proposal: { iban: OURS, unconfirmed: ['iban'] },
      warned: [],
    });
  });

  test('makes no debt of a bill that is debited', () => {
    const text = bill({ terms: `Der Betrag wird am 19.05.2026 von Ihrem Konto abgebucht.\nIBAN ${OURS}` });
    expect(paid(text, giro())).toMatchObject({ obstacle: 'nothing_to_pay', warned: [] });
  });
});

const SWISS = `SPC\n0200\n1\nCH5631999000000471125\nS\nVelohaus Amrein AG\nSeeweg\n4\n3005\nBern\nCH${'\n'.repeat(8)}1284.35\nCHF${'\n'.repeat(8)}QRR\n000000000000000000002604176\n\nEPD\n//S1/10/26\\/417/11/260512/40/0:30`;

test('a QR-bill gives a bill by itself', () => {
  expect(paid('Receipt\n\nAcceptance point', SWISS).values).toMatchObject({
    type: 'invoice',
    iban: 'CH5631999000000471125',
    amount: '1284.35',
    currency: 'CHF',
    reference: '26/417',
    date: '2026-05-12',
    payment_reference: '000000000000000000002604176',
  });
});

describe("a till's code", () => {
  const till = (kind = 'Beleg', gross = '4.05_3.00_0.00_0.00_0.00') =>
    `V0;K-1;Kassenbeleg-V1;${kind}^${gross}^7.05:Bar;13;441;2026-06-01T22:29:48.000Z;2026-06-01T22:29:49.000Z;ecdsa-plain-SHA384;unixTime;c2ln;a2V5`;
  const roll = (sum, day = '') => tillRoll(`Hofladen Ahlers\nKassenbon\nSUMME EUR   ${sum}\nBar   ${sum}\n${day}`);

  test('gives the total, and the day in Germany', () => {
    const { values, asked, warned } = paid(roll(''), till());
    expect(values).toMatchObject({ type: 'receipt', amount: '7.05', currency: 'EUR', date: '2026-06-02' });
    expect([asked.filter((field) => field !== 'issuer'), warned]).toEqual([[], []]);
  });

  test('goes before the print, and says so', () => {
    expect(paid(roll('70,50'), till())).toMatchObject({ values: { amount: '7.05' }, warned: ['code_differs amount'] });
  });

  test.each([
    ['in training', roll('70,50'), [till('AVTraining')], '70.50'],
    ['beside another', roll('70,50'), [till(), till('Beleg', '1.00_0.00_0.00_0.00_0.00')], '70.50'],
    ['for a deposit on a bill', bill(), [till()], '357.00'],
  ])('counts for nothing %s', (_, page, codes, amount) => {
    expect(paid(page, ...codes)).toMatchObject({ values: { amount }, warned: [] });
  });

  test('or any other that is damaged gives well-formed values or none', () => {
    const damaged = fc
      .tuple(fc.constantFrom(giro(), SWISS, till()), fc.nat(220), fc.nat(9), fc.string({ maxLength: 4 }))
      .map(([text, at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
    fc.assert(
      fc.property(damaged, (text) => {
        const pages = [withCodes(flowPage(''), text)];
        for (const { iban, amount = '1.00' } of paymentCodesOf(pages))
          expect(`${iban} ${amount}`).toMatch(new RegExp(`^(?:${OURS}|CH5631999000000471125) \\d+\\.\\d\\d$`));
        for (const { cents } of tillCodesOf(pages)) expect(Number.isSafeInteger(cents)).toBe(true);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
