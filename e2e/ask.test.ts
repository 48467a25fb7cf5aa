import { expect, onTestFinished } from 'vitest';
import { BICYCLE, GARDEN } from '../workers/api/src/ask/testing/passages.ts';
import { startStandIn } from '../workers/api/src/platform/model/testing/stand-in.ts';
import { barriersOf, button, eventually, heading, link, PHONE, test } from './support/browser.ts';

const QUESTION = 'Wie hoch ist die Pacht?';
const ASKED = `/fragen?q=${encodeURIComponent(QUESTION)}`;
const RENT = 'Die Pacht beträgt 318,00 € im Jahr';
const NOTHING_READ = {
  type: null,
  issuer: null,
  date: null,
  amount: null,
  currency: null,
  iban: null,
  reference: null,
  demands: [],
};

const addPapers = (product) =>
  Promise.all([
    product.add('garten.txt', GARDEN, { title: 'Pachtvertrag' }),
    product.add('rad.txt', BICYCLE, { title: 'Fahrradrechnung' }),
  ]);
const input = (page) => page.getByRole('textbox', { name: 'Ihre Frage' });
const marker = (page) => page.getByRole('button', { name: /^Quelle 1/ });

test('a marker shows its quote, leads to its source by keyboard, and on to the line', async ({ product, open }) => {
  const [garden] = await addPapers(product);
  const page = await open(ASKED, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.waitForURL(/fragen\/\w+$/);
  await marker(page).hover();
  expect(await page.getByRole('tooltip').innerText()).toContain(RENT);

  await button(page, 'Als BibTeX kopieren').click();
  await eventually(() => page.evaluate(() => navigator.clipboard.readText())).toContain('title = {{Pachtvertrag}}');

  await page.getByText('Quellen', { exact: true }).click();
  await marker(page).press('Enter');
  await page.locator('.source.pointed').waitFor();
  await page.locator('.source.pointed').waitFor({ state: 'detached' });
  await page.keyboard.press('Enter');
  await page.waitForURL(new RegExp(`dokumente/${garden.id}\\?page=1&start=\\d+&end=\\d+`));
  await eventually(async () => (await page.locator('mark').allTextContents()).join('')).toContain(RENT);
  await eventually(async () => (await product.call('/api/ask/usage')).citations_clicked.count).toBe(1);
});

test('a suggestion is sent as a follow-up, or only filled in if auto-send is off', async ({ product, open }) => {
  await addPapers(product);
  const page = await open(ASKED, PHONE);
  const suggestion = page.locator('.turn .suggestion').first();
  const first = (await suggestion.innerText()).trim();
  await suggestion.click();
  await heading(page, first).waitFor();
  await eventually(() => input(page).inputValue()).toBe('');
  expect(await page.locator('.turn').last().innerText()).toContain('Folgefrage');

  const conversation = page.url();
  await page.goto('/einstellungen/modell');
  await page.getByLabel('Vorgeschlagene Fragen mit einem Klick abschicken').uncheck();
  await page.goto(conversation);
  const second = (await suggestion.innerText()).trim();
  await suggestion.click();
  await eventually(() => input(page).inputValue()).toBe(second);
  expect(await page.locator('.turn').count()).toBe(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a question is limited to chosen documents, and its conversation deleted', async ({ product, open }) => {
  await addPapers(product);
  const page = await open('/fragen');
  await button(page, 'Alle Dokumente').click();
  await page.getByRole('checkbox', { name: /Fahrradrechnung/ }).check();
  await button(page, '1 Dokument befragen').press('Enter');
  await page.locator('.composer-foot button:focus').waitFor();
  await input(page).fill('Was kostet die <b>Laube</b>?');
  await input(page).press('Enter');
  await page.locator('.answer-text', { hasText: 'um die es gerade geht, nichts gefunden' }).waitFor();

  await link(page, 'Neues Gespräch').click();
  await button(page, 'Alle Dokumente').waitFor();
  const remove = button(page, 'Gespräch „Was kostet die <b>Laube</b>?“ löschen');
  await remove.click();
  await button(page, 'Löschen').click();
  await remove.waitFor({ state: 'detached' });
  expect(JSON.stringify(await product.call('/api/conversations'))).not.toContain('Laube');
});

test('details entered on the document show in its citation', async ({ product, open }) => {
  const [garden] = await addPapers(product);
  const page = await open(`/dokumente/${garden.id}`);
  await page.getByText('Angaben zum Zitieren').click();
  await page.getByLabel('Herausgeber').fill('Aushang am Tor');
  await product.call(`/api/documents/${garden.id}/source`, { method: 'PATCH', json: { author: 'Der Vorstand' } });
  await page.getByLabel('Herausgeber').press('Enter');
  await page.getByText('Die Angaben zum Zitieren sind gespeichert.').waitFor();
  await page.goto(ASKED);
  expect(await page.locator('.source').first().innerText()).toMatch(/Der Vorstand.*Aushang am Tor/);
});

test('an answer goes on while its citation is open, and is there on the way back', async ({ product, open }) => {
  await addPapers(product);
  const page = await open('/dokumente', PHONE);
  // Holds back the end of the stream, as a slow model would.
  await page.addInitScript(() => {
    const { fetch } = window;
    const released = new Promise((resolve) => (window.release = resolve));
    window.asked = 0;
    window.fetch = async (request) => {
      const reply = await fetch(request);
      if (!request.url.endsWith('/api/ask')) return reply;
      window.asked++;
      const [head, tail] = (await reply.text()).split(/(?=data: \{"type":"data-answer")/);
      const body = new ReadableStream({
        async start(stream) {
          request.signal.addEventListener('abort', () => stream.error());
          stream.enqueue(new TextEncoder().encode(head));
          await released;
          stream.enqueue(new TextEncoder().encode(tail));
          stream.close();
        },
      });
      return new Response(body);
    };
  });
  await page.goto(ASKED);
  expect((await marker(page).boundingBox()).width).toBeGreaterThanOrEqual(24);
  const visitCitation = async () => {
    await page.locator('.source-quote').first().click();
    await page.locator('.document-title').waitFor();
  };
  await visitCitation();
  await page.goBack();
  await button(page, 'Anhalten').waitFor();
  await visitCitation();
  await page.evaluate(() => window.release());
  await page.goBack();
  await page.waitForURL(/fragen\/\w+$/);
  expect(await page.locator('.turn').allInnerTexts()).toEqual([expect.stringContaining(RENT)]);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a model is set up, stopped and asked again, and what it invents is marked', async ({ product, open }) => {
  await addPapers(product);
  const model = await startStandIn();
  onTestFinished(() => model.stop());
  model.reply = (body) => ({ text: body.stream ? 'NO_ANSWER' : JSON.stringify(NOTHING_READ) });

  const page = await open('/einstellungen/modell');
  await page.getByLabel('Anbieter').selectOption('mistral');
  await page.getByText('verlässt diesen Rechner').waitFor();
  await page.getByLabel('Anbieter').selectOption('compatible');
  await page.getByLabel('Adresse', { exact: true }).fill(model.baseUrl);
  await page.getByLabel('Modell', { exact: true }).fill('small');
  await button(page, 'Modell testen').click();
  await page.getByText('1 von 9 Aufgaben').waitFor();
  await button(page, 'Speichern').click();
  await page.getByText('Die Wahl des Sprachmodells ist gespeichert.').waitFor();

  model.reply = () => ({ text: `${RENT}[4]. Sie ist am `, after: 'hang' });
  await page.goto(ASKED);
  await marker(page).waitFor();
  await button(page, 'Anhalten').click();

  model.reply = () => ({ text: `${RENT}[1]. Das Wasser kostet 55 € <img src="/x.png">[1].` });
  await button(page, 'Noch einmal fragen').click();
  await page.getByText('Formuliert von small').waitFor();
  expect(await page.locator('.unsupported').innerText()).toBe('Das Wasser kostet 55 €.');
  expect(await barriersOf(page)).toEqual([]);
});
