import { expect } from 'vitest';
import { plantDocuments } from '../workers/api/src/library/filing/testing/plant-documents.ts';
import { barriersOf, button, eventually, heading, link, test } from './support/browser.ts';

const titles = (page) => page.locator('.document-card-title').allInnerTexts();
const totalOf = async (product, query) => (await product.call(`/api/documents?${query}`)).total;
const dialog = (page) => page.getByRole('dialog');

test('a paper is filed on its page, and found again by what was added', async ({ open, product }) => {
  const { id } = await product.add('Zettel.txt', 'Die Hecke ist geschnitten.', { title: 'Hecke' });
  const page = await open(`/dokumente/${id}`, { refusals: [409] });
  await page.getByLabel('Schlagwort hinzufügen').fill('<b>Garten</b> & Hof');
  await page.keyboard.press('Enter');
  await button(page, 'Ablagenummer').click();
  await eventually(() => page.getByLabel('Ablagenummer').inputValue()).toBe('1');
  await page.keyboard.press('Enter');
  await button(page, 'Ablagenummer ändern').waitFor();
  await button(page, 'Eigene Angabe').click();
  await page.getByLabel('Bezeichnung').fill('Parzelle');
  await page.getByLabel('Wert', { exact: true }).fill('12 b');
  await page.keyboard.press('Enter');
  await button(page, 'Parzelle ändern').waitFor();
  await button(page, 'Notiz').last().click();
  await page.keyboard.type('Leiter zurückgeben');
  await button(page, 'Speichern').click();
  await button(page, 'Notiz ändern').waitFor();

  await link(page, '<b>Garten</b> & Hof').click();
  await page.getByRole('searchbox').fill('Leiter');
  await eventually(() => page.locator('.snippet mark').allInnerTexts()).toEqual(['Leiter']);
  await button(page, 'Suche speichern').click();
  await button(dialog(page), 'Speichern').click();
  await link(page, 'Leiter').waitFor();
  await page.goto('/dokumente?q=Unauffindbar');
  await button(page, 'Suche speichern').click();
  await dialog(page).getByLabel('Name').fill('leiter');
  await page.keyboard.press('Enter');
  await button(dialog(page), 'Ersetzen').waitFor();
  await button(dialog(page), 'Abbrechen').click();
  await link(page, 'Leiter').click();
  await eventually(() => titles(page)).toEqual(['Hecke']);
  expect(new URL(page.url()).searchParams.get('tag')).toBe('<b>Garten</b> & Hof');
});

test('a deleted paper comes back from the trash, or goes for good', async ({ open, product }) => {
  for (const title of ['Bleibt', 'Geht']) await product.add(`${title}.txt`, `Merkzettel ${title}`, { title });
  const page = await open('/dokumente?q=Merkzettel');
  await button(page, 'Auswählen').click();
  await page.getByRole('checkbox', { name: 'Geht' }).click();
  await page.getByRole('searchbox').fill('Merkzettel Bleibt');
  await page.getByText('1 ausgewählt, 1 nicht sichtbar').waitFor();
  await page.getByRole('checkbox', { name: 'Bleibt' }).click();
  await button(page, 'Löschen').click();
  expect(await dialog(page).getByRole('listitem').allInnerTexts()).toEqual(['Geht']);
  await button(dialog(page), '2 Dokumente löschen').click();
  await heading(page, 'Nichts gefunden').waitFor();
  await button(page, 'Mehr zum Archiv').click();
  await link(page, 'Papierkorb').click();
  await button(page.getByRole('listitem').filter({ hasText: 'Bleibt', hasNotText: 'Geht' }), 'Zurückholen').click();
  await eventually(() => button(page, 'Zurückholen').count()).toBe(1);
  await button(page, 'Endgültig löschen').click();
  await button(dialog(page), 'Endgültig löschen').click();
  await heading(page, 'Der Papierkorb ist leer').waitFor();
  expect((await product.call('/api/documents?q=Merkzettel')).items).toMatchObject([{ title: 'Bleibt' }]);
});

test('a long archive holds only what is in sight, and keeps the place', async ({ open, product }) => {
  await plantDocuments(product, 1200);
  const page = await open('/dokumente?type=invoice');
  await link(page, 'Beleg 1200').waitFor();
  await eventually(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    return titles(page);
  }).toContain('Beleg 1');
  expect((await titles(page)).length).toBeLessThan(60);
  await link(page, 'Beleg 9').click();
  await link(page, 'Zu den Dokumenten').click();
  await eventually(() => page.locator('a:focus').allInnerTexts()).toEqual(['Beleg 9']);
});

test('a range is tagged and the tagging undone; a tag is renamed and issuers are merged', async ({ open, product }) => {
  const page = await open('/dokumente?issuer=Firma+7');
  await button(page, 'Auswählen').click();
  await page.getByRole('checkbox', { name: 'Beleg 907' }).click();
  await page.getByRole('checkbox', { name: 'Beleg 307' }).click({ modifiers: ['Shift'] });
  await page.getByText('3 ausgewählt').waitFor();
  expect(await barriersOf(page)).toEqual([]);
  await button(page, 'Schlagwörter').click();
  await dialog(page).getByLabel('Schlagwort').fill('Umzug');
  await page.keyboard.press('Enter');
  await page.getByText('„Umzug“ hinzugefügt: 3 Dokumente.').waitFor();
  await button(page, 'Rückgängig').click();
  await eventually(() => totalOf(product, 'tag=Umzug')).toBe(0);

  await page.getByLabel('Absender', { exact: true }).fill('irma 297');
  await button(page, 'Alle 4 auswählen').click();
  await eventually(() => titles(page)).toEqual(['Beleg 1197', 'Beleg 897', 'Beleg 597', 'Beleg 297']);

  await page.goto('/dokumente/aufraeumen');
  await button(page, '„Auto“ umbenennen').click();
  await page.getByLabel('Neuer Name').fill('Wagen');
  await page.keyboard.press('Enter');
  await button(page, '„Wagen“ umbenennen').waitFor();
  await page.getByRole('radio', { name: 'Absender' }).check();
  await page.getByRole('searchbox').fill('firma 29');
  for (const name of ['Firma 29', 'Firma 290']) await page.getByRole('checkbox', { name, exact: true }).check();
  await button(page, 'Zusammenführen …').click();
  await button(dialog(page), 'Speichern').click();
  await eventually(() => totalOf(product, 'issuer=Firma 29')).toBe(8);
});

test('an own type and field are set up, given to papers, and filtered and sorted by', async ({ open, product }) => {
  const { id } = await product.add('a.txt', 'Der Ölwechsel ist erledigt.', { title: 'Ölwechsel' });
  const other = await product.add('b.txt', 'Die Reifen sind neu.', { title: 'Reifen' });
  const page = await open('/dokumente/aufraeumen?part=own', { refusals: [400] });
  await button(page, 'Neue Art').click();
  await dialog(page).getByLabel('Name').fill('Werkstatt');
  await page.getByLabel('Wird behandelt wie').selectOption('Rechnung');
  await button(dialog(page), 'Speichern').click();
  await button(page, 'Neues Feld').click();
  await dialog(page).getByLabel('Name').fill('Kilometer');
  await page.getByLabel('Format').selectOption('Zahl');
  await button(dialog(page), 'Speichern').click();
  await button(page, '„Kilometer“ ändern').waitFor();

  await page.goto(`/dokumente/${id}`);
  await button(page, 'Art ändern').click();
  await page.getByRole('combobox', { name: 'Art', exact: true }).selectOption('Werkstatt');
  await button(page, 'Speichern').click();
  await page.getByText('Werkstatt (Rechnung)').waitFor();
  await button(page, 'Eigene Angabe').click();
  await page.getByLabel('Bezeichnung').fill('kilometer');
  await page.getByLabel('Wert', { exact: true }).fill('viele');
  await page.keyboard.press('Enter');
  await page.getByText('Bitte geben Sie eine Zahl').waitFor();
  await page.getByLabel('Wert', { exact: true }).fill('9000,5');
  await page.keyboard.press('Enter');
  await button(page, 'Kilometer ändern').waitFor();

  const own_values = [{ name: 'Kilometer', value: 12_000 }];
  await product.call(`/api/documents/${other.id}/filing`, { method: 'PATCH', json: { own_values } });
  await page.goto('/dokumente?type=Werkstatt');
  await eventually(() => titles(page)).toEqual(['Ölwechsel']);
  await page.getByLabel('Art', { exact: true }).selectOption('');
  await page.getByLabel('Eigenes Feld').selectOption('Kilometer');
  await page.getByLabel('Reihenfolge').selectOption('Kilometer, aufsteigend');
  await eventually(() => titles(page)).toEqual(['Ölwechsel', 'Reifen']);
  await page.getByLabel('Wert ab').fill('10000');
  await eventually(() => titles(page)).toEqual(['Reifen']);
  expect(await barriersOf(page)).toEqual([]);
});
