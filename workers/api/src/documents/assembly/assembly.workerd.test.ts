import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { showDate } from '#schema/documents/show-value.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { borrowInstallation } from '../../../../../e2e/support/installation-pool.ts';
import { until } from '../../../../../e2e/support/installation.ts';
import { makePdf } from '../../../../../e2e/support/make-pdf.ts';
import { codeAt, separatorAt } from '../../../../reader/src/testing/draw-code.ts';
import { linesAt, makePdf as drawPdf } from '../../../../reader/src/testing/make-pdf.ts';
import { tracesOf } from '../../library/filing/testing/traces.ts';
import { exportOf, importZip } from '../../takeout/testing/archives.ts';

let product;
beforeAll(async () => void (product = await borrowInstallation()));
afterAll(() => product.stop());

const day = (offset) => dayAfter(new Date().toISOString().slice(0, 10), offset);
const at = ({ id }, tail = '') => `/api/documents/${id}${tail}`;
const send = (method, path, json) => product.call(path, { method, json });
const get = (paper, tail) => product.call(at(paper, tail));
const rows = (query, of = product) => of.call('/__rows', { json: query });
const idle = (of = product) =>
  until(async () => (await rows("select 1 from jobs where state <> 'waiting'", of)).length === 0);
const reasonOf = async (reply) => [reply.status, (await reply.json()).error?.details.reason];

let number = 0;
/** One of 300 days ago has no task, and is paid by its field. */
const bill = (issuer, sum, age = 1) => [
  `${issuer} GmbH`,
  'Hafenweg 3, 24103 Kiel',
  `Rechnung Nr. R-${4700 + ++number}`,
  `Datum: ${showDate(day(-age), 'de')}`,
  `Die Wartung durch ${issuer} dauert drei Stunden.`,
  `Gesamtbetrag ${sum} EUR`,
  `Bitte zahlen Sie bis zum ${showDate(day(14 - age + (number % 7)), 'de')}.`,
  'IBAN DE02 1203 0000 0000 2020 51',
];
const sheet = (word = 'Hinweise') => [`${word} zur Pflege, Blatt ${++number}`, 'Wir danken für Ihr Vertrauen.'];
const add = (...pages) => product.add('scan.pdf', makePdf(pages));

const join = async (...papers) =>
  product.settled((await send('POST', '/api/documents/join', { document_ids: papers.map(({ id }) => id) })).id);
const split = async (paper, ...pages) =>
  Promise.all((await send('POST', at(paper, '/split'), { pages })).items.map(({ id }) => product.settled(id)));
const undo = async (paper) => (await send('POST', at(paper, '/unmake'), {})).items;
const pay = (paper, paid = true) => send('PUT', at(paper, '/paid'), { paid });
const correct = (paper, json) => send('PATCH', at(paper), json);
const billOf = async (paper) => (await get(paper, '/case')).bill;
const statuses = (...papers) => Promise.all(papers.map(async (paper) => (await billOf(paper))?.status));
const tasksOf = async ({ id }) => (await product.call(`/api/tasks?document_id=${id}`)).items;
const enteredOn = async (paper) =>
  (await get(paper, '/history')).items.flatMap(({ actor, field, to }) =>
    actor.kind === 'user' ? `${field}: ${to}` : [],
  );

async function purge(paper) {
  await send('DELETE', at(paper));
  await send('DELETE', `/api/trash/${paper.id}`);
  await idle();
}

test('separator sheets and labels split a stack and number its papers, once', async () => {
  const page = (lines, code = '') => ({ content: linesAt(70, 140, lines) + code });
  const label = (text) => codeAt(500, 40, text, 1.1);
  const stack = await product.add(
    'stapel.pdf',
    drawPdf([
      page(bill('Almwerk', '31,00'), label('ASN07001')),
      page(sheet()),
      page(['Trennblatt'], separatorAt(70, 300)),
      page(bill('Bachwerk', '32,00')),
      page(bill('Dornwerk', '33,00'), label('ASN07002')),
    ]),
  );
  await idle();
  const pieces = await Promise.all((await get(stack)).replaced_by.map((id) => get({ id })));
  expect(pieces.map((one) => [one.fields.amount.value, one.page_count, one.filing_number]).sort()).toEqual([
    ['31.00', 2, 7001],
    ['32.00', 1, null],
    ['33.00', 1, 7002],
  ]);
  const again = await product.add('nachtrag.pdf', drawPdf([page(sheet(), label('ASN07002'))]));
  await idle();
  expect(await get(again)).toMatchObject({ filing_number: null, warnings: [{ kind: 'number_taken' }] });

  const copy = await borrowInstallation();
  onTestFinished(copy.stop);
  await importZip(copy, await exportOf(product));
  await until(async () => {
    await copy.fireCron(Date.now() + 60_000);
    return (await rows('select 1 from jobs', copy)).length === 0;
  });
  expect(await rows("select is_partly_purged as purged from documents where filename like 'stapel%'", copy)).toEqual(
    Array(4).fill({ purged: 0 }),
  );

  await undo(pieces[0]);
  await send('POST', at(stack, '/retry'), {});
  await idle();
  expect(await get(stack)).toMatchObject({ is_replaced: false, page_count: 5, filing_number: 7001 });
  expect((await get(stack, '/pages/3')).codes).toMatchObject([{ text: 'PATCHT' }]);
});

describe('a piece that is deleted for good', () => {
  const imagesOf = async ({ id }) => {
    const [{ file_id: fileId }] = await rows(`select file_id from parts where document_id = '${id}'`);
    const keys = (await product.call('/__keys')).filter((key) => key.includes(fileId));
    return keys.flatMap((key) => /page-(\d+)$/.exec(key)?.[1] ?? []);
  };
  const onlyTheFile = [expect.stringMatching(/\/original$/)];

  test('leaves nothing but the file, which nobody is served, and stays gone in an export', async () => {
    const stack = await add(bill('Quirlzwackel', '999,00'), sheet('Ratschläge'));
    for (const page of [1, 2]) await product.request(at(stack, `/pages/${page}/image`));
    await send('POST', '/api/ask', { question: 'Wie lange dauert die Wartung?', document_ids: [stack.id] });
    const [purged, kept] = await split(stack, 2);
    await send('DELETE', at(purged));
    expect((await product.call('/api/trash')).items).toMatchObject([{ id: purged.id, shares_file: true }]);
    expect(await reasonOf(await product.request(at(purged)))).toEqual([404, 'in_trash']);
    await send('DELETE', `/api/trash/${purged.id}`);
    await idle();

    expect([await tracesOf(product, ['zwackel']), await imagesOf(kept)]).toEqual([onlyTheFile, ['2']]);
    for (const tail of ['/file', '/pdf', '/thumbnail', '/pages/1', '/pages/1/image'])
      expect([tail, (await product.request(at(stack, tail))).status]).toEqual([tail, 404]);
    expect(await reasonOf(await product.request(at(kept, '/unmake'), { json: {} }))).toEqual([409, 'piece_purged']);
    expect((await get(kept, '/pages/1')).words).not.toEqual([]);

    const copy = await borrowInstallation();
    onTestFinished(copy.stop);
    await importZip(copy, await exportOf(product));
    await until(async () => {
      await copy.fireCron(Date.now() + 60_000);
      return (await rows('select 1 from jobs', copy)).length === 0;
    });
    expect(await rows('select count(*) as stacks from documents where is_partly_purged', copy)).toEqual([
      { stacks: 1 },
    ]);
    expect(await tracesOf(copy, ['zwackel'])).toEqual(onlyTheFile);

    await purge(kept);
    expect(await tracesOf(product, ['zwackel', stack.id])).toEqual([]);
  });

  test('comes back when its stack is uploaded again', async () => {
    const pdf = makePdf([sheet(), sheet('Zweimal')]);
    const stack = await product.add('stapel.pdf', pdf);
    const [kept, purged] = await split(stack, 2);
    await purge(purged);
    expect(await get(await product.add('stapel.pdf', pdf), '/text')).toMatch(/^Zweimal/);
    expect(await undo(kept)).toMatchObject([{ id: stack.id, status: 'READY', is_partly_purged: false }]);
    await purge(stack);
  });

  test('takes along a photo that was joined and split off again, and the rest can still be undone', async () => {
    const [front, back] = [await add(sheet()), await add(sheet('Wirrwuschel'))];
    const joined = await join(front, back);
    const [kept, purged] = await split(joined, 2);
    await purge(purged);
    expect(await tracesOf(product, ['wuschel', back.id, joined.id])).toEqual([]);
    await correct(kept, { title: 'Bleibt' });
    expect(await undo(kept)).toMatchObject([{ id: front.id, title: 'Bleibt' }]);
  });

  test('goes from every stack that it was in, also when several go at once', async () => {
    const stack = await add(sheet(), sheet('Krautwickel'), sheet('Rübenwickel'), sheet());
    const [first, rest] = await split(stack, 2);
    const [one, other, last] = await split(rest, 2, 3);
    await Promise.all([purge(one), purge(other)]);
    await idle();
    expect(await tracesOf(product, ['wickel', rest.id])).toEqual(onlyTheFile);
    expect((await get(stack)).replaced_by).toEqual([first.id, last.id]);
  });

  test('by release 0.3.0 goes from its stack too, which hands on what it still held', async () => {
    const stack = await add(bill('Altwerk', '17,00'), sheet('Schnurzpiepe'));
    const [kept, purged] = await split(stack, 2);
    const task = await send('POST', '/api/tasks', { title: 'Abheften', document_id: kept.id });
    const asOfOld = [
      `update items set linked_document_id = '${stack.id}' where id = '${task.id}'`,
      `update documents set portions = '[]' where id = '${kept.id}'`,
      `delete from links where document_id = '${purged.id}'`,
    ];
    for (const query of asOfOld) await rows(query);
    await purge(purged);
    expect(await get(stack, '/text')).toContain('Schnurzpiepe');

    const folder = joinPath(import.meta.dirname, '../../../../../migrations');
    const migration = readdirSync(folder).find((name) => name.includes('lost_pages'));
    await rows(readFileSync(joinPath(folder, migration), 'utf8'));
    await product.fireCron();
    await idle();
    expect(await tracesOf(product, ['piepe'])).toEqual(onlyTheFile);
    expect((await product.call(`/api/tasks/${task.id}`)).link.document_id).toBe(kept.id);
  });
});

describe.each([
  ['by its tick', 1, 'open'],
  ['by its field', 300, 'unknown'],
])('a bill that is paid %s', (_, age, unpaid) => {
  test('stays paid, since the same day, through a join, a split and their undoing', async () => {
    const [cover, paper] = [await add(sheet()), await add(bill('Elbwerk', '119,00', age))];
    await pay(paper);
    const then = `'${day(-3)}T10:00:00.000Z'`;
    await rows(`update items set done_at = ${then} where document_id = '${paper.id}'`);
    await rows(`update history set at = ${then} where document_id = '${paper.id}' and field = 'payment'`);
    const paid = { status: 'paid', paid_on: day(-3) };

    const joined = await join(cover, paper);
    expect(await billOf(joined)).toMatchObject(paid);
    const [first, second] = await split(joined, 2);
    expect([await billOf(first), await billOf(second)]).toMatchObject([null, paid]);
    await undo(first);
    expect(await billOf(joined)).toMatchObject(paid);
    await undo(joined);
    expect([await billOf(cover), await billOf(paper)]).toMatchObject([null, paid]);
  });

  test('or opened again, after the join, is so when the join is undone', async () => {
    const [paper, back] = [await add(bill('Isarwerk', '77,00', age)), await add(sheet())];
    const joined = await join(paper, back);
    await pay(joined);
    expect(await statuses(...(await undo(joined)))).toEqual(['paid', undefined]);
    const again = await join(paper, back);
    await pay(again, false);
    expect(await statuses(...(await undo(again)))).toEqual([unpaid, undefined]);
  });

  test('on its first page, which has a subtotal, is paid with the page that has the total', async () => {
    const lines = bill('Mainwerk', '23,80', age);
    const [first, last] = [
      await add([...lines.slice(0, 5), 'Zwischensumme 20,00 EUR']),
      await add(['Seite 2', ...lines.slice(5)]),
    ];
    await pay(first);
    const joined = await join(first, last);
    expect(await billOf(joined)).toMatchObject({ amount: '23.80', status: 'paid' });
  });

  test("and joined with an open one gets no GiroCode over that one's corrected sum", async () => {
    const [paid, open] = [await add(bill('Emswerk', '17,00', age)), await add(bill('Havelbau', '18,00', age))];
    await pay(paid);
    await correct(open, { fields: { amount: '19,00' } });
    const joined = await join(paid, open);
    expect(await get(joined, '/transfer')).toMatchObject({ code: null, warning: 'partly_paid' });
    expect(JSON.stringify(joined.notes)).toContain('19,00');
    expect((await undo(joined))[1].fields.amount.value).toBe('19.00');
  });

  test('does not pay the other bills of its stack', async () => {
    const stack = await add(bill('Saalewerk', '31,00', age), bill('Moselbau', '520,00', age));
    expect(stack.fields.amount.value).toBe('520.00');
    const own = stack.demands.find(({ money }) => money?.amount === '520.00');
    const task = (await tasksOf(stack)).find(({ deadline }) => deadline.key === own.key);
    await (task ? send('PATCH', `/api/tasks/${task.id}`, { done: true }) : pay(stack));
    expect(await statuses(...(await split(stack, 2)))).toEqual([unpaid, 'paid']);
  });

  test.each([0, 1])('beside an open one (%i) keeps its mark to itself, also when it is split anew', async (which) => {
    const stack = await add(bill('Lahnwerk', '42,00', age), bill('Ruhrbau', '640,00', age));
    const pieces = await split(stack, 2);
    await pay(pieces[which]);
    const expected = [unpaid, unpaid].with(which, 'paid');
    // Read as one paper, they have the later sum, and a task for each day.
    const isRight = async (whole) => expect(await statuses(whole)).toEqual([unpaid === 'open' ? 'open' : expected[1]]);
    await undo(pieces[0]);
    await isRight(stack);
    const anew = await split(stack, 2);
    expect(await statuses(...anew)).toEqual(expected);
    const joined = await join(...anew);
    await isRight(joined);
    expect(await statuses(...(await undo(joined)))).toEqual(expected);
  });
});

test('an overdue task stays, with its id and details', async () => {
  const [paper, back] = [await add(bill('Weserwerk', '58,00', 40)), await add(sheet())];
  const [task] = await tasksOf(paper);
  await send('PATCH', `/api/tasks/${task.id}`, { details: 'Erst nachfragen' });
  const same = [{ id: task.id, details: 'Erst nachfragen', done_at: null }];
  const joined = await join(back, paper);
  expect([await tasksOf(joined), joined.created_at]).toMatchObject([same, paper.created_at]);
  await undo(joined);
  expect([await tasksOf(paper), await tasksOf(back)]).toMatchObject([same, []]);
});

test('a split gives each value to the piece on which it stands, with its history', async () => {
  const stack = await add(sheet(), bill('Neckarwerk', '250,00'));
  await correct(stack, { title: 'Post vom Montag', fields: { amount: '205,00', purpose: 'work' } });
  const [first, second] = await split(stack, 2);
  expect(first).toMatchObject({ title: 'Post vom Montag', fields: { purpose: { value: 'work' } } });
  expect(first.fields.amount).toBeUndefined();
  expect(second.fields).toMatchObject({ amount: { value: '205.00', origin: 'user' }, purpose: { value: 'work' } });
  expect([await enteredOn(first), await enteredOn(second)]).toEqual([
    ['purpose: work', 'title: Post vom Montag'],
    ['purpose: work', 'amount: 205.00'],
  ]);
});

test('what a stack has no place for is a note, until its pages are a document again', async () => {
  const stack = await add(bill('Fuldawerk', '12,00'), bill('Werrabau', '13,00'), sheet());
  const pieces = await split(stack, 2, 3);
  const typed = [
    { title: 'Ofen', fields: { amount: '21.00', purpose: 'private' } },
    { title: 'Dach', fields: { amount: '31.00', purpose: 'work' } },
  ];
  const links = [];
  for (const [index, json] of typed.entries()) {
    const piece = pieces[index];
    await correct(piece, json);
    const filing = { tags: [json.title], filing_number: 900 + index, own_values: [{ name: 'Ort', value: json.title }] };
    await send('PATCH', at(piece, '/filing'), filing);
    await send('POST', at(piece, '/notes'), { text: `Zu ${json.title}` });
    await send('POST', at(piece, '/demands'), { title: `Prüfe ${json.title}`, date: day(60) });
    links.push(await send('POST', '/api/tasks', { title: 'Abheften', document_id: piece.id }));
  }

  const [whole] = await undo(pieces[2]);
  const shown = JSON.stringify([whole.title, whole.fields.amount.value.replace('.', ','), whole.notes]);
  for (const words of ['Ofen', 'Dach', '21,00', '31,00']) expect(shown).toContain(words);
  expect(await enteredOn(whole)).toEqual(expect.arrayContaining(['title: Ofen', 'title: Dach']));

  const anew = await split(stack, 2);
  for (const [index, { title, fields }] of typed.entries()) {
    expect(anew[index]).toMatchObject({
      title,
      fields: { amount: { value: fields.amount }, purpose: { value: fields.purpose } },
      tags: [title],
      filing_number: 900 + index,
      own_values: [{ name: 'Ort', value: title }],
      notes: [{ text: `Zu ${title}` }],
      deadlines: [{ kind: 'payment' }, { title: `Prüfe ${title}` }],
    });
    expect((await product.call(`/api/tasks/${links[index].id}`)).link.document_id).toBe(anew[index].id);
    expect((await enteredOn(anew[index])).filter((line) => line.startsWith('amount'))).toEqual([
      `amount: ${fields.amount}`,
    ]);
  }
});

test('what was deleted on a joined document does not come back, nor a filing number that was given away', async () => {
  const [front, back, other] = [await add(sheet()), await add(sheet()), await add(sheet())];
  await send('PATCH', at(front, '/filing'), { tags: ['Falsch'], filing_number: 71 });
  await send('PATCH', at(back, '/filing'), { filing_number: 72 });
  const { notes } = await send('POST', at(back, '/notes'), { text: 'Geheim' });
  const joined = await join(front, back);
  await send('DELETE', at(joined, `/notes/${notes[0].id}`));
  await send('PATCH', at(joined, '/filing'), { tags: [] });
  await send('PATCH', at(other, '/filing'), { filing_number: 72 });
  expect(await undo(joined)).toMatchObject([
    { tags: [], filing_number: 71 },
    { notes: [], filing_number: null, own_values: [{ value: '72' }] },
  ]);
});

test('letters, answers, cases and details for citing follow their pages', async () => {
  const [front, paper, other] = [await add(sheet()), await add(bill('Zschopauwerk', '88,00')), await add(sheet())];
  await send('PUT', at(other, '/case'), { with_document_id: paper.id });
  await send('PATCH', at(paper, '/source'), { author: 'Ida Brandt' });
  const question = { question: 'Wie lange dauert die Wartung durch Zschopauwerk?', document_ids: [paper.id] };
  const { conversation_id: conversation } = await send('POST', '/api/ask', question);
  const draft = await send('POST', '/api/drafts', { title: 'Antwort', text_type: 'reply', document_id: paper.id });
  await idle();
  await send('PUT', `/api/drafts/${draft.id}/text`, { text: 'Danke.' });
  const { sent_document_id: sentId } = await send('POST', `/api/drafts/${draft.id}/sending`, {});

  async function expectAllOn({ id }, page) {
    const { turns } = await product.call(`/api/conversations/${conversation}`);
    expect(turns[0].reply.sources_metadata[0]).toMatchObject({ document_id: id, page, author: 'Ida Brandt' });
    expect(await product.call(`/api/drafts/${draft.id}`)).toMatchObject({ document_id: id, status: 'DONE' });
    expect((await get({ id }, '/correspondence')).reply_ids).toEqual([sentId]);
    expect(JSON.stringify(await get(other, '/case'))).toContain(id);
  }
  const joined = await join(front, paper);
  await expectAllOn(joined, 2);
  const pieces = await split(joined, 2);
  await expectAllOn(pieces[1], 1);
  await undo(pieces[0]);
  await undo(joined);
  await expectAllOn(paper, 1);
});

test('a replaced original names what has its pages now, and takes no edits', async () => {
  const [paper, back] = [await add(bill('Emswerk', '64,00')), await add(sheet())];
  const [first] = await split(await join(paper, back), 2);
  const before = await get(paper);
  expect(before).toMatchObject({ is_replaced: true, replaced_by: [first.id] });
  const edits = [
    ['PATCH', '', { title: 'Neu' }],
    ['DELETE', ''],
    ['POST', '/retry', {}],
    ['PATCH', '/filing', { tags: ['Neu'] }],
    ['POST', '/notes', { text: 'Neu' }],
    ['PUT', '/paid', { paid: true }],
    ['PUT', '/case', { with_document_id: null }],
    ['PUT', '/visibility', { visibility: 'private' }],
    ['PATCH', '/source', { author: 'Neu' }],
    ['POST', '/demands', { title: 'Neu', date: day(9) }],
    ['GET', '/transfer'],
  ].map(([method, tail, json]) => [method, at(paper, tail), json]);
  edits.push(
    ['POST', `/api/review/documents/${paper.id}/approve`, {}],
    ['POST', '/api/tasks', { title: 'Neu', document_id: paper.id }],
    ['POST', '/api/drafts', { title: 'Neu', text_type: 'reply', document_id: paper.id }],
  );
  for (const [method, path, json] of edits)
    expect([path, await reasonOf(await product.request(path, { method, json }))]).toEqual([path, [409, 'replaced']]);
  expect(await get(paper)).toEqual(before);
});
