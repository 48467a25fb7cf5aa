import { expect } from 'vitest';
import { barriersOf, button, eventually, heading, link, OWNER, test } from './support/browser.ts';
import { appCode, personNamed, welcome } from './support/household.ts';
import { clientOf } from './support/installation.ts';

const AS_GUEST = { signedIn: false, refusals: [401] };
const field = (page, label) => page.getByLabel(label, { exact: true });

async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

async function signIn(page, { email, password }) {
  await fill(page, { 'E-Mail-Adresse': email, Passwort: password });
  await button(page, 'Anmelden').click();
}

test('a partner comes in by link, sees no private paper, and takes their own along when removed', async ({
  open,
  product,
}) => {
  const mara = await open('/einstellungen/haushalt');
  await fill(mara, { 'Wer hier Post bekommt': 'Mara Lindqvist\n\n Jon Berg ', Ort: 'Bremen', 'Für wen?': 'Jon' });
  await product.call('/api/household', { method: 'PATCH', json: { names: ['Oma Berg'], phone: '0421 12345' } });
  await button(mara, 'Speichern').click();
  await eventually(() => product.call('/api/household')).toMatchObject({
    names: ['Mara Lindqvist', 'Jon Berg', 'Oma Berg'],
    city: 'Bremen',
    phone: '0421 12345',
  });
  await button(mara, 'Link erstellen').first().click();
  const url = await field(mara, 'Einladungslink').inputValue();

  const { name, email, password } = personNamed('Jon Berg');
  const jon = await open(url, { signedIn: false, refusals: [401, 403, 404, 409] });
  await fill(jon, { 'Ihr Name': name, 'E-Mail-Adresse': email, Passwort: password });
  expect(await barriersOf(jon)).toEqual([]);
  await button(jon, 'Einladung annehmen').click();
  await jon.getByRole('navigation').first().waitFor();

  const { id } = await product.add('geschenk.txt', 'Ein Ring.');
  const seenByJon = async () => (await jon.request.get(`/api/documents/${id}`)).status();
  expect(await seenByJon()).toBe(200);
  await mara.goto(`/dokumente/${id}`);
  await mara.getByRole('radio', { name: 'Nur mich' }).check();
  await eventually(seenByJon).toBe(404);

  const file = { name: 'Tagebuch.txt', mimeType: 'text/plain', buffer: Buffer.from('Nur für Jon.') };
  await jon.request.post('/api/documents', { multipart: { file, title: 'Tagebuch', visibility: 'private' } });
  await mara.goto('/einstellungen/haushalt');
  await button(mara, 'Jon Berg entfernen').click();
  await mara.getByText('Jon Berg ist entfernt.').waitFor();
  await jon.reload();
  await heading(jon, 'Ihre privaten Dokumente').waitFor();
  const downloading = jon.waitForEvent('download');
  await link(jon, 'Herunterladen').click();
  expect((await downloading).suggestedFilename()).toBe('Tagebuch.txt');

  await button(jon, 'Konto löschen …').click();
  await field(jon, 'Ihr aktuelles Passwort').fill(password);
  await button(jon, 'Endgültig löschen').click();
  await jon.getByText('Sie haben noch private Dokumente').waitFor();
  await button(jon, 'Dokument löschen').click();
  await button(jon.getByRole('dialog'), 'Dokument löschen').click();
  await jon.getByText('Sie haben hier keine privaten Dokumente.').waitFor();
  await button(jon, 'Endgültig löschen').click();
  await heading(jon, 'Anmelden').waitFor();
});

test('a reader turns on a second factor, forgets the password, and gets back in', async ({ open, product }) => {
  const mara = await open('/einstellungen/haushalt');
  const person = await welcome(product, 'reader', 'Ida Sund');
  const ida = await open('/einstellungen/anmeldung', AS_GUEST);
  await signIn(ida, person);
  await button(ida, 'Einrichten').click();
  await field(ida, 'Ihr aktuelles Passwort').fill(person.password);
  await button(ida, 'Weiter').click();
  const secret = (await ida.locator('p.secret-text').innerText()).replaceAll(' ', '');
  await field(ida, 'Sechsstelliger Code aus der App').fill(appCode(secret));
  await button(ida, 'Einschalten').click();
  const recoveryCode = await ida.getByRole('list', { name: 'Notfallcodes' }).getByRole('listitem').first().innerText();
  expect(await barriersOf(ida)).toEqual([]);

  await button(mara, 'Link erstellen').last().click();
  await fill(mara, { 'E-Mail-Adresse der Person': person.email, 'Ihr aktuelles Passwort': OWNER.password });
  await mara.keyboard.press('Enter');
  await ida.goto(await field(mara, 'Link für ein neues Passwort').inputValue());
  await field(ida, 'Neues Passwort').fill('ein ganz neues Passwort');
  await button(ida, 'Passwort speichern').click();
  await ida.getByText('Das neue Passwort gilt').waitFor();
  await link(ida, 'Zur Anmeldung').click();
  await signIn(ida, { ...person, password: 'ein ganz neues Passwort' });
  await field(ida, 'Code aus Ihrer Authenticator-App').fill(recoveryCode);
  await ida.keyboard.press('Enter');
  await ida.getByRole('navigation').first().waitFor();
});

test('someone who may now only read is offered nothing that would be refused, and can leave', async ({
  open,
  product,
}) => {
  await open('/api/me');
  const person = await welcome(product, 'member', 'Eva Holm');
  await person.call('/api/notes', { json: { text: 'Brot kaufen' } });
  await person.call('/api/tasks', { json: { type: 'idea', title: 'Hochbeet' } });
  await person.add('attest.txt', 'Ein Attest.', { title: 'Attest', visibility: 'private' });
  const shared = await person.add('zaun.txt', 'Der Zaun wird gestrichen.', { title: 'Zaun' });
  await product.call(`/api/members/${person.id}`, { method: 'PATCH', json: { role: 'reader' } });
  const page = await open('/notizen', AS_GUEST);
  await signIn(page, person);
  await page.getByRole('article').getByText('Brot kaufen').first().waitFor();
  expect(await page.getByRole('article').getByRole('button').count()).toBe(0);
  await link(page, 'Ideen').click();
  await page.getByText('Hochbeet').waitFor();
  expect(await page.locator('.item-row button').count()).toBe(0);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Hallo'], 'Brief.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('lesen, aber nichts hinzufügen').waitFor();
  for (const path of ['/pruefen', '/schreiben/neu', '/dokumente/aufraeumen', `/dokumente/${shared.id}/antworten`]) {
    await page.goto(path);
    await heading(page, 'Sie dürfen hier nur lesen').waitFor();
  }

  expect((await person.request(`/api/me/private-documents/${shared.id}`, { method: 'DELETE' })).status).toBe(404);
  await page.goto('/einstellungen/anmeldung');
  await button(page, 'Dokument löschen').click();
  await button(page.getByRole('dialog'), 'Dokument löschen').click();
  await heading(page, 'Ihre privaten Dokumente').waitFor({ state: 'detached' });
  await button(page, 'Konto löschen …').click();
  await field(page, 'Ihr aktuelles Passwort').fill(person.password);
  await button(page, 'Endgültig löschen').click();
  await heading(page, 'Anmelden').waitFor();
});

test('a member thinks twice, and then deletes their account', async ({ open, product }) => {
  await open('/api/me');
  const person = await welcome(product, 'member', 'Ole Strand');
  const page = await open('/einstellungen/anmeldung', AS_GUEST);
  await signIn(page, person);
  await button(page, 'Konto löschen …').press('Enter');
  await field(page, 'Ihr aktuelles Passwort').press('Escape');
  await eventually(() => page.locator(':focus').allInnerTexts()).toEqual(['Konto löschen …']);
  await page.keyboard.press('Enter');
  await field(page, 'Ihr aktuelles Passwort').fill(person.password);
  await button(page, 'Endgültig löschen').click();
  await heading(page, 'Anmelden').waitFor();
  expect((await person.request('/api/me')).status).toBe(401);
});

test('a token only reads unless more is chosen, and works until it is revoked', async ({ open, product }) => {
  const page = await open('/einstellungen/anmeldung');
  await button(page, 'Neues Token').click();
  await field(page, 'Wofür ist es?').fill('Scanner');
  await page.keyboard.press('Enter');
  const script = clientOf(product.url, await field(page, 'Ihr neues Token').inputValue());
  expect((await script.call('/api/me')).user.name).toBe(OWNER.name);
  expect((await script.send('a.txt', 'Ein Zettel.')).status).toBe(403);
  await button(page, 'Widerrufen').click();
  await eventually(async () => (await script.request('/api/me')).status).toBe(401);

  await button(page, 'Neues Token').click();
  await field(page, 'Wofür ist es?').fill('Scanner');
  await field(page, 'Was darf es?').selectOption('Lesen und ändern');
  await button(page, 'Token erstellen').click();
  const scanner = clientOf(product.url, await field(page, 'Ihr neues Token').inputValue());
  expect((await scanner.send('a.txt', 'Ein Zettel.')).status).toBe(202);
});

test('a double click invites once, and a fresh link pasted over a used one is good', async ({ open, product }) => {
  const page = await open('/einstellungen/haushalt', { refusals: [404] });
  const invitations = async () => (await product.call('/api/invitations')).total;
  const before = await invitations();
  const make = button(page, 'Link erstellen').first();
  // The reply is there before the second click.
  await make.click();
  const url = await field(page, 'Einladungslink').inputValue();
  await make.and(page.locator(':not([aria-disabled])')).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await button(page, 'Zurückziehen').first().waitFor();
  expect(await invitations()).toBe(before + 1);

  // Sent twice before the page could show that it is busy.
  await make.evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()]);
  await eventually(() => field(page, 'Einladungslink').inputValue()).not.toBe(url);
  expect(await invitations()).toBe(before + 2);

  await page.goto('/einladung#code=schon-benutzt');
  await page.getByText('Diese Einladung ist abgelaufen').waitFor();
  await page.goto(url);
  await button(page, 'Einladung annehmen').waitFor();
});
