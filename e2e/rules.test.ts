import { expect } from 'vitest';
import { barriersOf, button, eventually, test } from './support/browser.ts';

test('a search becomes a rule, which is previewed, applied to old papers, named in their history and undone', async ({
  open,
  product,
}) => {
  const { id } = await product.add('Zettel.txt', 'Die Hecke ist geschnitten.', { title: 'Heckenschnitt' });
  const tagsOf = async () => (await product.call(`/api/documents/${id}`)).tags;
  const page = await open('/dokumente?q=Hecke');
  const dialog = page.getByRole('dialog');
  await button(page, 'Regel daraus machen').click();
  await dialog.getByText('Heckenschnitt').waitFor();
  await dialog.getByLabel('Schlagwort vergeben').fill('Garten');
  await dialog.getByLabel('Auch auf 1 vorhandenes Dokument anwenden').check();
  expect(await barriersOf(page)).toEqual([]);
  await button(dialog, 'Speichern').click();
  await eventually(tagsOf).toEqual(['Garten']);

  await page.goto(`/dokumente/${id}`);
  await page.getByText('Verlauf', { exact: true }).click();
  await page.getByText('Regel „Hecke“ von').waitFor();
  await page.goto('/dokumente/regeln');
  await button(page, '„Hecke“ ändern').click();
  await dialog.getByLabel('Regel pausieren').check();
  await button(dialog, 'Speichern').click();
  await page.getByText('Pausiert').waitFor();
  await page.goto('/dokumente/aufraeumen?part=edits');
  await button(page, 'Rückgängig').click();
  await eventually(tagsOf).toEqual([]);
});
