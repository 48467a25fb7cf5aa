import { afterAll, beforeAll, expect, test } from 'vitest';
import { until } from '../support/installation.ts';
import { borrowInstallation } from '../support/installation-pool.ts';

const NEWER = 420;
const CONTRACT = `Faserwerk GmbH\n\nKiel, den 03.02.2019\n\nVertrag\n\nDie Anschlussgebühr beträgt 39,99 EUR.\n\nEin Routertausch bedarf unserer Zustimmung.`;
const billOf = (number) =>
  `Netzhaus GmbH\n\nRechnung\nRechnungsnummer: N-${number}\nRechnungsdatum: 05.01.2026\n\nGesamtbetrag 29,90 €\n\nHinweise zu Anschlussgebühr und Routertausch finden Sie in der Preisliste.`;

let product, contract;
beforeAll(async () => {
  product = await borrowInstallation();
  contract = await product.add('vertrag.txt', CONTRACT);
  for (let first = 0; first < NEWER; first += 10)
    await Promise.all(Array.from({ length: 10 }, (_, step) => product.add('rechnung.txt', billOf(first + step))));
  await until(async () => (await product.call('/api/documents?limit=1&status=READY')).total === NEWER + 1);
}, 300_000);
afterAll(() => product.stop());

test.each([
  ['Wie hoch ist die Anschlussgebühr?', '39,99'],
  ['Routertausch', 'Zustimmung'],
])('hundreds of newer bills that only mention a word do not hide the answer to "%s"', async (question, fact) => {
  const { answer, sources_metadata: sources } = await product.call('/api/ask', { json: { question } });
  expect([answer, sources[0].document_id]).toEqual([expect.stringContaining(fact), contract.id]);
});
