// Walks every route of the OpenAPI document, so a new route is covered without a line here.
import { fetch as fetchWithSockets } from 'miniflare';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { personNamed, visitorOf, welcome } from '../../../../e2e/support/household.ts';
import { clientOf } from '../../../../e2e/support/installation.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';
import { makePdf } from '../../../../e2e/support/make-pdf.ts';
import { lookThroughClients } from '../clients/testing/look-through-clients.ts';
import { archiveOf, importZip } from '../takeout/testing/archives.ts';
import { accessProbeFor } from './testing/access-probe.ts';
import { differences, idsIn } from './testing/all-routes.ts';
import {
  addPrivatePapers,
  BAIT,
  bill,
  idle,
  mailWith,
  OWN_ACCOUNT,
  PRIVATE_WORDS,
  SHARED_WORDS,
} from './testing/private-papers.ts';

let product, shared;
let routes, aimAt, lookAround, lookInside, writeAbout, tryEverything;
const people = {};

const show = (who, id, visibility) =>
  who.request(`/api/documents/${id}/visibility`, { method: 'PUT', json: { visibility } });
const reasonOf = async (reply) => (await reply.json()).error?.details.reason;

beforeAll(async () => {
  product = await borrowInstallation();
  await visitorOf(product)('/api/setup', { ...personNamed('Mara Lindqvist'), code: product.setupCode });
  people.member = await welcome(product, 'member', 'Jon Berg');
  people.reader = await welcome(product, 'reader', 'Ida Sund');
  people.neighbour = await welcome(product, 'own_household', 'Finn Aue');
  people.removed = await welcome(product, 'member', 'Kai Weg');
  await product.call(`/api/members/${people.removed.id}`, { method: 'PATCH', json: { role: 'former' } });
  shared = await product.add('strom.pdf', makePdf([bill({ issuer: 'Stadtwerke Aue GmbH', number: 'SW-1001' })]));
  ({ routes, aimAt, lookAround, lookInside, writeAbout, tryEverything } = await accessProbeFor(product, shared.id));
});
afterAll(() => product.stop());

describe('private papers, on every route', () => {
  const before = {};
  const beforeInClients = {};
  const feeds = {};
  let paper;
  let ownView;
  /** The ids of all that came of the private papers, by the route that lists them. */
  const secretIds = new Map();

  beforeAll(async () => {
    await product.fireCron(Date.now());
    for (const name of ['member', 'reader', 'neighbour']) {
      feeds[name] = (await people[name].call('/api/calendar/subscription', { method: 'POST' })).url;
    }
    for (const [name, who] of Object.entries(people)) before[name] = await lookAround(who, shared.id);
    for (const [name, who] of Object.entries(people))
      beforeInClients[name] = await lookThroughClients(product, who, shared.id);
    const known = new Set(idsIn(Object.values(await lookAround(product, shared.id)).join()));
    paper = await addPrivatePapers(product);
    await writeAbout(product, paper.id, { words: 'Kanarienvogel', visibility: 'private' });
    ownView = await lookAround(product, paper.id);
    for (const [name, text] of Object.entries(ownView))
      secretIds.set(
        name,
        idsIn(text).filter((id) => !known.has(id)),
      );
    const [{ file_id }] = await product.call('/__rows', {
      json: `select file_id from documents where id = '${paper.id}'`,
    });
    secretIds.set('files', [file_id]);
  });

  /** The document's id, and one of each list that is about the same kind of thing as the route. */
  function idsFor({ path }) {
    const kinds = [...path.matchAll(/(\w+)\/\{/g)].map(([, kind]) => kind);
    const isAkin = (name) =>
      kinds.some((kind) => kind !== 'documents' && (name.includes(kind) || ownView[name]?.includes(`"${kind}":[`)));
    return [...new Set([paper.id, ...[...secretIds].flatMap(([name, ids]) => (isAkin(name) ? ids.slice(0, 3) : []))])];
  }

  test('show to their owner, so that the walk has something to find', () => {
    const showing = Object.keys(ownView)
      .filter((name) => PRIVATE_WORDS.test(ownView[name]))
      .join('\n');
    const lists =
      'documents rules passages issuers learned tasks reminders tags own-types own-fields people trash drafts shares export'.split(
        ' ',
      );
    for (const path of [
      ...lists,
      'review/pending',
      'calendar/agenda',
      'money/bills',
      'money/bookings',
      'money/accounts',
    ]) {
      expect(showing).toContain(`GET /api/${path} `);
    }
  });

  test.each(['member', 'reader', 'neighbour', 'removed'])('change no list, count or search of the %s', async (name) => {
    expect(differences(await lookAround(people[name], shared.id), before[name])).toEqual([]);
  });

  test('show through other programs to their owner alone', async () => {
    const own = await lookThroughClients(product, product, paper.id);
    const showing = Object.keys(own).filter((name) => PRIVATE_WORDS.test(own[name]));
    expect(Object.keys(own).filter((name) => !own[name].startsWith('200'))).toEqual([]);
    expect(showing.filter((name) => name.startsWith('mcp')).length).toBeGreaterThanOrEqual(7);
    expect(showing.filter((name) => name.startsWith('app')).length).toBeGreaterThanOrEqual(18);
    for (const [name, who] of Object.entries(people)) {
      expect(differences(await lookThroughClients(product, who, shared.id), beforeInClients[name])).toEqual([]);
      expect(await lookThroughClients(product, who, paper.id, { writes: true })).toEqual(
        await lookThroughClients(product, who, 'none', { writes: true }),
      );
    }
    expect(await lookThroughClients(product, product, paper.id)).toEqual(own);
  });

  test('are in no calendar feed but their owner’s', async () => {
    const { url } = await product.call('/api/calendar/subscription', { method: 'POST' });
    const read = async (address) => (await (await fetch(address)).text()).replaceAll('\r\n ', '');
    expect(await read(url)).toMatch(PRIVATE_WORDS);
    for (const address of Object.values(feeds)) expect(await read(address)).not.toMatch(PRIVATE_WORDS);
  });

  test('are in no answer, sum or suggestion but their owner’s', async () => {
    for (const question of [`Was kostet die ${BAIT}?`, 'Welche Rechnungen sind noch offen?']) {
      const ask = async (who) => JSON.stringify(await who.call('/api/ask', { json: { question } }));
      expect(await ask(product)).toMatch(PRIVATE_WORDS);
      for (const who of [people.member, people.neighbour]) expect(await ask(who)).not.toMatch(PRIVATE_WORDS);
    }
    ownView = await lookAround(product, paper.id);
  });

  /** Gives the routes on which the owner's view has changed afterwards. */
  async function letTry(...names) {
    const tryAs = async (name) => {
      const isInside = name === 'member' || name === 'reader';
      const aimsFor = (route) => [
        ...idsFor(route).map((id) => aimAt(paper.id, { id })),
        ...(isInside ? [] : [aimAt(shared.id, { otherId: paper.id })]),
      ];
      const hidden = isInside ? [PRIVATE_WORDS] : [PRIVATE_WORDS, SHARED_WORDS];
      const { faults, misfits } = await tryEverything(people[name], aimsFor, hidden);
      expect({ name, faults }).toEqual({ name, faults: [] });
      expect(misfits).toSatisfy(({ length }) => length <= 3);
      expect((await people[name].request('/api/me')).status).toBe(200);
    };
    await Promise.all(names.map(tryAs));
    await idle(product);
    return differences(await lookAround(product, paper.id), ownView);
  }

  test('are like papers that do not exist for the reader, the neighbour and the removed, who change nothing', async () => {
    expect(await letTry('reader', 'neighbour', 'removed')).toEqual([]);
  });

  test('are like papers that do not exist for the member, whose writes do not reach them', async () => {
    expect((await letTry('member')).filter((route) => route.includes('/documents/{id}'))).toEqual([]);
  });

  test('are not recognised by another member’s import that names their id or bytes', async () => {
    const { id, title, filename, sha256, visibility } = paper;
    const record = { kind: 'document', data: { id, title, filename, sha256, visibility } };
    const countsOf = async (who) => (await importZip(who, await archiveOf(record))).counts;
    expect([await countsOf(product), await countsOf(people.member)]).toMatchObject([[{ present: 1 }], []]);
  });
});

test('a read-only token is refused every route that is not a reading, and the secret addresses', async () => {
  const { token } = (await people.member.visit('/api/tokens', { name: 'Assistent', is_read_only: true })).body;
  const closed = routes.filter(
    ({ method, path, security }) =>
      !security && !path.includes('ledgers') && (method !== 'GET' || /mailbox|alerts/.test(path)),
  );
  expect(closed.length).toBeGreaterThan(50);
  for (const route of closed)
    expect([route.name, (await route.call({ token }, aimAt(shared.id))).text]).toEqual([
      route.name,
      expect.stringContaining('read_only_token'),
    ]);
  expect((await clientOf(product.url, token).call(`/api/documents/${shared.id}`)).id).toBe(shared.id);
});

describe('a read-only member', () => {
  test('is refused every write to a shared paper, but may ask about it', async () => {
    const aim = aimAt(shared.id, { words: 'Wie hoch ist die Rechnung der Stadtwerke?' });
    const writes = routes.filter((route) => route.method !== 'GET' && /\/(documents|review)\b/.test(route.path));
    expect(writes.length).toBeGreaterThan(10);
    for (const route of writes)
      expect([route.name, (await route.call(people.reader, aim)).status]).toEqual([route.name, 403]);
    expect((await people.reader.call('/api/ask', { json: { question: aim.words } })).answer).toContain('87,00');
  });

  test("may listen to the review's WebSocket, which takes no orders", async () => {
    const path = `/api/review/documents/${shared.id}`;
    const earlier = await product.call(path);
    const headers = { upgrade: 'websocket', authorization: `Bearer ${people.reader.token}` };
    const { webSocket } = await fetchWithSockets(`${product.url}${path}/live`, { headers });
    const news = new Promise((resolve) => webSocket.addEventListener('message', ({ data }) => resolve(data)));
    webSocket.accept();
    webSocket.send(JSON.stringify({ kind: 'approve' }));
    await product.call(`${path}/position`, { method: 'PUT', json: { question_id: null } });
    expect(JSON.parse(await news)).toEqual({ type: 'changed' });
    webSocket.close();
    expect((await product.call(path)).document).toEqual(earlier.document);
  });
});

describe('making a paper private', () => {
  const statuses = (who, ids) => Promise.all(ids.map(async (id) => (await who.request(`/api/documents/${id}`)).status));

  test('is for whoever added it', async () => {
    expect(await reasonOf(await show(people.member, shared.id, 'private'))).toBe('added_by_another');
  });

  test('hides all that others had of it: answers, plans, and warnings that name it; only their own letter stays', async () => {
    const issuer = 'Dachbau Rehm GmbH';
    const first = await product.add(
      'a.txt',
      bill({ issuer, number: 'DR-5531', item: 'Regenrinne', total: '612,40', iban: OWN_ACCOUNT }).join('\n'),
    );
    const asked = await people.member.call('/api/ask', {
      json: { question: 'Wie hoch ist die Rechnung von Dachbau Rehm?' },
    });
    const second = await people.member.add('b.txt', bill({ issuer, number: 'D-2' }).join('\n'));
    expect(asked.answer).toContain('612,40');
    const hiding = { document_ids: [first.id], change: { action: 'visibility', visibility: 'private' } };
    const edit = await people.member.call('/api/bulk-edits', { json: hiding });
    expect(edit.refusal).toContain(first.title);
    expect(second.warnings).toMatchObject([{ kind: 'iban_changed', document_id: first.id }]);

    await writeAbout(people.member, first.id, { words: 'Dachbau Rehm' });
    const telling = async () =>
      Object.entries(await lookInside(people.member, first.id)).filter(([, text]) =>
        /612[.,]40|DR-5531|Regenrinne/.test(text),
      );
    expect((await telling()).length).toBeGreaterThan(5);

    await show(product, first.id, 'private');
    expect((await telling()).filter(([, text]) => text.includes(first.id) || text.includes('Regenrinne'))).toEqual([]);
    const { items: written } = await people.member.call('/api/drafts');
    const letters = written.filter(({ title }) => title.includes('Dachbau Rehm'));
    expect(letters).toMatchObject([{ document_id: null }]);
    await people.member.call(`/api/drafts/${letters[0].id}`, { method: 'DELETE' });
    expect(await telling()).toEqual([]);
    expect((await people.member.call(`/api/conversations/${asked.conversation_id}`)).turns[0].reply).toBeNull();
    expect(await people.member.call(`/api/bulk-edits/${edit.id}`)).toMatchObject({ refused: 1, refusal: null });
    expect((await people.member.call(`/api/documents/${second.id}`)).warnings).toEqual([]);
  });

  test('withdraws the questions that were suggested about it, also under an answer that does not cite it', async () => {
    const { id } = await product.add('k.txt', bill({ issuer: 'Kanzlei Uferblick GmbH', number: 'KU-7' }).join('\n'));
    const asked = await people.member.call('/api/ask', { json: { question: 'Wo liegt Timbuktu?' } });
    const stored = async () => (await people.member.call(`/api/conversations/${asked.conversation_id}`)).turns[0].reply;
    expect(await stored()).toMatchObject({ sources: [], suggestions: expect.arrayContaining([asked.suggestions[0]]) });
    await show(product, id, 'private');
    expect((await stored()).suggestions).toEqual([]);
  });

  test('keeps what it taught out of shared papers, even its owner’s', async () => {
    const text = (number, iban) => bill({ issuer: 'Labor Nord GmbH', number, iban }).join('\n');
    for (const number of ['L-1', 'L-2', 'L-3']) {
      const { id } = await product.add('l.txt', text(number, OWN_ACCOUNT), { visibility: 'private' });
      await product.call(`/api/documents/${id}`, {
        method: 'PATCH',
        json: { fields: { issuer: 'Kinderwunschlabor' } },
      });
    }
    const [own, open] = [
      await product.add('l.txt', text('L-4'), { visibility: 'private' }),
      await product.add('l.txt', text('L-5')),
    ];
    expect([own.fields.issuer.value, own.warnings.length]).toEqual(['Kinderwunschlabor', 1]);
    expect([open.fields.issuer.value, open.warnings]).toEqual(['Labor Nord GmbH', []]);
  });

  test('lets others add the same file unawares, and then does not share it twice', async () => {
    const own = await product.add('gleich.txt', 'Dieselben Bytes.', { visibility: 'private' });
    const reply = await people.member.send('gleich.txt', 'Dieselben Bytes.');
    expect([reply.status, (await reply.json()).id === own.id]).toEqual([202, false]);
    expect(await reasonOf(await show(product, own.id, 'household'))).toBe('already_there');
  });

  test('takes along the mail that holds it, but not the other attachments', async () => {
    const { id, children } = await product.add('zwei.eml', mailWith('Erste Anlage.', 'Zweite Anlage.'));
    await show(product, children[0], 'private');
    expect(await statuses(people.member, [id, ...children])).toEqual([404, 404, 200]);
    expect((await people.member.call(`/api/documents/${children[1]}`)).parent_id).toBeNull();
    await show(product, id, 'household');
    expect(await statuses(people.member, [id, ...children])).toEqual([200, 200, 200]);
  });

  test('in bulk is undone, unless that would share what was hidden or written since', async () => {
    const change = { action: 'visibility', visibility: 'private' };
    const hide = (document_ids) => product.call('/api/bulk-edits', { json: { document_ids, change } });
    const undo = ({ id }) => product.call(`/api/bulk-edits/${id}/undo`, { json: {} });
    const { id, children } = await product.add('drei.eml', mailWith('Dritte Anlage.', 'Vierte Anlage.'));
    await idle(product);
    await undo(await hide(children));
    expect(await statuses(people.member, [id, ...children])).toEqual([200, 200, 200]);

    const first = await hide([children[0]]);
    await show(product, children[1], 'private');
    expect(await undo(first)).toMatchObject({ refused: 1 });
    expect(await statuses(people.member, [id, ...children])).toEqual([404, 404, 404]);

    await show(product, id, 'household');
    const all = await hide([id]);
    await product.call(`/api/documents/${children[0]}/notes`, { json: { text: 'Geht niemanden etwas an.' } });
    await undo(all);
    expect(await statuses(people.member, [id, ...children])).toEqual([404, 404, 404]);
  });

  test('takes along the stack that it was split from, unless that is someone else’s', async () => {
    const split = async (who, owner, name) => {
      const { id } = await owner.add('stapel.pdf', makePdf([[`Erste Seite ${name}`], [`Zweite Seite ${name}`]]));
      const { items } = await who.call(`/api/documents/${id}/split`, { json: { pages: [2] } });
      await idle(product);
      return [id, ...items.map((piece) => piece.id)];
    };
    const own = await split(product, product, 'A');
    await show(product, own[1], 'private');
    expect(await statuses(people.member, own)).toEqual([404, 404, 200]);
    expect(await reasonOf(await product.request('/api/documents/join', { json: { document_ids: own.slice(1) } }))).toBe(
      'mixed_visibility',
    );

    expect(await reasonOf(await show(product, own[0], 'household'))).toBe('replaced');
    expect(await reasonOf(await people.member.request(`/api/documents/${own[2]}/unmake`, { json: {} }))).toBe(
      'made_by_another',
    );

    const foreign = await split(product, people.member, 'B');
    expect(await reasonOf(await show(product, foreign[1], 'private'))).toBe('made_from_anothers');
  });
});
