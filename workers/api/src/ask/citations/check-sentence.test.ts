import { expect, test } from 'vitest';
import { checkReply } from './check-reply.ts';
import { checkSentence } from './check-sentence.ts';
import { excerptsOf } from './excerpts.ts';

const paper = (id, issuer, date, amount, text) => ({
  document_id: id,
  page: 1,
  start: 0,
  section: null,
  text,
  score: 1,
  document: {
    id,
    title: issuer,
    fields: { issuer: { value: issuer }, date: { value: date }, amount: { value: amount } },
  },
});
const phoneBill = (month, number, date, net, vat, total) =>
  paper(
    month,
    'tonfall Mobil',
    date,
    total.replace(',', '.'),
    `Rechnung ${number} für ${month} 2026\nNetto\tMwSt.\tBetrag\n${net}\t${vat}\t${total}`,
  );

const passages = [
  phoneBill('April', 4417, '2026-05-03', '20,00', '3,80', '23,80'),
  phoneBill('Mai', 5120, '2026-06-03', '30,00', '5,70', '35,70'),
  paper(
    'lease',
    'Wohnbau Erlengrund',
    '2026-01-10',
    '760.00',
    `Die Mietsicherheit beträgt 1.800,00 €.
Posten\tbisher\tkünftig
Grundmiete\t600,00 €\t640,00 €
Betriebskosten\t110,00 €\t120,00 €
Der Preis für den Stellplatz steigt zum 1. Juli 2026 von 40,00 € auf 45,00 €.`,
  ),
];
const supportOf = (sentence, question = '', language = 'de') =>
  checkSentence(sentence, { excerpts: excerptsOf(passages), question, language }).support;

test.each([
  ['a month', 'Der Betrag für April ist 23,80 €.', 'Der Betrag für April ist 35,70 €.'],
  ['the month of the date', 'Der Betrag für Mai ist 35,70 €.', 'Der Betrag für Mai ist 23,80 €.'],
  ['a date', 'Die Rechnung vom Mai beträgt 23,80 €.', 'Die Rechnung vom Mai beträgt 35,70 €.'],
  ['a number', 'Rechnung 4417 beträgt 23,80 €.', 'Rechnung 4417 beträgt 35,70 €.'],
  ['a sender', 'Die Grundmiete bei Erlengrund ist 640 €.', 'Die Grundmiete bei tonfall ist 640 €.'],
  ['a column', 'Die Umsatzsteuer beträgt 3,80 €.', 'Die Umsatzsteuer beträgt 20,00 €.'],
  ['a row in other words', 'Die Nebenkosten betragen 120 €.', 'Die Nebenkosten betragen 640 €.'],
  ['a synonym', 'Die Kaution beträgt 1.800 €.', 'Die Kaution beträgt 640 €.'],
  ['old and new', 'Die neue Kaltmiete ist 640 €.', 'Die neue Kaltmiete ist 600 €.'],
  ['a change', 'Ab Juli kostet der Parkplatz 45 €.', 'Ab Juli kostet der Parkplatz 40 €.'],
])('figures are told apart by %s', (_, right, wrong) => {
  expect([supportOf(right), supportOf(wrong)]).toEqual(['cited', 'unsupported']);
});

test.each([
  ['amounts of two papers', 'Berechnet wurden 35,70 € statt 23,80 €.', 'Berechnet wurden 35,70 € statt 23,90 €.'],
  [
    'a change with its day',
    'Der Stellplatz steigt ab Juli von 40 € auf 45 €.',
    'Der Stellplatz steigt ab Juli von 45 € auf 40 €.',
  ],
  [
    'two rows',
    'Die Grundmiete ist 640 €, die Betriebskosten sind 120 €.',
    'Die Grundmiete ist 120 €, die Betriebskosten sind 640 €.',
  ],
  ['a total in other words', 'Abgeknöpft hat man dir 23,80 €.', 'Es sind 23,80 € zuzüglich Verzugszinsen.'],
])('a sentence may retell %s', (_, right, wrong) => {
  expect([supportOf(right), supportOf(wrong)]).toEqual(['cited', 'unsupported']);
});

test('"no later than" denies nothing', () => {
  expect(supportOf('Parking rises to €45 no later than 1 July 2026.', '', 'en')).toBe('cited');
  expect(supportOf("The deposit isn't €1,800.", '', 'en')).toBe('unsupported');
});

test('a sentence may have 30 figures', () => {
  const withFigures = (count) => `Die Kaution beträgt ${Array(count).fill('1.800 €').join(', ')}.`;
  expect([supportOf(withFigures(30)), supportOf(withFigures(31))]).toEqual(['cited', 'unsupported']);
});

test('an English sentence is held to the row of a German paper', () => {
  expect(supportOf('The deposit is €1,800.', '', 'en')).toBe('cited');
  expect(supportOf('The deposit is €640.', '', 'en')).toBe('unsupported');
});

test('a sentence that names no month means that of the question, or of the sentence before', async () => {
  const question = 'Was war im April zu zahlen?';
  expect(supportOf('Der Betrag ist 23,80 €.', question)).toBe('cited');
  expect(supportOf('Der Betrag ist 35,70 €.', question)).toBe('unsupported');

  const supports = [];
  for await (const { claim } of checkReply(['Für Mai waren es 35,70 €. Netto sind das 30,00 €.'], {
    passages,
    question,
    language: 'de',
  }))
    supports.push(claim.support);
  expect(supports).toEqual(['cited', 'cited']);
});
