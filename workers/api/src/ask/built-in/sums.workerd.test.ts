import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { borrowInstallation } from '../../../../../e2e/support/installation-pool.ts';
import { until } from '../../../../../e2e/support/installation.ts';
import { bankCsv } from '../../money/bookings/testing/bank-csv.ts';
import { demandText } from '../../money/testing/letters.ts';
import { askOf } from './testing/asking.ts';

let product;
const correct = (id, fields) => product.call(`/api/documents/${id}`, { method: 'PATCH', json: { fields } });
const ask = (question, more) => askOf(product, question, more);

async function bill(issuer, date, amount, payment) {
  const text = `${issuer}\n\nRechnung\nRechnungsdatum: ${date}\n\nGesamtbetrag ${amount} €`;
  const { id } = await product.add(`${date}.txt`, text, { title: `Rechnung ${issuer} ${date}` });
  await correct(id, { type: 'invoice', issuer, payment });
  return id;
}

let spring, autumn, earlier, later, painter;
beforeAll(async () => {
  product = await borrowInstallation();
  autumn = await bill('Stadtwerke Aue', '01.10.2025', '50,50', 'open');
  spring = await bill('Stadtwerke Aue', '01.03.2025', '100,00', 'paid');
  later = await bill('Stadtwerke Aue', '01.02.2026', '7,00', 'paid');
  earlier = await bill('Stadtwerke Aue', '01.03.2024', '70,00', 'paid');
  painter = await bill('Maler Kranich', '05.05.2025', '300,00', 'open');
});
afterAll(() => product.stop());

test.each([
  ['Was hat mich Stadtwerke Aue 2025 insgesamt gekostet?', '150,50'],
  ['summe stadtwerke 2025', '150,50'],
  ['Ausgaben für die Stadtwerke vor 2026', '220,50'],
  ['Summe Stadtwerke 2024 und 2026', '77,00'],
  ['Summe Stadtwerke im ersten Halbjahr 2025', '100,00'],
  ['Wie viel zahlte ich 2025 an die Stadtwerke?', '100,00'],
  ['Wie viel habe ich 2025 ausgegeben?', '450,50'],
  ['Was ist noch offen?', '350,50'],
])('"%s" comes to %s €', async (question, sum) => {
  expect((await ask(question)).statements[0].text).toContain(sum);
});

test('a sum is the one that the page of spending shows', async () => {
  const { currencies } = await product.call('/api/money/spending?year=2025');
  const { amount } = currencies[0].issuers.find(({ issuer }) => issuer === 'Stadtwerke Aue');
  expect((await ask('Summe Stadtwerke 2025')).answer).toContain(`ergeben zusammen ${amount.replace('.', ',')} €`);
});

test('a sum cites every bill counted, and follow-ups change its year or issuer', async () => {
  const first = await ask('Wie viel habe ich 2025 für die Stadtwerke ausgegeben?');
  expect(first.cited).toEqual([spring, autumn]);

  const again = (question) => ask(question, { conversation_id: first.conversation_id });
  expect((await again('und an den Maler Kranich?')).cited).toEqual([painter]);
  expect(await again('und 2024?')).toMatchObject({
    answered: false,
    answer: expect.stringContaining('keine passenden Belege'),
  });
  expect((await again('und an die Stadtwerke?')).cited).toEqual([earlier]);
});

test('it says how a question was understood, and takes a correction', async () => {
  const period = [{ from: '2025-01-01', to: '2025-12-31' }];
  const question = 'Summe Stadtwerke 2025';
  expect((await ask(question)).reading).toMatchObject({ asks: 'billed', about: 'Stadtwerke Aue', period });
  const paid = await ask(question, { correction: { asks: 'paid' } });
  expect([paid.cited, paid.answer]).toEqual([[spring], expect.stringContaining('1 Beleg, der noch offen ist')]);
  expect((await ask(question, { correction: { asks: 'billed', period: [] } })).answer).toContain('227,50 €');
});

test('papers are counted', async () => {
  expect((await ask('How many invoices from Stadtwerke are there?')).cited).toEqual([later, autumn, spring, earlier]);
});

test('"letzte" goes by the date on the paper, not by the order of arrival', async () => {
  expect((await ask('Wie hoch war die letzte Rechnung der Stadtwerke?')).cited[0]).toBe(later);
});

test('one of several bills is never the sure answer', async () => {
  expect((await ask('Wie hoch ist die Rechnung der Stadtwerke?')).confidence).toBeLessThan(0.8);
});

test('a question can be limited to chosen documents', async () => {
  expect((await ask('Wie hoch ist der Gesamtbetrag?', { document_ids: [earlier] })).answer).toContain('70,00 €');
  expect((await ask('Was ist noch offen?', { document_ids: [painter] })).cited).toEqual([painter]);
});

test('a corrected total is the answer, and is marked as entered', async () => {
  await correct(painter, { amount: '330,00' });
  expect((await ask('Was hat der Maler gekostet?')).answer).toContain('330,00 € (von Ihnen eingetragen)');
});

test('a declined question still gets suggestions, and each has an answer', async () => {
  const { answered, suggestions } = await ask('Wo blüht der Enzian?');
  expect([answered, suggestions.length >= 3]).toEqual([false, true]);
  for (const suggestion of suggestions) expect([suggestion, (await ask(suggestion)).answered]).toContain(true);
});

describe('with bills to transfer and a bank export', () => {
  let glazier, roofer;
  beforeAll(async () => {
    const add = async (issuer, number, total) =>
      (await product.add(`${number}.txt`, demandText({ issuer, number, total, daysAgo: 2 }))).id;
    glazier = await add('Glaserei Wendelin GmbH', 'G-4471', '238,00 €');
    roofer = await add('Dachbau Holm KG', 'D-9902', '952,00 €');
    const rows = [
      ['2025-11-04', 'Markt am Wall', 'Einkauf', '-20,10'],
      ['2025-12-02', 'Markt am Wall', 'Einkauf', '-31,20'],
      ['2025-12-19', 'Markt am Wall', 'Einkauf', '-12,05'],
      ['2025-12-20', 'Maler Kranich', 'Rechnung vom 05.05.2025', '-330,00'],
    ];
    await product.add('konto.csv', bankCsv(rows));
    await until(async () => (await product.call('/api/money/bookings')).total === rows.length);
  });

  test('a conversation stays on its paper', async () => {
    const { conversation_id } = await ask('Was kostet die Glaserei?');
    for (const question of [
      'Wann ist sie fällig?',
      'Wie lautet die IBAN?',
      'Wie lautet die Rechnungsnummer?',
      'Ist sie noch offen?',
    ])
      expect([question, (await ask(question, { conversation_id })).cited]).toEqual([question, [glazier]]);
    expect((await ask('Wie lautet die Kundennummer?', { conversation_id })).answered).toBe(false);
    expect((await ask('Und was kostet Dachbau Holm?', { conversation_id })).cited).toEqual([roofer]);
  });

  test('a conversation leaves its paper for another that is named, also if that one is not found', async () => {
    const after = async (...questions) => {
      const { conversation_id } = await ask('Was kostet die Glaserei?');
      let reply;
      for (const question of questions) reply = await ask(question, { conversation_id });
      return reply.cited;
    };
    expect(await after('Wie viel ist noch offen?')).toEqual([glazier]);
    expect(await after('Und Dachbau Holm, wann ist die fällig?')).toEqual([roofer]);
    expect(await after('Was kostet der Tierarzt?', 'Wie lautet die IBAN?')).not.toContain(glazier);
  });

  test("a supplier's IBAN is not the household's", async () => {
    expect((await ask('Wie lautet meine IBAN?')).answer).not.toContain('4718');
  });

  test('bookings are added up, and each is cited at its row', async () => {
    const { answer, sources_metadata: sources } = await ask(
      'wieviel hab ich im dezember 2025 beim markt am wall bezahlt',
    );
    expect(answer).toContain('zusammen 43,25 €');
    expect(sources.map(({ quote }) => /\d+,\d\d/.exec(quote)[0])).toEqual(['31,20', '12,05']);
  });

  test('the day of a payment comes from the bank', async () => {
    expect((await ask('wann hab ich kranich bezahlt')).answer).toContain('20.12.2025');
  });

  test('two things are added up, and that is not called sure', async () => {
    const { answer, confidence } = await ask('Was kosten Glaserei und Dachbau zusammen?');
    expect([answer, confidence < 0.8]).toEqual([expect.stringContaining('1.190,00 €'), true]);
  });

  test('the next step is what is left to pay, and goes once it is paid', async () => {
    const steps = async () => (await ask('Wie lautet die IBAN der Glaserei?')).next_steps;
    expect(await steps()).toMatchObject([{ document_id: glazier, text: expect.stringContaining('238,00') }]);
    await product.call(`/api/documents/${glazier}/paid`, { method: 'PUT', json: { paid: true } });
    expect(await steps()).toEqual([]);
  });

  test('what is coming up is what the list of tasks has', async () => {
    expect((await ask('Welche Fristen stehen an?')).cited).toEqual([roofer]);
  });
});
