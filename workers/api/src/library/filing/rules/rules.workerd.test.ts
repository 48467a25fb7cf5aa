import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { personNamed, visitorOf, welcome } from '../../../../../../e2e/support/household.ts';
import { borrowInstallation } from '../../../../../../e2e/support/installation-pool.ts';
import { makePdf } from '../../../../../../e2e/support/make-pdf.ts';
import { separatorAt } from '../../../../../reader/src/testing/draw-code.ts';
import { linesAt, makePdf as drawPdf } from '../../../../../reader/src/testing/make-pdf.ts';
import { bill, idle, mailWith } from '../../../accounts/testing/private-papers.ts';
import { bulkEditsOf } from '../testing/bulk-edits.ts';

let product, jon;
let count = 0;
beforeAll(async () => {
  product = await borrowInstallation();
  await visitorOf(product)('/api/setup', { ...personNamed('Mara Lindqvist'), code: product.setupCode });
  jon = await welcome(product, 'member', 'Jon Berg');
});
afterEach(async () => {
  for (const who of [product, jon])
    for (const { id } of (await who.call('/api/rules')).items) await who.call(`/api/rules/${id}`, { method: 'DELETE' });
});
afterAll(() => product.stop());

const linesOf = (issuer, total) => bill({ issuer, number: `R-${++count}`, total });
const get = ({ id }, as = product) => as.call(`/api/documents/${id}`);
async function addFile(name, content, as = product, values = {}) {
  const paper = await as.add(name, content, values);
  await idle(product);
  return get(paper, as);
}
const add = (issuer, { total, as, ...values } = {}) =>
  addFile('post.txt', linesOf(issuer, total).join('\n'), as, values);
const rule = (conditions, actions, as = product) =>
  as.call('/api/rules', { json: { name: 'Meine Regel', conditions, actions } });
const preview = (conditions, as = product) => as.call('/api/rules/preview', { json: { conditions } });
const refile = ({ id }, json) => product.call(`/api/documents/${id}/filing`, { method: 'PATCH', json });
const rows = (query) => product.call('/__rows', { json: query });
const tasksOf = async ({ id }) => (await product.call(`/api/tasks?document_id=${id}&origin=user`)).items;
const categoryOf = async ({ id }) =>
  (await rows(`select category from tax_choices where document_id = '${id}'`))[0]?.category;
const latestEdit = async () => (await product.call('/api/bulk-edits')).items[0];
const { start, undo } = bulkEditsOf(() => product);

const EVERYTHING = {
  add_tags: ['Boot'],
  type: 'contract',
  own_values: [{ name: 'Liegeplatz', value: 'Steg 4' }],
  tax_category: 'craftsmen',
  task: { title: 'Abheften', due_in_days: 3 },
};

test('a rule files the new papers that meet all its conditions, is named in their history, and is undone', async () => {
  await rule({ issuer_contains: 'halvorsen', type: 'invoice', q: 'Laptop', amount_min: '50' }, EVERYTHING);
  const [paper, second] = [await add('Werft Halvorsen GmbH'), await add('Werft Halvorsen GmbH', { as: jon })];
  const others = [await add('Werft Halvorsen GmbH', { total: '12,00' }), await add('Malerei Okonkwo GmbH')];
  expect(paper).toMatchObject({
    tags: ['Boot'],
    own_values: EVERYTHING.own_values,
    fields: { type: { value: 'contract' } },
  });
  expect([second, ...others].map(({ tags }) => tags)).toEqual([['Boot'], [], []]);
  expect([await categoryOf(paper), await tasksOf(paper)]).toMatchObject(['craftsmen', [{ title: 'Abheften' }]]);
  const { items: history } = await product.call(`/api/documents/${paper.id}/history`);
  const named = history.filter((entry) => entry.rule === 'Meine Regel').map(({ field }) => field);
  expect(named.sort()).toEqual(['own:Liegeplatz', 'tags', 'tax_category', 'type']);

  await refile(second, { add_tags: ['Winter'], own_values: [{ name: 'Liegeplatz', value: 'Halle' }] });
  expect(await undo(await latestEdit())).toMatchObject({ change: { is_automatic: true }, undone: 2 });
  expect(await get(second)).toMatchObject({ tags: ['Winter'], own_values: [{ value: 'Halle' }] });
  await product.call(`/api/documents/${paper.id}/retry`, { json: {} });
  await idle(product);
  expect(await get(paper)).toMatchObject({ tags: [], own_values: [], fields: { type: { value: 'invoice' } } });
  expect([await categoryOf(paper), await tasksOf(paper)]).toEqual([undefined, []]);
});

test('old papers are previewed, and changed only on request, once, and where nobody has entered anything', async () => {
  const issuer = 'Segelmacher Tidenhub GmbH';
  const [plain, entered] = [await add(issuer), await add(issuer)];
  await product.call(`/api/documents/${entered.id}`, { method: 'PATCH', json: { fields: { type: 'receipt' } } });
  await refile(entered, { own_values: [{ name: 'liegeplatz', value: 'Halle' }] });
  const choices = [{ document_id: entered.id, category: 'household_services' }];
  await product.call('/api/money/tax-choices', { method: 'PUT', json: { choices } });
  const { id } = await rule({ issuer }, { ...EVERYTHING, make_private: true });
  expect(await preview({ issuer })).toMatchObject({ total: 2, documents: [{ id: entered.id }, { id: plain.id }] });
  expect((await get(plain)).tags).toEqual([]);

  const edit = await start(`/api/rules/${id}/apply`, {});
  expect(await start(`/api/rules/${id}/apply`, {})).toMatchObject({ total: 2, changed: 0 });
  expect(await get(plain)).toMatchObject({ visibility: 'private', fields: { type: { value: 'contract' } } });
  expect(await get(entered)).toMatchObject({
    own_values: [{ value: 'Halle' }],
    fields: { type: { value: 'receipt' } },
  });
  expect(await undo(edit)).toMatchObject({ undone: 2, refused: 0 });
  expect(await get(plain, jon)).toMatchObject({ tags: [], fields: { type: { value: 'invoice' } } });
  expect(await categoryOf(entered)).toBe('household_services');
});

test('a rule is offered after the third time, and follows a new name', async () => {
  const issuer = 'Imkerei Sonnleitner GmbH';
  const offerFor = async ({ id }) => (await product.call(`/api/documents/${id}/rule-offer`)).offer;
  const offers = [];
  for (let time = 0; time < 3; time++)
    offers.push(await offerFor(await refile(await add(issuer), { tags: ['Honig'] })));
  expect(offers).toEqual([null, null, { name: issuer, conditions: { issuer }, actions: { add_tags: ['Honig'] } }]);
  await product.call('/api/rules', { json: offers[2] });
  const renaming = await start('/api/tags/rename', { from: 'Honig', into: 'Bienen' });
  await start('/api/issuers/merge', { from: [issuer], into: 'Imkerei' });
  const next = await add(issuer);
  expect([next.tags, await offerFor(next)]).toEqual([['Bienen'], null]);
  await undo(await latestEditOf('merge'));
  await undo(renaming);
  expect((await product.call('/api/rules')).items).toMatchObject([offers[2]]);
});
const latestEditOf = async (action) =>
  (await product.call('/api/bulk-edits')).items.find(({ change }) => change.action === action);

test('a rule sets own types and typed fields, and follows their new names', async () => {
  const setUp = (kind, json) => product.call(`/api/own-${kind}`, { method: kind === 'types' ? 'POST' : 'PUT', json });
  await setUp('types', { name: 'Wartung', behaves_like: 'invoice' });
  await setUp('fields', { name: 'Garantie', kind: 'date' });
  const setting = (value) =>
    rule({ issuer_contains: 'Zahnrad' }, { type: 'wartung', own_values: [{ name: 'garantie', value }] });
  await expect(setting('bald')).rejects.toThrow('400');
  await setting('31.3.2029');
  await setUp('types', { name: 'Inspektion', behaves_like: 'invoice', former_name: 'Wartung' });
  await setUp('fields', { name: 'Gewähr', kind: 'date', former_name: 'Garantie' });
  const paper = await add('Werkstatt Zahnrad GmbH');
  expect(paper.fields.own_type.value).toBe('Inspektion');
  expect(paper.own_values).toEqual([{ name: 'Gewähr', value: '2029-03-31', kind: 'date' }]);
  await undo(await latestEdit());
  expect((await get(paper)).fields.own_type).toBeUndefined();
});

test.each([
  ['no_condition', { q: ' ?! ' }, { add_tags: ['A'] }],
  ['no_action', { q: 'Boot' }, { add_tags: [], make_private: false }],
  ['amounts_reversed', { amount_min: '20', amount_max: '3' }, { add_tags: ['A'] }],
  ['unknown_category', { q: 'Boot' }, { tax_category: 'boats' }],
  ['invalid_value', { q: 'Boot' }, { type: 'Flaschenpost' }],
])('a rule is refused: %s', (reason, conditions, actions) => expect(rule(conditions, actions)).rejects.toThrow(reason));

describe('privacy', () => {
  const issuer = 'Praxis Quellenhof GmbH';
  const hiding = () => rule({ issuer_contains: 'Quellenhof' }, { make_private: true, add_tags: ['Arzt'] });
  const isSeen = async ({ id }) => (await jon.request(`/api/documents/${id}`)).ok;

  test('a rule neither shows nor changes what its maker may not see, and hides nothing of others', async () => {
    const { id } = await rule({ issuer_contains: 'Uferblick' }, { add_tags: ['Fremd'], make_private: true }, jon);
    const [hidden, shared] = [
      await add('Kanzlei Uferblick GmbH', { visibility: 'private' }),
      await add('Kanzlei Uferblick GmbH'),
    ];
    expect(await preview({ issuer_contains: 'Uferblick' }, jon)).toMatchObject({
      total: 1,
      documents: [{ id: shared.id }],
    });
    expect(await jon.call(`/api/rules/${id}/apply`, { json: {} })).toMatchObject({ total: 1 });
    expect([await get(hidden), await get(shared)]).toMatchObject([
      { tags: [] },
      { tags: ['Fremd'], visibility: 'household' },
    ]);
    expect((await product.call('/api/rules')).items).toEqual([]);
    expect((await product.request(`/api/rules/${id}`, { method: 'DELETE' })).status).toBe(404);
  });

  test('the rules of a member who may only read do nothing', async () => {
    const become = (role) => product.call(`/api/members/${jon.id}`, { method: 'PATCH', json: { role } });
    await rule({ q: 'Laptop' }, { add_tags: ['Fremd'] }, jon);
    await become('reader');
    expect((await add('Malerei Okonkwo GmbH')).tags).toEqual([]);
    await become('member');
  });

  test('what a rule makes private is never shared, not for one batch, nor is the mail that brought it', async () => {
    await hiding();
    await rule({ arrival: 'mail' }, { add_tags: ['Post'] }, jon);
    const db = await product.database();
    const watching = ['insert', 'update'].map(
      (verb) => `create trigger seen_on_${verb} after ${verb} on documents when new.visibility = 'household'
        begin insert into once_shared values (new.id); end`,
    );
    await db.batch(['create table once_shared (id text)', ...watching].map((query) => db.prepare(query)));
    const [paper, plain] = [await add(issuer), await add('Malerei Okonkwo GmbH')];
    const mail = await addFile(
      'post.eml',
      mailWith(linesOf(issuer).join('\n'), linesOf('Dachbau Rehm GmbH').join('\n')),
    );
    const onceShared = (await rows('select distinct id from once_shared')).map(({ id }) => id);
    await db.batch(
      ['trigger seen_on_insert', 'trigger seen_on_update', 'table once_shared'].map((what) =>
        db.prepare(`drop ${what}`),
      ),
    );

    const [secret, harmless] = await Promise.all(mail.children.map((id) => get({ id })));
    expect([paper, secret, mail].filter(({ id }) => onceShared.includes(id))).toEqual([]);
    expect(onceShared).toEqual(expect.arrayContaining([plain.id, harmless.id]));
    expect([paper, secret, plain, harmless].map(({ tags }) => tags)).toEqual([['Arzt'], ['Arzt'], [], ['Post']]);
    expect(await rows('select id from documents where hold is not null')).toEqual([]);
    expect(await undo(await latestEdit())).toMatchObject({ undone: 2 });
    expect(await isSeen(paper)).toBe(true);
  });

  test('a second mail with a private attachment stays private, and so does a file that cannot be read', async () => {
    await hiding();
    const attached = linesOf(issuer).join('\n');
    await addFile('a.eml', mailWith(attached));
    const again = await addFile('b.eml', mailWith(attached).replace('Anbei', 'Noch einmal'));
    const broken = await addFile('kaputt.pdf', makePdf([['Brief']]).slice(0, 40));
    await product.fireCron(Date.now());
    await idle(product);
    expect([broken.status, await isSeen(again), await isSeen(broken)]).toEqual(['FAILED', false, false]);
    expect(await rows('select id from documents where hold is not null')).toEqual([]);
  });

  test('a paper that is shared after all shows nothing that was learned from a private one', async () => {
    const printed = 'Beratung Lindenhof GmbH';
    await add(printed, { visibility: 'private' });
    await start('/api/issuers/merge', { from: [printed], into: 'Meine Therapie' });
    await rule({ issuer: 'Meine Therapie', amount_min: '50' }, { make_private: true });
    const [hidden, shared] = [await add(printed), await add(printed, { total: '12,00' })];
    expect([await isSeen(hidden), (await get(shared, jon)).fields.issuer.value]).toEqual([false, printed]);
    expect(JSON.stringify([shared, await jon.call(`/api/documents/${shared.id}/history`)])).not.toContain('Therapie');
  });

  test('of a stack with separator sheets, only the other papers are shared', async () => {
    await hiding();
    const page = (lines, code = '') => ({ content: linesAt(70, 140, lines) + code });
    const pages = [
      page(linesOf('Dachbau Rehm GmbH')),
      page(['Trennblatt'], separatorAt(70, 300)),
      page(linesOf(issuer)),
    ];
    const stack = await addFile('stapel.pdf', drawPdf(pages));
    const pieces = await Promise.all(stack.replaced_by.map((id) => get({ id })));
    const seen = await Promise.all(pieces.map(async (piece) => [piece.fields.issuer.value, await isSeen(piece)]));
    expect(Object.fromEntries(seen)).toEqual({ 'Dachbau Rehm GmbH': true, [issuer]: false });
    expect(await isSeen(stack)).toBe(false);
    const newest = async (arrival) => (await preview({ issuer, arrival })).documents[0]?.id;
    const secret = pieces.find(({ visibility }) => visibility === 'private');
    expect([await newest('file'), await newest('scan')]).toEqual([secret.id, undefined]);
  });

  test('a rule may hide what another has tagged', async () => {
    await rule({ tag: 'Vertraulich' }, { make_private: true });
    await rule({ issuer_contains: 'Notariat' }, { add_tags: ['Vertraulich'] });
    expect(await isSeen(await add('Notariat Elbblick GmbH'))).toBe(false);
  });

  test('a paper that its owner makes private while it is held stays so', async () => {
    await hiding();
    const paper = await add('Malerei Okonkwo GmbH');
    const db = await product.database();
    await db.prepare("update documents set visibility = 'private', hold = id where id = ?").bind(paper.id).run();
    await product.call(`/api/documents/${paper.id}/visibility`, { method: 'PUT', json: { visibility: 'private' } });
    await product.fireCron(Date.now());
    await idle(product);
    expect(await isSeen(paper)).toBe(false);
  });
});
