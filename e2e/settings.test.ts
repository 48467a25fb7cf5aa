import { expect } from 'vitest';
import { barriersOf, button, eventually, heading, link, OWNER, test } from './support/browser.ts';
import { addDoubtfulBill } from './support/doubtful-bill.ts';

const background = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test("language and theme start as the browser's, and a choice outlasts a reload", async ({ open }) => {
  const page = await open('/einstellungen', { locale: 'en-GB', colorScheme: 'dark' });
  await heading(page, 'Settings').waitFor();
  const dark = await background(page);
  await page.getByRole('radio', { name: 'Light' }).check();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.reload();
  await heading(page, 'Einstellungen').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  expect(await background(page)).not.toBe(dark);
});

test('what was learned from a correction is shown and can be forgotten', async ({ open, product }) => {
  const id = await addDoubtfulBill(product);
  await product.call(`/api/documents/${id}`, { method: 'PATCH', json: { fields: { type: 'quote' } } });
  const page = await open('/einstellungen');
  await page.getByText('„Angebot“ statt „Rechnung“').waitFor();
  await button(page, 'Vergessen').click();
  await page.getByText('Noch nichts.').waitFor();
  expect((await product.call('/api/learned')).total).toBe(0);
});

test('the API viewer lists the routes and calls no other host', async ({ open, product }) => {
  const page = await open('/einstellungen');
  const origins = new Set();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  const opening = page.context().waitForEvent('page');
  await link(page, 'API-Dokumentation').click();
  const viewer = await opening;
  await viewer.locator('.opblock-tag[data-tag=Server]').click();
  await viewer.locator('[data-path="/api/health"]').click();
  await eventually(() => viewer.getByText('Example Value').count()).toBeGreaterThan(0);
  // The viewer's own markup skips a level of headings and has parts outside any landmark.
  expect((await barriersOf(viewer)).filter((barrier) => !/^(heading-order|region):/.test(barrier))).toEqual([]);
  expect([...origins]).toEqual([product.url]);
});

test('signing in again opens the page that was asked for, and signing out closes it', async ({ open }) => {
  await open('/');
  const page = await open('/einstellungen', { signedIn: false, refusals: [401] });
  await page.getByLabel('E-Mail-Adresse').fill(OWNER.email);
  await page.getByLabel('Passwort').fill('nicht das richtige');
  await button(page, 'Anmelden').click();
  await page.getByRole('alert').waitFor();

  await page.getByLabel('Passwort').fill(OWNER.password);
  await page.keyboard.press('Enter');
  await button(page, 'Abmelden').click();
  await heading(page, 'Anmelden').waitFor();
  expect((await page.request.get('/api/me')).status()).toBe(401);
});
