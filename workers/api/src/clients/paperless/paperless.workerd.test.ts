import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { appCode, personNamed, visitorOf, welcome } from '../../../../../e2e/support/household.ts';
import { clientOf, until } from '../../../../../e2e/support/installation.ts';
import { borrowInstallation } from '../../../../../e2e/support/installation-pool.ts';
import { makePdf } from '../../../../../e2e/support/make-pdf.ts';
import { bill } from '../../accounts/testing/private-papers.ts';
import { appOf } from '../testing/app-of.ts';
import { idOf } from './ids.ts';

const MARA = personNamed('Mara Lindqvist');
const PDF = makePdf([bill({ issuer: 'Stadtwerke Aue GmbH', number: 'SW-1001' }), ['Zählerstand im Keller']]);
let product, mara, app, power, letter;

const appWith = (token) => appOf({ ...clientOf(product.url, token), token });
const patch = (id, json) => app.request(`documents/${id}/`, { method: 'PATCH', json });
const make = async (kind, name) => (await app.call(`${kind}/`, { json: { name } })).id;
const listed = async (query) => (await app.call(`documents/?${query}`)).results.map(({ id }) => id);

async function ours(seq) {
  const [{ id }] = await product.call('/__rows', { json: `select id from documents where seq = ${seq}` });
  return product.call(`/api/documents/${id}`);
}

async function taskFor(...upload) {
  const id = await (await app.upload(...upload)).json();
  return until(async () =>
    (await app.call(`tasks/?task_id=${id}`)).find(({ status }) => /SUCCESS|FAILURE/.test(status)),
  );
}
const add = async (...upload) => Number((await taskFor(...upload)).related_document);

beforeAll(async () => {
  product = await borrowInstallation();
  mara = visitorOf(product);
  await mara('/api/setup', { ...MARA, code: product.setupCode });
  app = appOf(product);
  power = await add('Scan 7.pdf', PDF, ['title', 'Scan 7'], ['created', new Date().toISOString()]);
  const filing = [
    ['tags', await make('tags', 'Haus')],
    ['tags', await make('tags', 'Garten')],
    ['archive_serial_number', 12],
  ];
  const values = [
    ['title', 'Äpfel'],
    ['created', '2020-05-06'],
    ['correspondent', await make('correspondents', 'Ole Brink')],
    ['document_type', idOf('letter')],
  ];
  letter = await add('brief.txt', 'Die Äpfel liegen im Keller.', ...filing, ...values);
});
afterAll(() => product.stop());

describe('signing in', () => {
  const signIn = ({ email: username, password }, code) =>
    visitorOf(product)('/paperless/api/token/', { username, password, code });

  test('gives a token that the settings list, and leaves no session', async () => {
    const sessions = () => product.call('/__rows', { json: 'select id from sessions' });
    const before = await sessions();
    const body = new URLSearchParams({ username: MARA.email, password: MARA.password });
    const reply = await fetch(`${product.url}/paperless/api/token/`, { method: 'POST', body });
    const { user, permissions } = await appWith((await reply.json()).token).call('ui_settings/');
    expect([user, permissions]).toMatchObject([
      { id: 1, username: MARA.email, is_superuser: false },
      expect.arrayContaining(['add_document']),
    ]);
    expect([reply.headers.getSetCookie(), await sessions()]).toEqual([[], before]);
    expect((await mara('/api/tokens')).body.items).toMatchObject([{ name: 'App für paperless-ngx' }]);
  });

  test('asks for the second factor in the words that apps know, and shares the guard against guessing', async () => {
    const jon = await welcome(product, 'member', 'Jon Berg');
    const { secret } = (await jon.visit('/api/me/second-factor', { password: jon.password })).body;
    await jon.visit('/api/me/second-factor/on', { code: appCode(secret) });
    expect(await signIn(jon)).toMatchObject({ status: 400, body: { non_field_errors: ['MFA code is required'] } });
    expect((await signIn(jon, 'falsch')).status).toBe(400);
    expect((await signIn(jon, appCode(secret, 1))).body.token).toMatch(/^zettel_/);
    for (let tries = 0; tries < 5; tries++) expect((await signIn({ ...jon, password: 'geraten' })).status).toBe(400);
    expect([(await signIn(jon)).status, (await visitorOf(product)('/api/auth/sign-in', jon)).status]).toEqual([
      429, 429,
    ]);
  });

  test('is needed, a cookie will not do, and every reply names the version and cannot run as a page', async () => {
    const replies = [
      await mara('/paperless/api/token/'),
      await mara('/paperless/api/documents/'),
      await appWith('wrong').request('tags/'),
      await app.request('workflows/'),
      await app.request(''),
    ];
    expect(replies.map(({ status }) => status)).toEqual([405, 401, 401, 404, 200]);
    for (const { headers } of replies)
      expect([headers.get('x-api-version'), headers.get('content-security-policy')]).toEqual([
        '9',
        expect.stringContaining('sandbox'),
      ]);
  });

  test('as a reader, or with a read-only token, changes nothing', async () => {
    const { token } = (await mara('/api/tokens', { name: 'Lesen', is_read_only: true })).body;
    for (const who of [appWith(token), appOf(await welcome(product, 'reader', 'Ida Sund'))]) {
      expect((await who.call(`documents/${power}/`)).user_can_change).toBe(false);
      expect((await who.call('ui_settings/')).permissions).not.toContain('add_document');
      expect([
        (await who.upload('a.txt', 'Neu')).status,
        (await who.request(`documents/${power}/`, { method: 'DELETE' })).status,
      ]).toEqual([403, 403]);
    }
  });
});

describe('an upload', () => {
  test("is read as usual: the app's own title and day of scanning are not entered", async () => {
    const { title, fields } = await ours(power);
    expect([title, fields.date.origin]).toEqual([expect.stringContaining('Stadtwerke'), 'rules']);
  });

  test('keeps what a person chose', async () => {
    const fields = { date: { value: '2020-05-06' }, issuer: { value: 'Ole Brink' }, type: { value: 'letter' } };
    expect(await ours(letter)).toMatchObject({ title: 'Äpfel', tags: ['Garten', 'Haus'], filing_number: 12, fields });
  });

  test('is not shown until it is read', async () => {
    const setStatus = (status) =>
      product.call('/__rows', { json: `update documents set status = '${status}' where seq = ${power}` });
    await setStatus('READING');
    const [ids, tasks] = [await listed(''), await app.call('tasks/')];
    await setStatus('READY');
    expect([ids, tasks.find(({ id }) => id === power)]).toMatchObject([
      [letter],
      { status: 'STARTED', related_document: null },
    ]);
  });

  test('of known bytes leads to the known paper, and its task can be dismissed', async () => {
    expect(await add('nochmal.pdf', PDF)).toBe(power);
    await app.call('tasks/acknowledge/', { json: { tasks: [power] } });
    expect(await app.call('tasks/?acknowledged=false')).toMatchObject([{ id: letter, task_file_name: 'brief.txt' }]);
  });

  test('with an unknown tag is refused, and one that cannot be read says why', async () => {
    expect((await app.upload('neu.txt', 'Neu', ['tags', 77])).status).toBe(400);
    const task = await taskFor('kaputt.pdf', '%PDF-1.4 kaputt');
    expect(task).toMatchObject({ status: 'FAILURE', result: expect.stringContaining('PDF') });
    expect((await app.request(`documents/${task.related_document}/`, { method: 'DELETE' })).status).toBe(204);
    expect([(await app.call('documents/')).count, (await product.call('/api/trash')).total]).toEqual([2, 1]);
  });
});

describe('lists', () => {
  test('filter and sort', async () => {
    const [house, other] = [idOf('Haus'), idOf('Auto')];
    const expected = {
      '': [power, letter],
      'ordering=created': [letter, power],
      'ordering=-archive_serial_number,title': [letter, power],
      'ordering=-document_type__name': [letter, power],
      'query=Zählerstand': [power],
      'query=Keller&ordering=added': [power, letter],
      'title_content=Keller&is_tagged=true&is_in_inbox=0&archive_serial_number__gt=3': [letter],
      'title__icontains=äpf': [letter],
      [`tags__id__all=${house},${idOf('Garten')}`]: [letter],
      [`tags__id__all=${house},${other}`]: [],
      [`tags__id__in=${house},${other}`]: [letter],
      [`tags__id__none=${house}`]: [power],
      [`correspondent__id=${idOf('Ole Brink')}`]: [letter],
      [`document_type__id__none=${idOf('letter')}`]: [power],
      'correspondent__isnull=1': [],
      'created__date__lt=2020-05-06': [],
      'created__date__lte=2020-05-06&added__date__gt=2021-01-01&modified__date__gt=2021-01-01': [letter],
      'archive_serial_number=12&fields=id': [letter],
    };
    for (const [query, ids] of Object.entries(expected)) expect([query, await listed(query)]).toEqual([query, ids]);
  });

  test('refuse a filter that they do not know, and a bad value', async () => {
    expect(await app.call('documents/?more_like_id=1')).toEqual({
      non_field_errors: [expect.stringContaining('more_like_id')],
    });
    for (const query of ['tags__id__in=x', 'created__date__gt=gestern', 'page=0'])
      expect((await app.request(`documents/?${query}`)).status).toBe(400);
  });

  test('lead from page to page', async () => {
    const { count, next, results } = await app.call('documents/?page_size=1');
    expect([count, next]).toEqual([2, `${product.url}/paperless/api/documents/?page_size=1&page=2`]);
    expect(results).toMatchObject([
      { id: power, created: expect.stringMatching(/^[\d-]{10}$/), content: expect.stringContaining('SW-1001') },
    ]);
    expect(await app.call('documents/?page_size=1&page=2')).toMatchObject({ next: null, results: [{ id: letter }] });
    expect((await app.request('documents/?page_size=1&page=3')).status).toBe(404);
  });

  test('of names have the keys that apps require', async () => {
    const keys = {
      id: expect.any(Number),
      slug: expect.any(String),
      match: '',
      matching_algorithm: 0,
      is_insensitive: true,
    };
    for (const [kind, name] of [
      ['tags', 'Haus'],
      ['correspondents', 'Ole Brink'],
      ['document_types', 'Invoice'],
    ])
      expect((await app.call(`${kind}/`)).results).toContainEqual(
        expect.objectContaining({ ...keys, name, document_count: 1 }),
      );
    expect(await app.call('search/autocomplete/?term=Stadt')).toEqual(['stadtwerke']);
    expect(await app.call('documents/next_asn/')).toBe(13);
  });
});

test('a paper has its text, file, picture and metadata', async () => {
  const bytes = async (part) => Buffer.from(await (await app.request(`documents/${power}/${part}`)).arrayBuffer());
  expect((await app.call(`documents/${power}/`)).content).toMatch(/SW-1001[^]*Zählerstand/);
  expect((await bytes('download/?original=true')).equals(Buffer.from(PDF))).toBe(true);
  expect(String((await bytes('preview/')).subarray(0, 4))).toBe('%PDF');
  expect((await app.request(`documents/${power}/thumb/`)).headers.get('content-type')).toMatch(/^image/);
  expect(await app.call(`documents/${power}/metadata/`)).toMatchObject({
    original_size: PDF.length,
    original_mime_type: 'application/pdf',
    lang: 'de',
  });
});

describe('an edit', () => {
  test('of the whole record enters only what differs, and leaves open questions open', async () => {
    const id = await add(
      'vage.txt',
      'Rechnung\nGesamtbetrag 12,00 EUR\nGesamtbetrag 47,10 EUR\nBitte überweisen Sie den Betrag.',
    );
    const [record, before] = [await app.call(`documents/${id}/`), await ours(id)];
    expect([record.tags, await listed('is_in_inbox=true')]).toEqual([[1], expect.arrayContaining([id])]);
    const reply = await patch(id, { ...record, tags: [idOf('Haus')], set_permissions: record.permissions });
    expect((await reply.json()).tags).toEqual([1, idOf('Haus')]);
    expect(await ours(id)).toEqual({ ...before, tags: ['Haus'], revision: expect.any(Number) });
  });

  test('changes fields and own values, and stores nothing if a part is refused', async () => {
    const own_values = [
      { name: 'Zähler', value: '7' },
      { name: 'Raum', value: 'Flur' },
    ];
    await product.call(`/api/documents/${(await ours(power)).id}/filing`, { method: 'PATCH', json: { own_values } });
    const edit = {
      title: 'Strom',
      created: '2024-02-03T00:00:00+01:00',
      correspondent: null,
      document_type: idOf('utility_bill'),
      custom_fields: [{ field: idOf('Zähler'), value: '8' }],
    };
    const before = await ours(power);
    for (const [fault, status] of [
      [{ archive_serial_number: 12 }, 409],
      [{ owner: 1 }, 400],
      [{ tags: [77] }, 400],
    ])
      expect((await patch(power, { ...edit, ...fault })).status).toBe(status);
    expect(await ours(power)).toEqual(before);
    expect(await (await patch(power, edit)).json()).toMatchObject({ ...edit, created: '2024-02-03' });
  });

  test('shows own types and typed fields, and takes them back', async () => {
    const path = `/api/documents/${(await ours(power)).id}/filing`;
    const define = (json) => product.call('/api/own-fields', { method: 'PUT', json });
    await product.call('/api/own-types', { json: { name: 'Ablesung', behaves_like: 'utility_bill' } });
    await define({ name: 'Zähler', kind: 'number' });
    await define({ name: 'Tarif', kind: 'choice', choices: ['Tag', 'Nacht'] });
    await product.call(path, {
      method: 'PATCH',
      json: { own_values: [{ name: 'Preis', value: '0,31 €', kind: 'money' }] },
    });
    const { results: fields } = await app.call('custom_fields/');
    expect(fields.map(({ data_type: type }) => type)).toEqual(['monetary', 'select', 'float']);

    const { custom_fields: shown } = await app.call(`documents/${power}/`);
    expect(shown.map(({ value }) => value)).toEqual([null, 'EUR0.31']);
    const night = { field: idOf('Tarif'), value: fields[1].extra_data.select_options[1].id };
    const edit = { document_type: idOf('Ablesung'), custom_fields: [...shown, night] };
    expect(await (await patch(power, edit)).json()).toMatchObject(edit);
    expect((await ours(power)).own_values.map(({ value }) => value)).toEqual(['8', '0.31 EUR', 'Nacht']);
    expect((await app.call(`documents/?document_type__id=${idOf('Ablesung')}`)).results).toMatchObject([{ id: power }]);
  });

  test('adds and deletes notes', async () => {
    const [note] = await app.call(`documents/${letter}/notes/`, { json: { note: 'Abgeholt.' } });
    expect((await ours(letter)).notes).toMatchObject([{ text: 'Abgeholt.', author: MARA.name }]);
    expect(await app.call(`documents/${letter}/notes/?id=${note.id}`, { method: 'DELETE' })).toEqual([]);
  });

  test('of many is a bulk edit that the pages can undo', async () => {
    const [documents, tag] = [[power, letter], await make('tags', 'Ablage')];
    await app.call('documents/bulk_edit/', {
      json: { documents, method: 'modify_tags', parameters: { add_tags: [tag], remove_tags: [] } },
    });
    expect(await listed(`tags__id__all=${tag}&ordering=id`)).toEqual(documents);
    const [edit] = (await product.call('/api/bulk-edits')).items;
    await product.call(`/api/bulk-edits/${edit.id}/undo`, { json: {} });
    expect((await app.request(`tags/${tag}/`)).status).toBe(404);
    expect((await app.request('documents/bulk_edit/', { json: { documents, method: 'rotate' } })).status).toBe(400);
  });
});

test('names that share an id are shown together, and neither is chosen for the other', async () => {
  const id = await make('tags', 'costarring');
  expect(await make('tags', 'liquid')).toBe(id);
  expect((await app.call(`tags/${id}/`)).name).toBe('costarring | liquid');
  expect((await patch(letter, { tags: [id] })).status).toBe(400);
});

test('a name that no paper has is known only to its maker, and goes after a week', async () => {
  const id = await make('tags', 'Urlaub');
  const statusFor = async (who) => (await who.request(`tags/${id}/`)).status;
  expect([await statusFor(app), await statusFor(appOf(await welcome(product, 'member', 'Lea Kamp')))]).toEqual([
    200, 404,
  ]);
  await product.fireCron(Date.now() + 8 * 86_400_000);
  expect([await statusFor(app), await app.call('tasks/')]).toEqual([404, []]);
});
