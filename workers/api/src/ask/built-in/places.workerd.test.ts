import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { borrowInstallation } from '../../../../../e2e/support/installation-pool.ts';
import { askOf } from './testing/asking.ts';
import { PAPERS } from './testing/papers.ts';

let product;
const ids = {};
const ask = (question, more) => askOf(product, question, more);

async function converse(questions) {
  let reply;
  for (const question of questions) reply = await ask(question, { conversation_id: reply?.conversation_id });
  return reply;
}

beforeAll(async () => {
  product = await borrowInstallation();
  for (const { id, title, text } of PAPERS) ids[id] = (await product.add(`${id}.txt`, text, { title })).id;
});
afterAll(() => product.stop());

test.each([
  ['Wie hoch ist die Kaltmiete?', '690,00'],
  [
    'wie hoch ist eigentlich die kaution',
    'Laut „Mietvertrag Birkenhof“, § 2: Die Mieterin leistet eine Sicherheit von 2.070,00 €',
  ],
  ['How much is the deposit?', '2.070,00'],
  ['Gasverbrauch 2023', '14.220 kWh'],
  ['Wie hoch ist der aktuelle Abschlag?', '119,00'],
  ['When does the engineer come?', '18 Mar'],
  ['Wie lange gilt eine Baugenehmigung?', 'binnen vier Jahren'],
  ['Wie hoch darf ein Zaun ohne Genehmigung sein?', 'Zäune bis zu 2 m Höhe'],
  ['kündigungsfrist wohnung', 'drei Monaten'],
  ['Wen rufe ich bei einer Störung an?', '0431 8842 607'],
  ['Was regelt § 58?', 'Genehmigung'],
  ['bis wann ging der einspruch gegen den steuerbescheid', '10.04.2025'],
  ['um wieviel ist die autoversicherung teurer geworden', '47,80 € mehr'],
])('"%s" is answered with "%s"', async (question, fact) => {
  expect((await ask(question)).answer).toContain(fact);
});

test.each([
  'Was kostet die Sauna laut Mietvertrag?',
  'Wie lautet die Zählernummer beim Gas?',
  'Wie hoch ist die Kfz-Steuer?',
  'Wann läuft mein Reisepass ab?',
  'Who won the match?',
  '?',
])('the papers do not say: %s', async (question) => {
  expect(await ask(question)).toMatchObject({ answered: false, sources: [] });
});

test('of a table, the cell is cited that its row and column name', async () => {
  const { answer, sources_metadata: sources } = await ask('Was kostet die Teilkasko künftig?');
  expect([answer, sources[0].quote]).toEqual([expect.stringContaining('neu 139,70 € (bisher 126,60 €)'), '139,70 €']);
});

test.each([
  ['Einkommensteuerbescheid', 'tax'],
  ['Spendenquittung', 'donation'],
  ['Autoversicherung', 'car'],
])('the search finds a paper by what it is: %s', async (words, id) => {
  expect((await product.call(`/api/documents?q=${words}`)).items.map((item) => item.id)).toEqual([ids[id]]);
});

test.each([
  [['Gasverbrauch 2024', 'und 2023?'], '14.220'],
  [['Gasverbrauch 2024', 'und 2023?', 'und der Abschlag?'], '131,00'],
  [['Wie hoch ist die Kaution?', 'Darf ich sie in Raten zahlen?'], 'drei Raten'],
  [['Gasverbrauch 2023', 'Was kostet die Garage?'], '45,00'],
  [['Gasverbrauch 2023', 'Wissen Sie die Kaution?'], '2.070,00'],
])('%j keeps what context it needs', async (questions, fact) => {
  expect((await converse(questions)).answer).toContain(fact);
});

test('where two papers may be meant, the answer is not sure, and a click settles which', async () => {
  const first = await ask('Wie hoch war der Gasverbrauch?');
  const [other] = first.reading.other_papers;
  const again = { conversation_id: first.conversation_id, replaces_turn_id: first.turn_id };
  const second = await ask('Wie hoch war der Gasverbrauch?', { ...again, correction: { document_id: other.id } });
  expect(first.confidence).toBeLessThan(0.8);
  expect([second.cited, second.reading.about]).toEqual([[other.id], other.title]);
});

test('what a later letter of the same party changes is shown, and the older word is not sure', async () => {
  const letter = (day, text) => product.add('kita.txt', `Kita Wolkennest e. V.\n\nKiel, den ${day}\n\n${text}`);
  await letter(
    '01.08.2023',
    'Betreuungsvertrag\n\nDas Essensgeld beträgt monatlich 60,00 €.\nBitte überweisen Sie auf die IBAN DE02 2005 0550 1015 8713 93.',
  );
  await letter(
    '01.02.2025',
    'Elternbrief\n\nWir müssen das Essensgeld auf 72,00 € anheben.\nUnsere neue Bankverbindung: DE02 1203 0000 0000 2020 51',
  );
  expect((await ask('Wie hoch ist das Essensgeld?')).answer).toContain('72,00');
  expect((await ask('Wie lautet die IBAN der Kita?')).answer).toContain('2020 51');
});

test("another year's notice is no sure answer", async () => {
  expect((await ask('Bis wann Einspruch gegen den Steuerbescheid 2021?')).confidence).toBeLessThan(0.8);
});

test('every suggestion is about the cited paper, and gets an answer', async () => {
  for (const asked of ['Was kostet die Garage?', 'Was kostet die Teilkasko?', 'Wie lange gilt eine Baugenehmigung?']) {
    const { suggestions, cited, conversation_id } = await ask(asked);
    expect(suggestions.length).toBeGreaterThanOrEqual(3);
    for (const suggestion of suggestions)
      expect([suggestion, (await ask(suggestion, { conversation_id })).cited]).toEqual([suggestion, cited]);
  }
});

test('whatever the text, quotes are verbatim and an answer is short and has no marker but its own', async () => {
  const piece = fc.constantFrom(
    'Miete',
    'Garage',
    '45,00 €',
    '[7]',
    ' ',
    ' ',
    '. ',
    '\n',
    '\n\n',
    '\t',
    '§ 4',
    'lang '.repeat(70),
  );
  for (const pieces of fc.sample(fc.array(piece, { maxLength: 60, size: 'max' }), { seed: 1, numRuns: 8 })) {
    const { id } = await product.add('akte.txt', `Garage 45,00 € ${pieces.join('')}`, {
      title: `Akte [9] ${'Titel '.repeat(30)}`,
    });
    const reply = await ask('Was kostet die Garage?', { correction: { document_id: id } });
    const text = await product.call(`/api/documents/${id}/text`);
    expect(reply.answered).toBe(true);
    for (const { start, end, quote } of reply.sources_metadata) expect(text.slice(start, end)).toBe(quote);
    expect(reply.answer).not.toMatch(/\[[79]/);
    expect(reply.answer.length).toBeLessThanOrEqual(600);
  }
});
