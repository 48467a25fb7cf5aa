import { afterAll, beforeAll, expect, test } from 'vitest';
import { unzip } from '#archive/testing/zip.ts';
import { personNamed, visitorOf, welcome } from '../../../../e2e/support/household.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';
import { makePdf } from '../../../../e2e/support/make-pdf.ts';
import { idle, mailWith } from '../accounts/testing/private-papers.ts';

const PASSWORD = 'sieben graue Gänse';
let product, jon, ida, finn, visit;

beforeAll(async () => {
  product = await borrowInstallation();
  await visitorOf(product)('/api/setup', { ...personNamed('Mara Lindqvist'), code: product.setupCode });
  jon = await welcome(product, 'member', 'Jon Berg');
  ida = await welcome(product, 'reader', 'Ida Sund');
  finn = await welcome(product, 'own_household', 'Finn Aue');
  visit = visitorOf(product);
});
afterAll(() => product.stop());

const add = async (who, title, more) => (await who.add('brief.txt', `Inhalt: ${title}`, { title, ...more })).id;
const open = ({ url }, password) => visit('/api/shared/open', { code: url.split('=')[1], password });
const namesIn = async (link) => (await open(link)).body.papers?.map(({ name }) => name);
const get = (query) => fetch(`${product.url}/api/shared/download?${new URLSearchParams(query)}`);
const share = (who, document_ids, more) => who.call('/api/shares', { json: { document_ids, ...more } });
const statusOf = async (who, json) => (await who.request('/api/shares', { json })).status;
const withdraw = async (who, { id }) => (await who.request(`/api/shares/${id}`, { method: 'DELETE' })).status;
const listed = async (who, link) => (await who.call('/api/shares')).items.find(({ id }) => id === link.id);

async function show(id, visibility) {
  await product.call(`/api/documents/${id}/visibility`, { method: 'PUT', json: { visibility } });
  await idle(product);
}

test('a link gives its papers and nothing else, until it is withdrawn', async () => {
  const ids = [await add(product, 'Zaun'), await add(product, 'Dach')];
  await product.call(`/api/documents/${ids[0]}/notes`, { json: { text: 'Geheim' } });
  const link = await share(product, ids, { label: 'Anwältin' });
  const { ticket, ...shown } = (await open(link)).body;
  expect(shown).toEqual({
    shared_by: 'Mara Lindqvist',
    expires_at: link.expires_at,
    papers: [
      { number: 1, name: 'Zaun.txt', size: 12 },
      { number: 2, name: 'Dach.txt', size: 12 },
    ],
  });
  expect(await (await get({ ticket, number: 2 })).text()).toBe('Inhalt: Dach');
  const zip = await unzip(new Uint8Array(await (await get({ ticket })).arrayBuffer()));
  expect(Object.keys(zip)).toEqual(['Zaun.txt', 'Dach.txt']);
  for (const query of [{ ticket, number: 3 }, { ticket: 'ä' }, { ticket: ticket.slice(4) }])
    expect((await get(query)).status).toBe(404);

  expect(await listed(product, link)).toMatchObject({ label: 'Anwältin', last_opened_at: expect.any(String) });
  expect(await listed(jon, link)).toMatchObject({ label: null, made_by: 'Mara Lindqvist', papers: 2 });
  expect([await listed(ida, link), await listed(finn, link)]).toEqual([undefined, undefined]);
  expect([await withdraw(ida, link), await withdraw(finn, link), await withdraw(jon, link)]).toEqual([403, 404, 204]);
  expect([(await open(link)).reason, (await get({ ticket })).status]).toEqual(['share_gone', 404]);
});

test('a password is asked for before anything shows, and cannot be tried quickly', async () => {
  const document_ids = [await add(product, 'Miete')];
  for (const bad of [{ password: 'kurz' }, { passwort: PASSWORD }, { days: 91 }])
    expect(await statusOf(product, { document_ids, ...bad })).toBe(400);
  const link = await share(product, document_ids, { password: PASSWORD });
  expect((await open(link)).reason).toBe('password_needed');
  expect((await open(link, PASSWORD)).body.papers).toHaveLength(1);
  const tries = await Promise.all(Array.from({ length: 7 }, (_, at) => open(link, `falsch ${at}`)));
  expect(tries.map(({ status }) => status).sort()).toEqual([403, 403, 403, 403, 403, 429, 429]);
});

test('a private paper needs saying so, and one that turns private leaves for good', async () => {
  const [own, common] = [await add(product, 'Befund', { visibility: 'private' }), await add(product, 'Strom')];
  expect(await statusOf(product, { document_ids: [own] })).toBe(409);
  expect(await statusOf(jon, { document_ids: [own], include_private: true })).toBe(404);
  const [mine, his] = [await share(product, [own, common], { include_private: true }), await share(jon, [common])];
  expect(await namesIn(mine)).toEqual(['Befund.txt', 'Strom.txt']);
  expect(await listed(jon, mine)).toMatchObject({ papers: 1, first_title: 'Strom' });
  await show(common, 'private');
  expect([await listed(jon, mine), (await listed(jon, his)).first_title]).toEqual([undefined, null]);
  await show(common, 'household');
  expect([await namesIn(mine), await namesIn(his)]).toEqual([['Befund.txt'], undefined]);
  await show(own, 'household');
  await show(own, 'private');
  expect((await open(mine)).reason).toBe('share_gone');
});

test('a trashed or joined paper is not shown, and what is joined can be shared anew', async () => {
  const pdf = async (title) => (await product.add('seite.pdf', makePdf([[`Seite ${title}`]]), { title })).id;
  const ids = [await pdf('Eins'), await pdf('Zwei'), await add(product, 'Drei'), await add(product, 'Vier')];
  const link = await share(product, ids);
  const { ticket } = (await open(link)).body;
  const joined = await product.call('/api/documents/join', { json: { document_ids: ids.slice(0, 2) } });
  await product.request(`/api/documents/${ids[2]}`, { method: 'DELETE' });
  expect(await namesIn(link)).toEqual(['Vier.txt']);
  for (const number of [1, 3]) expect((await get({ ticket, number })).status).toBe(404);
  await idle(product);
  const anew = (await open(await share(product, [joined.id]))).body;
  expect(await (await get({ ticket: anew.ticket, number: 1 })).text()).toMatch(/^%PDF/);
});

test('a mail leaves its link when an attachment that it holds is deleted', async () => {
  const { id, children } = await product.add('zwei.eml', mailWith('Erste Anlage.', 'Zweite Anlage.'));
  const link = await share(product, [id, ...children]);
  await product.request(`/api/documents/${children[0]}`, { method: 'DELETE' });
  await idle(product);
  expect((await open(link)).body.papers).toMatchObject([{ number: 3 }]);
});

test("a link ends with its time, its maker's password, and their right to write", async () => {
  const ids = [await add(jon, 'Garten')];
  const first = await share(jon, ids);
  const setRole = (role) => product.call(`/api/members/${jon.id}`, { method: 'PATCH', json: { role } });
  await setRole('former');
  expect((await open(first)).status).toBe(404);
  await product.fireCron(Date.now());
  await setRole('member');
  const [second, third] = [await share(jon, ids), await share(product, ids)];
  const statuses = () => Promise.all([first, second, third].map(async (link) => (await open(link)).status));
  expect(await statuses()).toEqual([404, 200, 200]);
  await jon.visit('/api/me/password', { password: jon.password, new_password: PASSWORD }, { method: 'PUT' });
  expect(await statuses()).toEqual([404, 404, 200]);
  await (await product.database()).prepare('update shares set expires_at = ?').bind(new Date().toISOString()).run();
  expect(await statuses()).toEqual([404, 404, 404]);
  await product.fireCron(Date.now() + 1000);
  expect(await product.call('/__rows', { json: 'select * from shared_papers' })).toEqual([]);
});
