import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { personNamed, welcome } from '../../../../../e2e/support/household.ts';
import { borrowInstallation } from '../../../../../e2e/support/installation-pool.ts';
import { pdfOf, sample } from '../../documents/testing/papers.ts';
import { invoice } from '../../understanding/fields/testing/pages.ts';
import { bulkEditsOf } from './testing/bulk-edits.ts';

let product;
let count = 0;
beforeAll(async () => void (product = await borrowInstallation()));
afterAll(() => product.stop());

const add = (issuer = 'Malerei Okonkwo GmbH', as = product) =>
  as.add('post.txt', invoice({ issuer, head: `Rechnung Nr. R-${++count}\nDatum: 05.05.2026` }));
const get = ({ id }) => product.call(`/api/documents/${id}`);
const refile = ({ id }, json, as = product) => as.call(`/api/documents/${id}/filing`, { method: 'PATCH', json });
const note = ({ id }, text) => product.call(`/api/documents/${id}/notes`, { json: { text } });
const correct = ({ id }, json) => product.call(`/api/documents/${id}`, { method: 'PATCH', json });
const suggestions = ({ id }, as = product) => as.call(`/api/documents/${id}/filing/suggestions`);
const list = (query, as = product) => as.call(`/api/documents?${new URLSearchParams(query)}`);
const found = async (query, as) => (await list(query, as)).items.map(({ id }) => id);
const tagNames = async (as = product) => (await as.call('/api/tags')).items.map(({ name }) => name);
const refusal = async (reply) => (await (await reply).json()).error;

const { through, start, undo } = bulkEditsOf(() => product);
const bulk = (documents, change) => start('/api/bulk-edits', { document_ids: documents.map(({ id }) => id), change });

describe('one document', () => {
  test('tags keep the archive’s spelling, filter, are found, and are only suggested for the next paper', async () => {
    const [first, other] = [await add('Werft Halvorsen GmbH'), await add()];
    expect((await refile(first, { tags: ['Segelboot', ' Steuer '] })).tags).toEqual(['Segelboot', 'Steuer']);
    expect((await refile(other, { add_tags: ['steuer'] })).tags).toEqual(['Steuer']);
    expect(await found('tag=Steuer')).toEqual([other.id, first.id]);
    expect(await found('tag=Steuer&tag=Segelboot')).toEqual([first.id]);
    expect((await list({ q: 'Segelboote' })).items).toMatchObject([{ id: first.id, tags: ['Segelboot', 'Steuer'] }]);

    const next = await add('Werft Halvorsen GmbH');
    expect(next.tags).toEqual([]);
    expect((await suggestions(next)).tags).toEqual(['Segelboot', 'Steuer']);
    expect(await found({ lacks: 'tags' })).toEqual([next.id]);
    await refile(first, { remove_tags: ['Segelboot'] });
    expect(await found({ q: 'Segelboot' })).toEqual([]);
    const { items: history } = await product.call(`/api/documents/${first.id}/history`);
    expect(history[0]).toMatchObject({ field: 'tags', from: 'Segelboot, Steuer', to: 'Steuer' });
  });

  test('notes and own values are found, also after reading again, but never quoted as the paper’s words', async () => {
    const paper = await add();
    const { notes } = await note(paper, 'Der Kostenvoranschlag liegt im Gartenschuppen.');
    await refile(paper, { own_values: [{ name: 'Zählernummer', value: 'ZX-4471' }] });
    await product.call(`/api/documents/${paper.id}/retry`, { json: {} });
    await product.settled(paper.id);
    expect(await found({ q: 'zx4471' })).toEqual([paper.id]);
    expect((await list({ q: 'Malerei Schuppen' })).items).toMatchObject([{ id: paper.id }]);
    expect((await list({ q: 'Gartenschuppen' })).items[0].snippet.page).toBe(0);
    expect((await product.call('/api/passages?q=Was liegt im Gartenschuppen')).items).toEqual([]);
    expect((await suggestions(await add())).value_names).toEqual(['Zählernummer']);

    const path = `/api/documents/${paper.id}/notes/${notes[0].id}`;
    await product.call(path, { method: 'PATCH', json: { text: 'Jetzt im Dachboden.' } });
    expect([await found({ q: 'Gartenschuppen' }), await found({ q: 'Dachboden' })]).toEqual([[], [paper.id]]);
    expect((await product.call(path, { method: 'DELETE' })).notes).toEqual([]);
    expect((await product.request(path, { method: 'DELETE' })).status).toBe(404);
  });

  test('changes that are sent at once all stay, and no filing number is given twice', async () => {
    const papers = [await add(), await add(), await add()];
    await refile(papers[0], { filing_number: 40 });
    await Promise.all([
      ...papers.map((paper) => refile(paper, { filing_number: 'next' })),
      ...['Eins', 'Zwei'].flatMap((name) => [refile(papers[0], { add_tags: [name] }), note(papers[0], name)]),
    ]);
    const [first, ...others] = await Promise.all(papers.map(get));
    expect([first.filing_number, first.tags, first.notes.length]).toEqual([40, ['Eins', 'Zwei'], 2]);
    expect(others.map((paper) => paper.filing_number).sort()).toEqual([41, 42]);
    expect(await found({ q: '#40' })).toEqual([first.id]);
    expect((await found({ q: '40' }))[0]).toBe(first.id);
    expect((await suggestions(first)).filing_number).toBe(43);

    const path = `/api/documents/${others[0].id}/filing`;
    expect(await refusal(product.request(path, { method: 'PATCH', json: { filing_number: 40 } }))).toMatchObject({
      code: 'CONFLICT',
      message: expect.stringContaining(first.title),
    });
    expect((await refusal(product.request(path, { method: 'PATCH', json: { tag: ['x'] } }))).code).toBe(
      'INVALID_INPUT',
    );
  });

  test('a join and a split carry the filing over, and undoing them brings back what was added', async () => {
    const [front, back] = [await product.add('a.pdf', pdfOf(['Vorn'])), await product.add('b.pdf', pdfOf(['Hinten']))];
    await refile(front, { tags: ['Vorn'], filing_number: 7 });
    await refile(back, { tags: ['Hinten'], filing_number: 8 });
    await note(back, 'Knick in der Ecke');
    const { id } = await product.call('/api/documents/join', { json: { document_ids: [front.id, back.id] } });
    const joined = await product.settled(id);
    expect(joined).toMatchObject({ tags: ['Vorn', 'Hinten'], filing_number: 7, own_values: [{ value: '8' }] });
    expect(await found({ q: 'Knick' })).toEqual([id]);

    const { items: pieces } = await product.call(`/api/documents/${id}/split`, { json: { pages: [2] } });
    expect(pieces).toMatchObject([
      { tags: ['Vorn'], filing_number: 7, own_values: [], notes: [] },
      { tags: ['Hinten'], filing_number: 8, own_values: [], notes: [{ text: 'Knick in der Ecke' }] },
    ]);
    await note(pieces[1], 'Wasserfleck');
    await product.call(`/api/documents/${pieces[0].id}/unmake`, { json: {} });
    await refile(joined, { add_tags: ['Beide'] });
    await correct(joined, { fields: { amount: '12,50' } });
    const { items: sources } = await product.call(`/api/documents/${id}/unmake`, { json: {} });
    expect(sources).toMatchObject([
      { tags: ['Beide', 'Vorn'], filing_number: 7, own_values: [], notes: [], fields: { amount: { value: '12.50' } } },
      { tags: ['Beide', 'Hinten'], filing_number: 8, notes: [{ text: 'Knick in der Ecke' }, { text: 'Wasserfleck' }] },
    ]);
    expect(await found({ q: 'Wasserfleck' })).toEqual([back.id]);
  });
});

describe('many documents', () => {
  test('undoing a bulk edit leaves what was so before, and what was changed since', async () => {
    const papers = [await add(), await add(), await add()];
    await refile(papers[0], { tags: ['Keller'] });
    const tagging = await bulk(papers, { action: 'tag', add: ['keller'] });
    expect(tagging).toMatchObject({ total: 3, changed: 2 });
    await undo(tagging);
    expect(await found({ tag: 'Keller' })).toEqual([papers[0].id]);

    await correct(papers[0], { fields: { type: 'letter' } });
    const typing = await bulk(papers, { action: 'set', field: 'type', value: 'Angebot' });
    expect(await found({ type: 'quote' })).toHaveLength(3);
    await correct(papers[1], { fields: { type: 'contract' } });
    await undo(typing);
    expect((await Promise.all(papers.map(get))).map(({ fields }) => fields.type)).toMatchObject([
      { value: 'letter', origin: 'user' },
      { value: 'contract', origin: 'user' },
      { value: 'invoice', origin: 'rules' },
    ]);
  });

  test('undoing brings back neither what was deleted again, nor a renamed tag that was taken off', async () => {
    const [one, other] = [await add(), await add()];
    await bulk([one, other], { action: 'tag', add: ['Zaun'] });
    const save = (search, replace) =>
      product.call('/api/saved-searches', { json: { name: 'Draußen', search, replace } });
    await save({ tag: ['Zaun'] });
    const renaming = await start('/api/tags/rename', { from: 'Zaun', into: 'Garten' });
    await refile(one, { tags: [] });
    await expect(save({ q: 'Hecke' })).rejects.toThrow('name_taken');
    const saved = await save({ q: 'Hecke' }, true);
    expect(await save({ q: 'Hecke' })).toEqual(saved);
    expect(await undo(renaming)).toMatchObject({ undone: 1, kept: 1 });
    expect(await found({ tag: 'Zaun' })).toEqual([other.id]);
    expect((await product.call('/api/saved-searches')).items).toEqual([saved]);
    await product.call(`/api/saved-searches/${saved.id}`, { method: 'DELETE' });

    const trashing = await bulk([one, other], { action: 'trash' });
    await product.call(`/api/documents/${one.id}/restore`, { json: {} });
    await product.call(`/api/documents/${one.id}`, { method: 'DELETE' });
    await undo(trashing);
    expect((await product.call('/api/trash')).items).toMatchObject([{ id: one.id }]);
    await product.call(`/api/trash/${one.id}`, { method: 'DELETE' });
  });

  test('undoing a tagging follows the tag through later renamings', async () => {
    const papers = [await add(), await add(), await add()];
    await refile(papers[1], { tags: ['Dach'] });
    await refile(papers[2], { tags: ['Ziegel'] });
    const [adding, removing] = [
      await bulk(papers.slice(0, 2), { action: 'tag', add: ['Ziegel'] }),
      await bulk(papers.slice(2), { action: 'tag', remove: ['Ziegel'] }),
    ];
    await start('/api/tags/rename', { from: 'Ziegel', into: 'Dach' });
    await start('/api/tags/rename', { from: 'Dach', into: 'Giebel' });
    await undo(adding);
    await undo(removing);
    expect((await Promise.all(papers.map(get))).map(({ tags }) => tags)).toEqual([[], ['Giebel'], ['Giebel']]);
  });

  test('a bulk edit that makes no sense is refused before it begins', async () => {
    const { id } = await add();
    const codeOf = async (json) => (await refusal(product.request('/api/bulk-edits', { json }))).code;
    const change = { action: 'trash' };
    expect(await codeOf({ change })).toBe('INVALID_INPUT');
    expect(await codeOf({ change, matching: { tags: 'misspelt' } })).toBe('INVALID_INPUT');
    expect(await codeOf({ change, document_ids: ['nothing'] })).toBe('NOT_FOUND');
    expect(await codeOf({ change: { action: 'set', field: 'type', value: 'Keks' }, document_ids: [id] })).toBe(
      'INVALID_INPUT',
    );
  });

  test('a tag is renamed in the trash and in saved searches too', async () => {
    const [kept, trashed] = [await add(), await add()];
    await bulk([kept, trashed], { action: 'tag', add: ['Kfz'] });
    await product.call(`/api/documents/${trashed.id}`, { method: 'DELETE' });
    const { id } = await product.call('/api/saved-searches', { json: { name: 'Wagen', search: { tag: ['Kfz'] } } });
    const savedTags = async () => (await product.call('/api/saved-searches')).items.flatMap(({ search }) => search.tag);

    const renaming = await start('/api/tags/rename', { from: 'Kfz', into: 'Fuhrpark' });
    await product.call(`/api/documents/${trashed.id}/restore`, { json: {} });
    expect([await found({ q: 'Fuhrpark' }), await savedTags()]).toEqual([[trashed.id, kept.id], ['Fuhrpark']]);
    await undo(renaming);
    expect([(await get(kept)).tags, await savedTags()]).toEqual([['Kfz'], ['Kfz']]);
    await through(await product.call('/api/tags?name=Kfz', { method: 'DELETE' }));
    await product.call(`/api/saved-searches/${id}`, { method: 'DELETE' });
    expect(await tagNames()).not.toContain('Kfz');
    expect(await savedTags()).toEqual([]);
  });

  test('merged issuers hold for later papers, through a second merge, until undone', async () => {
    const issuerOfNext = async (name) => (await add(name)).fields.issuer.value;
    const old = await add('SW Tannau GmbH');
    const misread = await add('Druckerei Pohl GmbH');
    await correct(misread, { fields: { issuer: 'SW Tannau GmbH' } });
    const first = await start('/api/issuers/merge', { from: ['SW Tannau GmbH'], into: 'Stadtwerke Tannau' });
    expect(first.changed).toBe(2);
    expect(await issuerOfNext('SW Tannau GmbH')).toBe('Stadtwerke Tannau');
    expect(await issuerOfNext('Druckerei Pohl GmbH')).toBe('Druckerei Pohl GmbH');

    const second = await start('/api/issuers/merge', { from: ['Stadtwerke Tannau'], into: 'Tannau Energie' });
    expect(await issuerOfNext('SW Tannau GmbH')).toBe('Tannau Energie');
    await undo(second);
    expect(await issuerOfNext('SW Tannau GmbH')).toBe('Stadtwerke Tannau');
    await undo(first);
    expect((await get(old)).fields.issuer).toMatchObject({ value: 'SW Tannau GmbH', origin: 'rules' });
    expect(await issuerOfNext('SW Tannau GmbH')).toBe('SW Tannau GmbH');
  });

  test('a merge renames the seller of later e-invoices too', async () => {
    const xml = sample('XRechnung.xml');
    const { fields } = await product.add('eins.xml', xml);
    await start('/api/issuers/merge', { from: [fields.issuer.value], into: 'Mein Lieferant' });
    expect((await product.add('zwei.xml', `${xml}\n`)).fields.issuer.value).toBe('Mein Lieferant');
  });

  test('another member learns nothing from the filing of a private paper, and cannot change it', async () => {
    await product.call('/api/setup', { json: { ...personNamed('Mira Aas'), code: product.setupCode } });
    const partner = await welcome(product, 'member', 'Jorun Aas');
    const [secret, theirs] = [await add('Praxis Weidling GmbH'), await add('Praxis Weidling GmbH', partner)];
    await refile(secret, { tags: ['Therapie'], filing_number: 900, own_values: [{ name: 'Befund', value: 'gut' }] });
    const hiding = await bulk([secret, theirs], { action: 'visibility', visibility: 'private' });
    expect(hiding).toMatchObject({ changed: 1, refused: 1, refusal: expect.stringContaining(theirs.title) });
    await product.call('/api/saved-searches', { json: { name: 'Meins', search: { tag: 'Therapie' } } });

    expect(await tagNames(partner)).not.toContain('Therapie');
    expect(await suggestions(theirs, partner)).toEqual({ tags: [], filing_number: 43, value_names: ['Zählernummer'] });
    expect([await found({ q: 'Therapie' }, partner), await found({ q: '#900' }, partner)]).toEqual([[], []]);
    expect((await refile(theirs, { filing_number: 900 }, partner)).filing_number).toBe(900);
    for (const path of ['/api/saved-searches', '/api/bulk-edits']) expect((await partner.call(path)).items).toEqual([]);
    expect((await partner.request('/api/tags?name=Therapie', { method: 'DELETE' })).status).toBe(404);
    expect((await partner.request(`/api/bulk-edits/${hiding.id}/undo`, { json: {} })).status).toBe(404);

    await undo(hiding);
    expect(await tagNames(partner)).toContain('Therapie');
  });

  test('another member’s saved searches follow the renaming of shared papers, and keep their private ones', async () => {
    const partner = await welcome(product, 'member', 'Ola Aas');
    const hide = ({ id }, as) =>
      as.call(`/api/documents/${id}/visibility`, { method: 'PUT', json: { visibility: 'private' } });
    const [shared, mine, theirs] = [await add(), await add(), await add(undefined, partner)];
    await Promise.all([hide(mine, product), hide(theirs, partner)]);
    await refile(shared, { tags: ['Boot', 'Kur'] });
    await refile(mine, { tags: ['Arzt'] });
    await refile(theirs, { tags: ['Kur', 'Arzt'] }, partner);
    for (const name of ['Arzt', 'Boot', 'Kur'])
      await partner.call('/api/saved-searches', { json: { name, search: { tag: [name], sort: 'issuer' } } });
    const searches = async () => (await partner.call('/api/saved-searches')).items;
    const before = await searches();

    const renamings = [];
    for (const [from, into] of Object.entries({ Arzt: 'Geheim', Boot: 'Jolle', Kur: 'Reha' }))
      renamings.push(await start('/api/tags/rename', { from, into }));
    expect((await searches()).map(({ name, search }) => `${name}: ${search.tag}`)).toEqual([
      'Arzt: Arzt',
      'Boot: Jolle',
      'Kur: Kur',
      'Kur (Reha): Reha',
    ]);
    for (const renaming of renamings) await undo(renaming);
    expect(await searches()).toEqual(before);
  });
});

describe('own types and fields', () => {
  const saveType = (json) => product.request('/api/own-types', { json });
  const saveField = (json) => product.request('/api/own-fields', { method: 'PUT', json });
  const set = (paper, name, value, kind) => refile(paper, { own_values: [{ name, value, kind }] });
  const typesOf = async (paper) => get(paper).then(({ fields }) => [fields.type.value, fields.own_type?.value]);

  test('a type behaves like its built-in one, and its papers follow when it changes', async () => {
    const [paper, other] = [await add(), await add()];
    await saveType({ name: 'Handwerk', behaves_like: 'invoice' });
    for (const name of ['handwerk', 'Rechnung'])
      expect((await refusal(saveType({ name, behaves_like: null }))).details.reason).toBe('name_taken');
    await correct(paper, { fields: { type: 'handwerk' } });
    expect(await found({ type: 'Handwerk' })).toEqual([paper.id]);
    expect(await found({ type: 'invoice' })).toEqual(expect.arrayContaining([paper.id, other.id]));

    const edits = [
      await bulk([other], { action: 'set', field: 'type', value: 'Handwerk' }),
      await bulk([paper], { action: 'set', field: 'type', value: 'letter' }),
    ];
    expect([await typesOf(other), await typesOf(paper)]).toEqual([
      ['invoice', 'Handwerk'],
      ['letter', undefined],
    ]);
    for (const edit of edits) await undo(edit);
    expect([await typesOf(other), await typesOf(paper)]).toEqual([
      ['invoice', undefined],
      ['invoice', 'Handwerk'],
    ]);

    const search = await product.call('/api/saved-searches', { json: { name: 'Werk', search: { type: 'Handwerk' } } });
    await saveType({ former_name: 'Handwerk', name: 'Voranschlag', behaves_like: 'quote' });
    expect(await typesOf(paper)).toEqual(['quote', 'Voranschlag']);
    expect(await found({ q: 'Voranschlag' })).toContain(paper.id);
    expect((await product.call('/api/saved-searches')).items).toContainEqual({
      ...search,
      search: { type: 'Voranschlag' },
    });
    expect((await product.call('/api/own-types?name=Voranschlag', { method: 'DELETE' })).items).toEqual([]);
    expect(await typesOf(paper)).toEqual(['quote', undefined]);
  });

  test('values are filtered and sorted by their kind, and an older text stays as it is', async () => {
    const [old, low, high] = [await add(), await add(), await add()];
    await set(old, 'Stand', 'etwa 50');
    await saveField({ name: 'Stand', kind: 'number' });
    await set(low, 'stand', '9,5');
    const edit = await bulk([high], { action: 'value', name: 'Stand', value: '100' });
    expect((await get(old)).own_values).toEqual([{ name: 'Stand', value: 'etwa 50' }]);
    expect(await found({ field: 'Stand', sort: 'field_asc' })).toEqual([low.id, high.id, old.id]);
    expect(await found({ field: 'Stand', sort: 'field_desc', q: 'Okonkwo' })).toEqual([high.id, low.id, old.id]);
    expect(await found({ field: 'Stand', field_min: '9.5', field_max: '99' })).toEqual([low.id]);
    expect(await found({ field: 'Stand', field_value: '9.50' })).toEqual([low.id]);
    expect(await found({ field: 'Stand', field_value: 'ETWA' })).toEqual([old.id]);
    await expect(set(low, 'Stand', 'viel')).rejects.toThrow(/Zahl|number/);
    expect((await refusal(saveField({ name: 'Stand', kind: 'date' }))).details.reason).toBe('other_kind');
    expect((await product.request('/api/documents?sort=field_asc')).status).toBe(400);
    await undo(edit);
    expect((await get(high)).own_values).toEqual([]);

    await set(low, 'Garantie bis', '1.3.2028', 'date');
    await set(high, 'Garantie bis', '1.12.2027');
    expect(await found({ field: 'Garantie bis', field_max: '2027-12-31' })).toEqual([high.id]);

    await saveField({ former_name: 'Stand', name: 'Kilometer', kind: 'number' });
    expect(await found({ field: 'Kilometer', sort: 'field_asc' })).toEqual([low.id, old.id]);
    expect(await found({ field: 'Stand' })).toEqual([]);
    await undo((await product.call('/api/bulk-edits')).items[0]);
    expect((await get(old)).own_values).toEqual([{ name: 'Stand', value: 'etwa 50' }]);
  });

  test('types and kinds come back when a join is undone', async () => {
    await saveType({ name: 'Zeugnis', behaves_like: 'other' });
    const [first, second] = [
      await product.add('a.pdf', pdfOf(['Erstes Halbjahr'])),
      await product.add('b.pdf', pdfOf(['Zweites Halbjahr'])),
    ];
    await correct(first, { fields: { type: 'letter' } });
    await correct(second, { fields: { type: 'Zeugnis' } });
    await set(first, 'Schnitt', '2,1', 'number');
    await set(second, 'Schnitt', '1,9');
    const { id } = await product.call('/api/documents/join', { json: { document_ids: [first.id, second.id] } });
    await product.fail();
    expect(await typesOf({ id })).toEqual(['letter', undefined]);
    expect((await get({ id })).own_values.map(({ kind }) => kind)).toEqual(['number', 'number']);
    const { items } = await product.call(`/api/documents/${id}/split`, { json: { pages: [2] } });
    await product.fail();
    expect(await typesOf(items[1])).toEqual(['other', 'Zeugnis']);
    expect((await get(items[1])).own_values).toEqual([{ name: 'Schnitt', value: '1.9', kind: 'number' }]);
  });

  test('a paper concerns its recipient, unless someone else is named', async () => {
    const [both, child, other] = [await add(), await add(), await add()];
    await correct(both, { fields: { recipient: 'Änne und Jon Sund' } });
    await correct(child, { fields: { recipient: 'Jon Sund', person: 'Ida Sund' } });
    await correct(other, { fields: { recipient: 'Jonas Sunder' } });
    for (const person of ['jon sund', 'änne']) expect(await found({ person })).toEqual([both.id]);
    expect(await found({ person: 'Ida', q: 'Okonkwo' })).toEqual([child.id]);
    expect((await product.call('/api/people')).items).toContainEqual({ name: 'Ida Sund', documents: 1 });
  });
});
