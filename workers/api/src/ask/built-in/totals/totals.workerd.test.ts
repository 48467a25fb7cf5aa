import { afterAll, beforeAll, expect, test } from 'vitest';
import { showDate } from '#schema/documents/show-value.ts';
import { borrowInstallation } from '../../../../../../e2e/support/installation-pool.ts';
import { until } from '../../../../../../e2e/support/installation.ts';
import { bankCsv } from '../../../money/bookings/testing/bank-csv.ts';
import { TODAY } from '../../../money/testing/letters.ts';
import { askOf } from '../testing/asking.ts';

let product;
const ids = {};
const ask = (question) => askOf(product, question);

async function bill(name, issuer, date, amount, { due, paidOn, currency = '€' }) {
  const demand = due ? `\n\nBitte überweisen Sie den Betrag bis zum ${due}.` : '';
  const text = `${issuer}\n\nRechnung\nRechnungsnummer: R-7${Object.keys(ids).length}41\nRechnungsdatum: ${date}\n\nGesamtbetrag ${amount} ${currency}${demand}`;
  const { id } = await product.add(`${name}.txt`, text, { title: `Rechnung ${issuer} ${date}` });
  ids[name] = id;
  const fields = { type: 'invoice', issuer, payment: 'open' };
  await product.call(`/api/documents/${id}`, { method: 'PATCH', json: { fields } });
  if (paidOn) await product.call(`/api/documents/${id}/paid`, { method: 'PUT', json: { paid: true, paid_on: paidOn } });
}

beforeAll(async () => {
  product = await borrowInstallation();
  await bill('late', 'Maler Kranich', '20.12.2024', '300,00', { due: '10.01.2025' });
  await bill('undue', 'Gartenbau Moos', '03.03.2025', '40,00', {});
  await bill('today', 'Maler Kranich', '05.05.2025', '7,00', { due: showDate(TODAY, 'de') });
  await bill('old', 'Tischlerei Span', '10.05.2022', '1.111,00', { paidOn: '2025-04-15' });
  await bill('sweep', 'Kaminkehrer Ruß', '20.08.2025', '65,00', { paidOn: '2025-08-25' });
  await bill('dollars', 'Wolkendienst Beere', '01.06.2025', '60,00', { paidOn: '2025-06-03', currency: 'USD' });
  await bill('first', 'Praxis Wolter', '20.02.2024', '80,00', { paidOn: '2024-03-10' });
  await bill('second', 'Praxis Wolter', '22.02.2024', '80,00', { paidOn: '2024-03-20' });
  const rows = [
    ['2024-04-14', 'Praxis Wolter', 'Danke', '-80,00'],
    ['2025-06-30', 'Wolkendienst Beere', 'Danke', '-60,00'],
    ['2025-08-26', 'Markt am Wall', 'Einkauf', '-65,00'],
    ['2025-10-05', 'Mira Sommerfeld', 'Umbuchung Tagesgeld', '-5000,00'],
    ['2025-10-06', 'Markt am Wall', 'Einkauf', '-12,00'],
    ['2025-10-30', 'Fitwerk Studio', 'Beitrag Oktober', '-30,00'],
    ['2025-11-03', 'Fitwerk Studio', 'Rücklastschrift Beitrag Oktober', '30,00'],
  ];
  await product.add('konto.csv', bankCsv(rows));
  await until(async () => (await product.call('/api/money/bookings')).total === rows.length);
});
afterAll(() => product.stop());

test.each([
  ["another party's booking is not the bill's payment", 'im August 2025', 'zusammen 130,00 €'],
  ['nor is one in another currency', 'im Juni 2025', /60,00 \$ und 60,00 €|60,00 € und 60,00 \$/],
  ['a booking stands for one payment', '2024', 'zusammen 160,00 €'],
  ['own transfers and returned debits are not paid', 'im Oktober 2025', ': 12,00 € am'],
  ['an old bill counts when it is paid', 'im April 2025', '1.111,00 €'],
])('%s', async (_, period, sum) => {
  expect((await ask(`Wie viel habe ich ${period} bezahlt?`)).statements[0].text.replaceAll('\u00a0', ' ')).toMatch(sum);
});

const PAID = ['old', 'sweep', 'dollars', 'first', 'second'];
test.each([
  ['Wie viele Rechnungen sind offen?', 'Offen sind 3', ['late', 'undue', 'today']],
  ['How many bills are unpaid?', '3 documents are still open', ['late', 'undue', 'today']],
  ['Wie viele Rechnungen von Kranich sind noch offen?', 'Offen sind 2', ['late', 'today']],
  ['Welche Rechnungen sind nicht bezahlt?', 'Offen sind 3', ['late', 'undue', 'today']],
  ['Wie viele Rechnungen sind überfällig?', 'Überfällig ist 1', ['late']],
  ['Welche Rechnungen aus 2025 sind noch offen?', 'Offen sind 2', ['undue', 'today']],
  ['Wie viele Rechnungen sind noch nicht überfällig?', 'Offen sind 2', ['undue', 'today']],
  ['Wie viele Rechnungen müssen bezahlt werden?', 'Offen sind 3', ['late', 'undue', 'today']],
  ['Welche Rechnungen von Kranich sind überfällig?', 'Überfällig ist 1', ['late']],
  ['Welche Rechnungen von Kranich aus 2025 sind offen?', 'Offen ist 1', ['today']],
  ['offene Rechnungen aus 2024', 'Offen ist 1', ['late']],
  ['Wie viele Rechnungen sind bezahlt?', 'Bezahlt sind 5', PAID],
  ['Welche Rechnungen sind schon bezahlt?', 'Bezahlt sind 5', PAID],
  ['Welche Rechnungen von Wolter sind bereits bezahlt?', 'Bezahlt sind 2', ['first', 'second']],
  ['Wie viele Rechnungen habe ich 2025 bezahlt?', 'Bezahlt sind 3', ['old', 'sweep', 'dollars']],
  ['Welche Rechnungen aus 2025 sind bezahlt?', 'Bezahlt sind 2', ['sweep', 'dollars']],
])('%s', async (question, start, names) => {
  const { answer, cited } = await ask(question);
  expect(answer).toContain(start);
  expect(cited.toSorted()).toEqual(names.map((name) => ids[name]).toSorted());
});

test('overdue is what the list of bills calls so', async () => {
  const { items } = await product.call('/api/money/bills?overdue=only');
  expect(items.map((one) => one.document_id)).toEqual([ids.late]);
  expect((await ask('Was ist überfällig?')).cited).toEqual([ids.late]);
});
