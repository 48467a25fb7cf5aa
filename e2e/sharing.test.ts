import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { bill } from '../workers/api/src/accounts/testing/private-papers.ts';
import { barriersOf, button, link, PHONE, test } from './support/browser.ts';

const PASSWORD = 'sieben graue Gänse';
const textOf = (number) => bill({ issuer: 'Dachbau Rehm GmbH', number }).join('\n');

async function makeLink(page) {
  await button(page, 'Link erstellen').click();
  return page.getByLabel('Ihr Link').inputValue();
}

test('a case is shared without its private paper, opened with its password, and withdrawn', async ({
  open,
  product,
}) => {
  const { id } = await product.add('dach.txt', textOf('DR-1'), { title: 'Dach' });
  const own = await product.add('notiz.txt', 'Was ich davon halte.', { title: 'Meinung', visibility: 'private' });
  await product.call(`/api/documents/${own.id}/case`, { method: 'PUT', json: { with_document_id: id } });
  const page = await open(`/dokumente/${id}`);
  await button(page, 'Vorgang teilen').click();
  await page.getByText('1 von 2 Dokumenten').waitFor();
  await page.getByLabel('Passwort').fill(PASSWORD);
  const url = await makeLink(page);

  const guest = await open(url, { signedIn: false, refusals: [401, 403, 404], ...PHONE });
  await guest.getByLabel('Passwort').fill('geraten');
  await button(guest, 'Öffnen').click();
  await guest.getByText('Das Passwort stimmt nicht.').waitFor();
  await guest.getByLabel('Passwort').fill(PASSWORD);
  await button(guest, 'Öffnen').click();
  const [download] = await Promise.all([guest.waitForEvent('download'), link(guest, 'Herunterladen').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(textOf('DR-1'));
  expect(await barriersOf(guest)).toEqual([]);

  await page.goto('/einstellungen/haushalt');
  await button(page, 'Zurückziehen').click();
  await page.getByText('Nichts ist geteilt.').waitFor();
  await guest.reload();
  await guest.getByText('Dieser Link ist abgelaufen').waitFor();
});

test("a tax year's link holds the papers of its package", async ({ open, product }) => {
  const { fields } = await product.add('rinne.txt', textOf('DR-2'));
  const query = `year=${fields.date.value.slice(0, 4)}&only=all`;
  const page = await open(`/geld/steuerjahr?${query}`);
  await button(page, 'Belege per Link teilen').click();
  const guest = await open(await makeLink(page), { signedIn: false, refusals: [401] });
  await link(guest, /DR-2/).waitFor();
  const { items } = await product.call(`/api/money/tax-year/papers?${query}`);
  expect(await guest.getByRole('listitem').count()).toBe(items.filter((paper) => !paper.is_private).length);
});
