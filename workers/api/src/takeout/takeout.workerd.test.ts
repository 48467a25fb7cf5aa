import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { paperlessRecords } from '#archive/paperless/records.ts';
import { folderOf } from '#archive/testing/folder-of.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { runZettel } from '../../../../cli/client/testing/run-zettel.ts';
import { personNamed, welcome } from '../../../../e2e/support/household.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';
import { clientOf, scratchFolder, until } from '../../../../e2e/support/installation.ts';
import { postedOn, taxNotice } from '../agenda/tasks/testing/tax-notice.ts';
import {
  allRead,
  archiveOf,
  exportOf,
  importZip,
  pack,
  paperlessDocument,
  reportOn,
  sendZip,
  titled,
  unpack,
} from './testing/archives.ts';
import { damaged, NO_ARCHIVES } from './testing/bad-archives.ts';
import { storedRows } from './testing/exported-tables.ts';
import { billOf, moveIn } from './testing/lived-in.ts';
import { paperlessExport, writeAsMacOs } from './testing/paperless-export.ts';

const folder = scratchFolder();
let product, today, zip;
let [households, readings] = [0, 0];

const counting = (reader) => (request, reply) => {
  readings++;
  reader(request, reply);
};
const newHousehold = () => welcome(product, 'own_household', `Gast ${++households}`);
const sumOf = (report, key) => report.counts.reduce((sum, one) => sum + one[key], 0);
const waiting = async () => (await (await product.bucket()).list({ prefix: 'imports/' })).objects.map(({ key }) => key);
const pay = (client, { id }) => client.call(`/api/documents/${id}/paid`, { method: 'PUT', json: { paid: true } });
const billStatus = async (client, { id }) => (await client.call(`/api/documents/${id}/case`)).bill.status;
/** A token cannot invite, but its owner's session can. */
const invitingAs = ({ visit }) => ({
  url: product.url,
  call: async (path, { json }) => (await visit(path, json)).body,
});
/** A job that waits for another gets the cron's next turn at once. */
const idle = () =>
  until(async () => {
    const jobs = await product.call('/__rows', { json: 'select state from jobs' });
    if (jobs.length > 0 && jobs.every(({ state }) => state === 'waiting')) await product.fireCron(Date.now() + 60_000);
    return jobs.length === 0;
  });

beforeAll(async () => {
  product = await borrowInstallation({ aroundReader: counting });
  await product.call('/api/setup', { json: { ...personNamed('Mara Lindqvist'), code: product.setupCode } });
  today = await moveIn(product);
  await idle();
  zip = await exportOf(product);
});

afterAll(async () => {
  await product.stop();
  rmSync(folder, { recursive: true });
});

describe('an export', () => {
  test('has the originals under readable names, and no secret', async () => {
    const files = await unpack(zip);
    const bill = files[`documents/${today.slice(0, 4)}/${today} Wendelin & Töchter - Fenster.txt`];
    expect(Buffer.from(bill).toString()).toBe(billOf(17, today, dayAfter(today, 3)));
    expect(Object.keys(files)).toContain('trash/Werbung.txt');
    expect(files['zettelwirtschaft.json']).toMatchObject({ format: 'zettelwirtschaft', version: 2, missing: [] });
    expect(JSON.stringify(files)).not.toMatch(new RegExp(`geheim|vergessen|${product.token}`));
  });

  test('comes whole into another household, without anything being read again', async () => {
    const [before, readBefore] = [await storedRows(product), readings];
    const copy = await newHousehold();
    const report = await importZip(copy, zip);
    await idle();
    expect(report).toMatchObject({ status: 'DONE', said: [] });
    expect(readings).toBe(readBefore);

    const after = await storedRows(product);
    for (const [table, rows] of Object.entries(before)) {
      const copies = after[table].slice(rows.length);
      const wanted = table === 'households' ? [{ ...rows[0], id: copies[0].id }] : rows;
      expect({ table, isUsed: rows.length > 0, originals: after[table].slice(0, rows.length) }).toEqual({
        table,
        isUsed: true,
        originals: rows,
      });
      expect({ table, count: copies.length, copies }).toEqual({
        table,
        count: rows.length,
        copies: expect.arrayContaining(wanted),
      });
    }

    expect((await copy.call('/api/ask', { json: { question: 'Wie hoch ist die Kaution?' } })).answer).toContain(
      '1.800',
    );
    expect((await copy.call('/api/documents?q=Rahmen')).items.map(({ title }) => title)).toEqual(['Fenster']);
    const pageOf = async (client) => client.call(`/api/documents/${(await titled(client, 'Tresor')).id}/pages/1`);
    expect(await pageOf(copy)).toEqual(await pageOf(product));
    expect((await copy.request(`/api/documents/${(await titled(copy, 'Tresor')).id}/thumbnail`)).status).toBe(200);
    const { blocks, appointments } = await copy.call(`/api/days/${dayAfter(today)}`);
    expect(blocks.filter((block) => block.is_pinned).map((block) => block.item.title)).toEqual(['Keller räumen']);
    expect(appointments.map(({ title }) => title)).toEqual(['Chor']);
    const { papers } = await copy.call(`/api/documents/${(await titled(copy, 'Bescheid')).id}/case`);
    expect(papers.map(({ type }) => type).sort()).toEqual(['letter', 'notice']);
    expect(await waiting()).toEqual([]);
  });

  test("lacks another member's private papers, tasks and conversations", async () => {
    const partner = await welcome(product, 'member', 'Jon Partner');
    const files = await unpack(await exportOf(partner));
    const everything = Object.values(files).map((file) => (file.length ? Buffer.from(file) : JSON.stringify(file)));
    expect(everything.join()).toContain('Der Rahmen klemmt.');
    expect(everything.join()).not.toMatch(/Tagebuch|Quitten|Keller räumen|Reifen|Wie hoch/);

    const { records } = await product.call('/api/export/records?cursor=document.0');
    const [{ id }] = records.find(({ data }) => data.title === 'Tagebuch').files;
    expect((await product.request(`/api/export/files/pages/${id}`)).status).toBe(200);
    expect((await partner.request(`/api/export/files/pages/${id}`)).status).toBe(404);
  });

  test('that is too large for one request says what to use', async () => {
    const large = await newHousehold();
    const { id } = await large.add('gross.txt', 'Ein sehr großer Scan.');
    await (await product.database()).prepare('update documents set size = 2e9 where id = ?').bind(id).run();
    const reply = await large.request('/api/export');
    expect([reply.status, (await reply.json()).error.message]).toEqual([413, expect.stringContaining('zettel export')]);
  });
});

describe('an import', () => {
  test('again doubles nothing, undoes no later edit, and brings back what was deleted for good', async () => {
    const copy = await newHousehold();
    await importZip(copy, zip);
    const [bill, contract, joined] = await Promise.all(
      ['Fenster', 'Unklar', 'Beiblatt'].map((title) => titled(copy, title)),
    );
    await copy.call(`/api/documents/${bill.id}`, { method: 'PATCH', json: { title: 'Scheibe' } });
    await copy.call(`/api/documents/${bill.id}/filing`, { method: 'PATCH', json: { tags: [] } });
    await copy.call(`/api/documents/${joined.id}/unmake`, { method: 'POST' });
    await copy.call(`/api/documents/${contract.id}`, { method: 'DELETE' });
    await copy.call(`/api/trash/${contract.id}`, { method: 'DELETE' });
    await idle();

    const report = await importZip(copy, zip);
    expect([sumOf(report, 'added'), report.said]).toEqual([
      1,
      [
        ['differs', 'Scheibe: Titel: Fenster'],
        ['differs', 'Scheibe: Schlagwort: Haus'],
        ['arranged_otherwise', 'Beiblatt'],
      ],
    ]);
    expect(await titled(copy, 'Scheibe')).toMatchObject({ tags: [] });
    expect(await titled(copy, 'Unklar')).toMatchObject({ status: 'READY' });

    await pay(copy, bill);
    const home = await importZip(product, await exportOf(copy));
    expect([sumOf(home, 'added'), home.said]).toEqual([
      0,
      [
        ['differs', 'Fenster: Titel: Scheibe'],
        ['differs', 'Fenster: Bezahlt'],
      ],
    ]);
  });

  test('adds to a paper that is here already what it lacks, once', async () => {
    const other = await newHousehold();
    const { id } = await other.add('meine.txt', billOf(17, today, dayAfter(today, 3)), { title: 'Mein Fenster' });
    await other.call(`/api/documents/${id}`, { method: 'PATCH', json: { fields: { issuer: 'Glaser' } } });
    expect((await importZip(other, zip)).said).toEqual([
      ['kept_as_note', 'Mein Fenster: Titel: Fenster'],
      ['kept_as_note', expect.stringMatching(/^Mein Fenster: .+: Wendelin & Töchter$/)],
    ]);
    expect(await other.call(`/api/documents/${id}/source`)).toMatchObject({ entered: { author: 'W. Wendelin' } });
    expect(await other.call(`/api/documents/${id}`)).toMatchObject({
      title: 'Mein Fenster',
      notes: [{ text: 'Der Rahmen klemmt.' }, { text: expect.stringMatching(/Titel: Fenster\n.*Wendelin & Töchter/) }],
      tags: ['Haus'],
      fields: { issuer: { value: 'Glaser' }, keep_until: { value: '2031-12-31' } },
    });
    await other.call(`/api/documents/${id}/filing`, { method: 'PATCH', json: { tags: [] } });
    await importZip(other, zip);
    expect(await other.call(`/api/documents/${id}`)).toMatchObject({ tags: [] });
  });

  test('keeps paid marks, completes the profile, and gives no filing number or name out twice', async () => {
    const [there, here] = [await newHousehold(), await newHousehold()];
    const patch = (client, path, json) => client.call(path, { method: 'PATCH', json });
    const texts = [billOf(31, today, dayAfter(today, 3)), billOf(32, today, dayAfter(today, 4))];
    for (const [place, text] of texts.entries()) await pay(there, await there.add(`r${place}.txt`, text));
    const filed = await there.add('a.txt', 'Erstes Blatt.', { title: 'Dort' });
    await patch(there, `/api/documents/${filed.id}/filing`, { filing_number: 7 });
    await patch(there, '/api/household', { names: ['Ida Roth'], street: 'Am Wall 1', city: 'Bremen', phone: '111' });
    await there.call('/api/saved-searches', { json: { name: 'Haus', search: { tag: 'Haus' } } });

    const [bill, taskless] = [await here.add('r.txt', texts[0]), await here.add('s.txt', texts[1])];
    const own = await here.add('b.txt', 'Zweites Blatt.');
    await patch(here, `/api/documents/${own.id}/filing`, { filing_number: 7 });
    await patch(here, '/api/household', { names: ['Ben Roth'], phone: '222' });
    await here.call('/api/saved-searches', { json: { name: 'Haus', search: { tag: 'Garten' } } });
    // As a bill is that was added long after it was due.
    await (await product.database()).prepare('delete from items where document_id = ?').bind(taskless.id).run();

    expect((await importZip(here, await exportOf(there))).said).toEqual([
      ['differs', 'Namen und Anschrift: 111'],
      ['number_taken', 'Dort: #7'],
      ['renamed', 'Gespeicherte Suchen: Haus (2)'],
    ]);
    expect([await billStatus(here, bill), await billStatus(here, taskless)]).toEqual(['paid', 'paid']);
    expect(await here.call('/api/household')).toMatchObject({
      names: ['Ben Roth', 'Ida Roth'],
      street: 'Am Wall 1',
      phone: '222',
    });
    expect(await titled(here, 'Dort')).toMatchObject({
      filing_number: null,
      own_values: [{ name: 'Frühere Ablagenummer', value: '7' }],
    });
  });

  test('lets a deadline that was moved here stay, and notes where the archive had moved it', async () => {
    const [there, here] = [await newHousehold(), await newHousehold()];
    async function move(client, days) {
      const { id } = await client.add('r.txt', taxNotice(postedOn(today)));
      const task = (await client.call('/api/tasks')).items.find(({ deadline }) => deadline.kind === 'objection');
      await client.call(`/api/tasks/${task.id}`, { method: 'PATCH', json: { date: dayAfter(today, days) } });
      return id;
    }
    // Neither is the deadline's own day, which is at least four days away.
    const id = await move(here, 1);
    await move(there, 2);
    const { said } = await importZip(here, await exportOf(there));
    expect(said).toEqual([['kept_as_note', expect.stringContaining('Frist: ')]]);
    expect((await here.call(`/api/documents/${id}`)).deadlines).toContainEqual(
      expect.objectContaining({ kind: 'objection', date: dayAfter(today, 1) }),
    );
  });

  test('takes what is sound from a damaged archive, and reaches no rows of the household that it came from', async () => {
    const { archive, tasks } = await damaged(zip);
    const other = await newHousehold();
    const report = await importZip(other, archive);
    expect(report.said).toEqual([
      ['file_changed', 'Fenster'],
      ['only_file', 'Unklar'],
      ['file_missing', 'Stapel'],
      ...Array.from({ length: 3 }, () => ['sources_missing', expect.any(String)]),
      ['invalid_record', tasks],
      ['read_again', 'Handy'],
    ]);
    for (const title of ['Handy', 'Unklar', 'Beiblatt'])
      expect(await titled(other, title)).toMatchObject({ status: 'READY', made_from: [] });
    expect((await product.request(`/api/imports/${report.id}`)).status).toBe(404);
  });

  test.for(NO_ARCHIVES)('refuses %s, and keeps nothing of it', async ([, body, status, reason]) => {
    await idle();
    const reply = await sendZip(product, await body(zip));
    expect([reply.status, (await reply.json()).error.details]).toEqual([status, { reason }]);
    expect(await waiting()).toEqual([]);
  });

  test('reads what the first release of the format wrote', async () => {
    const other = await newHousehold();
    const report = await importZip(other, readFileSync(join(import.meta.dirname, 'testing/version-1.zip')));
    expect(report).toMatchObject({ status: 'DONE', said: [] });
    expect(report.counts).toHaveLength(13);
    expect(await titled(other, 'Fenster')).toMatchObject({ tags: ['Haus'], filing_number: 7 });
  });

  test('whose sender has gone is marked, and its files are cleared', async () => {
    await idle();
    const { id } = await product.call('/api/imports', { json: { source: 'zettelwirtschaft', version: 1, total: 2 } });
    await product.call(`/api/imports/${id}/records/0/files/original`, { method: 'PUT', body: 'halb' });
    await product.fireCron(Date.now());
    expect(await waiting()).toHaveLength(1);
    await product.fireCron(Date.now() + 11 * 60_000);
    expect([(await product.call(`/api/imports/${id}`)).status, await waiting()]).toEqual(['INTERRUPTED', []]);
  });
});

describe('paperless-ngx', () => {
  test("comes in as the user's own values, and its old letters stay quiet", async () => {
    const other = await newHousehold();
    const report = await importZip(other, await pack(paperlessExport(today)));
    expect(report.said).toEqual([
      ['no_counterpart', 'E-Mail-Konten (1)'],
      ['unused_kind', 'Urkunde'],
      ['in_trash', 'Weg'],
    ]);
    const own = (value) => expect.objectContaining({ value, origin: 'user' });
    expect(await titled(other, 'Alt')).toMatchObject({
      fields: { issuer: own('Glaser'), type: own('invoice'), date: own('2021-05-04'), amount: { value: '238.00' } },
      tags: ['Haus & Hof'],
      filing_number: 42,
      own_values: [
        { name: 'Geprüft', value: 'no', kind: 'yes_no' },
        { name: 'Stock', value: 'Oben', kind: 'choice' },
      ],
      notes: [{ text: 'Bar bezahlt', created_at: '2021-05-07T10:00:00.000Z' }],
      deadlines: [{ kind: 'payment', date: '2021-05-18' }],
    });
    expect((await other.call('/api/own-fields')).items[1]).toMatchObject({ name: 'Stock', choices: ['Oben', 'Unten'] });
    const unclear = await titled(other, 'Zähler');
    expect(unclear).toMatchObject({
      fields: { date: own('2023-01-03'), own_type: own('Ablesung') },
      own_values: [],
      review_status: 'OK',
      unsure_fields: expect.arrayContaining(['amount']),
    });
    const settled = await other.call(`/api/documents/${unclear.id}`, {
      method: 'PATCH',
      json: { fields: { amount: '61,20' } },
    });
    expect(settled.unsure_fields).not.toContain('amount');

    expect((await other.call('/api/tasks')).items.map(({ deadline }) => deadline.document_title)).toEqual(['Neu']);
    expect((await other.call('/api/money/bills')).items).toMatchObject([{ title: 'Neu' }]);
    const { sources_metadata: open } = await other.call('/api/ask', { json: { question: 'Was ist noch offen?' } });
    expect(open).toMatchObject([{ document_id: (await titled(other, 'Neu')).id }]);
    expect(sumOf(await importZip(other, await pack(paperlessExport(today))), 'added')).toBe(0);
    await idle();
    expect(await waiting()).toEqual([]);
  });

  test("keeps each user's documents private, unless the importer shares them or hands them over", async () => {
    const owner = await newHousehold();
    const partner = await welcome(invitingAs(owner), 'member', 'Pia Partner');
    const owners = { Eigen: 1, Fremd: 2, Geteilt: 3, Frei: null };
    const files = Object.fromEntries(Object.keys(owners).map((title) => [`${title}.txt`, `Blatt ${title}`]));
    const manifest = [
      ...['ich', 'pia', 'haus'].map((username, place) => ({ model: 'auth.user', pk: place + 1, fields: { username } })),
      ...Object.entries(owners).map(([title, key], place) =>
        paperlessDocument(place + 1, `${title}.txt`, `Blatt ${title}`, { title, owner: key }),
      ),
    ];
    const path = join(folder, 'owners.zip');
    writeFileSync(path, await pack({ ...files, 'manifest.json': manifest }));
    const run = (client, ...choices) =>
      runZettel({ ...client, url: product.url }, ['import', path, ...choices.flatMap((one) => ['--owner', one])]);
    const seenBy = async (client) =>
      (await client.call('/api/documents')).items.map(({ title, visibility }) => `${title} ${visibility}`).sort();
    const { user } = await partner.call('/api/me');

    expect(await run(owner, 'pja=me')).toMatchObject({ code: 1, stderr: expect.stringContaining('ich, pia, haus') });
    expect(await run(owner, 'pia=wer@example.org')).toMatchObject({ code: 1, stdout: '' });
    const first = await run(owner, `pia=${user.email}`, 'haus=household');
    expect([first.code, first.stderr]).toEqual([0, expect.stringContaining('pia: 1 document, private to Pia Partner')]);
    await idle();
    const again = await run(owner, `pia=${user.email}`, 'haus=household');
    expect(again.stdout).toContain('Handed to other members: 1 new');
    expect(await seenBy(owner)).toEqual(['Eigen private', 'Frei household', 'Geteilt household']);
    expect(await seenBy(partner)).toEqual(['Frei household', 'Fremd private', 'Geteilt household']);

    const stranger = await newHousehold();
    const report = await importZip(stranger, readFileSync(path));
    expect(report.said).toContainEqual(['owners_private', 'pia (1)']);
    expect(await seenBy(stranger)).toEqual(['Eigen private', 'Frei household', 'Fremd private', 'Geteilt private']);

    const [{ data }] = await paperlessRecords(folderOf({ ...files, 'manifest.json': manifest }));
    const forged = { kind: 'paperless_assigned', data: { ...data, member_id: user.id }, files: {} };
    for (const client of [stranger, partner])
      expect((await importZip(client, await archiveOf(forged))).said).toEqual([['no_such_member', 'Eigen']]);
  });

  test('comes in from a folder with names as macOS writes them', async () => {
    writeAsMacOs(join(folder, 'export'), paperlessExport(today));
    const other = await newHousehold();
    const { code, stdout } = await runZettel({ ...other, url: product.url }, ['import', join(folder, 'export')]);
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^Documents: 4 new\n[^]*trash[^]*\n {2}Weg\n$/)]);
    await allRead(other);
  });
});

describe('the commands', () => {
  test('move a household file by file', async () => {
    const path = join(folder, 'mine.zip');
    const written = await runZettel(product, ['export', path, '--json']);
    expect(JSON.parse(written.stdout)).toMatchObject({ path, missing: [] });
    expect(Object.keys(await unpack(readFileSync(path)))).toEqual(Object.keys(await unpack(zip)));
    expect(await runZettel(product, ['export', path])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--force'),
    });

    const other = await newHousehold();
    const { code, stdout } = await runZettel({ ...other, url: product.url }, ['import', path, '--json']);
    expect([code, JSON.parse(stdout)]).toEqual([0, expect.objectContaining({ status: 'DONE', remarks: 0 })]);
    await allRead(other);
    const titles = async (client) =>
      (await client.call('/api/documents')).items.map(({ title, status }) => [title, status]);
    expect(await titles(other)).toEqual(await titles(product));
    expect(await waiting()).toEqual([]);
  });

  test('set a damaged original apart, and an import of a sound one mends it', async () => {
    const other = await newHousehold();
    const { id } = await other.add('Morsch.txt', 'Noch heil.', { title: 'Morsch' });
    const sound = await exportOf(other);
    const { records } = await other.call('/api/export/records?cursor=document.0');
    await (await product.bucket()).put(`files/${records[0].files[0].id}/original`, 'Noch hohl.');
    const [target, place] = [join(folder, 'damaged.zip'), 'damaged/documents/undated/Morsch.txt'];
    const { code, stderr } = await runZettel({ ...other, url: product.url }, ['export', target]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(place)]);
    for (const files of [await unpack(readFileSync(target)), await unpack(await exportOf(other))])
      expect([files['zettelwirtschaft.json'].damaged, String(Buffer.from(files[place]))]).toEqual([
        [place],
        'Noch hohl.',
      ]);

    expect((await importZip(other, sound)).said).toEqual([['mended', 'Morsch']]);
    expect(await other.call(`/api/documents/${id}/file`)).toBe('Noch heil.');
    expect((await other.call('/api/integrity')).damaged.total).toBe(0);
  });

  test('say which file the server has lost, and still export the rest', async () => {
    const other = await newHousehold();
    await other.add('Verloren.txt', 'Bald weg.', { title: 'Verloren' });
    const { records } = await other.call('/api/export/records?cursor=document.0');
    await (await product.bucket()).delete(`files/${records[0].files[0].id}/original`);
    const target = join(folder, 'lost');
    mkdirSync(target);
    const { code, stderr } = await runZettel({ ...other, url: product.url }, ['export', target]);
    expect([code, stderr]).toEqual([1, expect.stringContaining('documents/undated/Verloren.txt')]);
    expect(readdirSync(target)).toEqual([expect.stringMatching(/^zettelwirtschaft-.*\.zip$/)]);
  });
});

test('an import that a crash cuts off goes on after the restart', async () => {
  const { token } = await newHousehold();
  const begun = await (await sendZip(clientOf(product.url, token), zip)).json();
  product = await product.restart();
  const other = clientOf(product.url, token);
  await product.fireCron(Date.now());
  const report = await reportOn(other, begun);
  expect(report).toMatchObject({ status: 'DONE', done: begun.total, said: [] });
  expect((await other.call('/api/documents')).total).toBe((await product.call('/api/documents')).total);
});
