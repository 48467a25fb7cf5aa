import { DefaultChatTransport, readUIMessageStream } from 'ai';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerSchema, conversationSchema } from '#schema/ask/ask.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';
import { until } from '../../../../e2e/support/installation.ts';
import { startStandIn } from '../platform/model/testing/stand-in.ts';
import { BICYCLE, GARDEN } from './testing/passages.ts';

const QUESTION = 'Wie hoch ist die Pacht?';
const RENT = 'Die Pacht beträgt 318,00 € im Jahr';
const DAY_MS = 86_400_000;

let product, garden, bicycle;
const ask = (question, more) => product.call('/api/ask', { json: { question, ...more } });
const statusOf = async (path, init) => (await product.request(path, init)).status;
const sql = async (query) => (await (await product.database()).prepare(query).all()).results;

beforeAll(async () => {
  product = await borrowInstallation();
  garden = await product.add('garten.txt', GARDEN, { title: 'Pachtvertrag' });
  bicycle = await product.add('rad.txt', BICYCLE, { title: 'Fahrradrechnung' });
});
afterAll(() => product.stop());

describe('without a model', () => {
  test('an answer cites the line that it rests on', async () => {
    const reply = answerSchema.parse(await ask(QUESTION));
    expect(reply).toMatchObject({ answered: true, engine: 'built-in', model: null });
    expect(reply.answer).toMatch(/318,00.*\[1\]/);
    const [{ document_id, start, end, quote }] = reply.sources_metadata;
    expect((await product.call(`/api/documents/${document_id}/text`)).slice(start, end)).toBe(quote);
    expect(reply.sources[0]).toMatch(/^\[1\] .*"Pachtvertrag".*S\. 1$/);
    expect(reply.suggestions.length).toBeGreaterThanOrEqual(3);
  });

  test('what the papers do not say is not answered, in the language of the question', async () => {
    expect(await ask('What is the name of my dentist?')).toMatchObject({
      answered: false,
      answer: 'I found nothing about that in your papers.',
      sources: [],
      confidence: 0,
    });
  });

  test("the AI SDK's own client reads the stream, which is the same answer", async () => {
    const transport = new DefaultChatTransport({
      api: `${product.url}/api/ask`,
      headers: { authorization: `Bearer ${product.token}`, accept: 'text/event-stream' },
      prepareSendMessagesRequest: () => ({ body: { question: QUESTION } }),
    });
    const stream = await transport.sendMessages({ chatId: 'a', messages: [], trigger: 'submit-message' });
    let message;
    for await (message of readUIMessageStream({ stream, terminateOnError: true }));
    const part = (type) => message.parts.find((one) => one.type === type);
    expect(part('text').text).toBe((await ask(QUESTION)).answer);
    expect(part('data-answer').data).toMatchObject({ turn_id: message.id, answer: part('text').text });
    expect(part('data-source').data.document_id).toBe(garden.id);
  });

  test.each([
    [{ question: '  ' }, 400],
    [{ question: 'x'.repeat(1001) }, 400],
    [{ question: QUESTION, conversation_id: 'none' }, 404],
    [{ question: QUESTION, document_ids: ['none'] }, 404],
    [{ question: QUESTION, replaces_turn_id: 'none' }, 404],
  ])('a bad request is refused before anything streams (%#)', async (json, status) => {
    expect(await statusOf('/api/ask', { json, headers: { accept: 'text/event-stream' } })).toBe(status);
  });
});

describe('conversations', () => {
  test('the choice of documents holds until it is changed', async () => {
    const { answered, conversation_id } = await ask(QUESTION, { document_ids: [bicycle.id] });
    expect(answered).toBe(false);
    expect((await ask(QUESTION, { conversation_id })).answered).toBe(false);
    expect((await ask(QUESTION, { conversation_id, document_ids: [] })).answered).toBe(true);
  });

  test('one is kept, listed, retried and deleted', async () => {
    const { conversation_id } = await ask(QUESTION);
    const path = `/api/conversations/${conversation_id}`;
    const second = await ask('Und die Ablöse?', { conversation_id });
    const again = await ask('Und die Ablöse?', { conversation_id, replaces_turn_id: second.turn_id });

    const { turns } = conversationSchema.parse(await product.call(path));
    expect(turns.map(({ question }) => question)).toEqual([QUESTION, 'Und die Ablöse?']);
    expect(turns[1].reply).toEqual(again);
    expect((await product.call('/api/conversations?limit=1')).items).toMatchObject([
      { id: conversation_id, title: QUESTION },
    ]);

    expect(await statusOf(path, { method: 'DELETE' })).toBe(204);
    expect(await statusOf(path)).toBe(404);
    expect(
      await sql(
        `select id from turns where id = '${again.turn_id}' union select turn_id from citations where turn_id = '${again.turn_id}'`,
      ),
    ).toEqual([]);
  });

  test("another member's is out of reach", async () => {
    const { conversation_id, turn_id } = await ask(QUESTION);
    await sql(`update conversations set user_id = 'other' where id = '${conversation_id}'`);
    const path = `/api/conversations/${conversation_id}`;
    expect([
      await statusOf(path),
      await statusOf(path, { method: 'DELETE' }),
      await statusOf('/api/ask', { json: { question: QUESTION, conversation_id } }),
      await statusOf(`/api/turns/${turn_id}/clicks`, { json: { target: 'citation' } }),
    ]).toEqual([404, 404, 404, 404]);
    expect(JSON.stringify(await product.call('/api/conversations'))).not.toContain(conversation_id);
  });

  test('the rates count each answer once', async () => {
    const before = await product.call('/api/ask/usage');
    const { conversation_id, turn_id } = await ask(QUESTION);
    await ask(QUESTION, { conversation_id });
    for (const target of ['citation', 'citation'])
      await product.call(`/api/turns/${turn_id}/clicks`, { json: { target } });
    const after = await product.call('/api/ask/usage');
    const growth = (name) => [after[name].count - before[name].count, after[name].of - before[name].of];
    expect(['citations_clicked', 'suggestions_clicked', 'followed_up'].map(growth)).toEqual([
      [1, 2],
      [0, 2],
      [1, 1],
    ]);
    expect(after.facts_cited.count).toBe(after.facts_cited.of);
  });
});

describe('source details', () => {
  const change = (json) => product.request(`/api/documents/${garden.id}/source`, { method: 'PATCH', json });

  test('they are cited, in earlier answers too', async () => {
    const { conversation_id } = await ask(QUESTION);
    await change({ type: 'Satzung', author: 'Verein', publisher: 'Aushang', year: '2020' });
    await change({ publisher: '', url: 'www.sonnenhang.example/pacht' });
    const { turns } = await product.call(`/api/conversations/${conversation_id}`);
    expect(turns[0].reply.sources[0]).toMatch(
      /^\[1\] Verein, "Pachtvertrag", Satzung, 2020, .*S\. 1, \[Online\]\. Verfügbar: https:\/\/www\.sonnenhang\.example\/pacht$/,
    );
    expect((await ask(QUESTION)).sources).toEqual(turns[0].reply.sources);
  });

  test.each([{ url: 'javascript:alert(1)' }, { year: '20' }])('%j is refused', async (json) => {
    expect((await change(json)).status).toBe(400);
  });
});

describe('with a model', () => {
  let model;
  const choice = () => ({ provider: 'llama.cpp', base_url: model.baseUrl, model: 'small' });
  const askWith = (...replies) => {
    model.requests.length = 0;
    model.reply = () => replies[Math.min(model.requests.length, replies.length) - 1];
    return ask(QUESTION);
  };

  beforeAll(async () => {
    model = await startStandIn({ provider: 'llama.cpp' });
    await product.call('/api/model', { method: 'PUT', json: choice() });
  });
  afterAll(async () => {
    await product.call('/api/model', { method: 'DELETE' });
    await model.stop();
  });

  test('its answer is sure only where the built-in one says the same', async () => {
    const other = 'Die Pacht ist am 1. März fällig.';
    const replies = [await askWith({ text: `${RENT}.` }), await askWith({ text: `${RENT}. ${other}` })];
    expect(replies.map(({ engine, confidence }) => [engine, confidence >= 0.8])).toEqual([
      ['model', true],
      ['model', false],
    ]);
    expect(replies[1].answer).not.toContain('nicht belegt');
  });

  test('its citations are repaired, and what it invents is marked', async () => {
    const reply = await askWith({ text: `<think>Hm [4].</think>${RENT} [7, 9]. Das Wasser kostet 55 €[1].` });
    expect(reply).toMatchObject({ engine: 'model', model: 'small', model_failure: null });
    expect(reply.answer).toBe(`${RENT}[1]. Das Wasser kostet 55 €. (nicht belegt)`);
    expect(reply.confidence).toBeLessThan(0.5);
    const [instructions, prompt] = model.requests[0].body.messages.map(({ content }) => content);
    expect([instructions.includes('318,00'), prompt.includes('318,00')]).toEqual([false, true]);
  });

  test.each([
    [{ status: 401 }, 'unauthorized'],
    [{ text: 'Die Pacht beträgt 999,00 €[1].' }, 'unsupported'],
    [{ text: `${RENT} und`, finish: 'length' }, 'cut_off'],
  ])('after %j the built-in answer is given, and says why', async (fault, reason) => {
    const reply = await askWith(fault);
    expect(reply).toMatchObject({ answered: true, engine: 'built-in', model_failure: { reason } });
    expect(reply.answer).toContain('318,00');
    expect(reply.answer).not.toContain('999');
  });

  test('an answer that breaks off keeps its whole sentences, and says so', async () => {
    const reply = await askWith({ text: `${RENT}[1]. Sie ist am `, after: 'drop' });
    expect(reply).toMatchObject({ answer: `${RENT}[1].`, engine: 'model', model_failure: { reason: 'unreachable' } });
  });

  test('when it finds no answer, none is given', async () => {
    expect(await askWith({ text: 'NO_ANSWER' })).toMatchObject({ answered: false, engine: 'model', sources: [] });
  });

  test('a prompt that overflows is sent again with fewer passages', async () => {
    const overflow = { status: 400, body: { error: { type: 'exceed_context_size_error' } } };
    await product.add('acker.txt', 'Ackerpacht\n\nDie Pacht für den Acker wird später vereinbart.');
    await askWith(overflow, { text: 'NO_ANSWER' });
    const [first, second] = model.requests.map(({ body }) => body.messages[1].content.split('<source ').length - 1);
    expect(second).toBe(first >> 1);
  });

  test('a sum is never left to it', async () => {
    model.requests.length = 0;
    expect((await ask('Was ist noch offen?')).engine).toBe('built-in');
    expect(model.requests).toEqual([]);
  });

  test('it rewords a question that found nothing', async () => {
    model.requests.length = 0;
    const reworded = { question: QUESTION, asks: 'fact', from: null, to: null };
    model.reply = () => ({ text: model.requests.length === 1 ? JSON.stringify(reworded) : `${RENT}[1].` });
    const reply = await ask('wat muss ick für de Datsche blechen');
    expect([reply.answer, reply.engine]).toEqual([`${RENT}[1].`, 'model']);
  });

  test('it may choose a sum, which code then works out and words', async () => {
    model.requests.length = 0;
    const reworded = { question: 'Wie viele Dokumente?', asks: 'count', from: null, to: null };
    model.reply = () => ({ text: JSON.stringify(reworded) });
    const reply = await ask('zähl mal meinen Krempel');
    expect(reply).toMatchObject({ engine: 'built-in', reading: { asks: 'count' }, confidence: 0.79 });
    expect(reply.answer).toContain('3 passende Dokumente');
  });

  test('it is shown an unsure result beside the passages, and may pick it', async () => {
    const text =
      'Stadt Aue\n\nAue, den 04.01.2027\n\nBußgeldbescheid\n\nSie können innerhalb von zwei Wochen nach Zustellung Einspruch einlegen.';
    await product.add('amt.txt', text);
    model.requests.length = 0;
    model.reply = () => ({ text: 'USE_RESULT' });
    const reply = await ask('Bis wann geht Einspruch gegen den Bußgeldbescheid?');
    expect(reply).toMatchObject({ engine: 'built-in', model: 'small', model_failure: null });
    expect([reply.answer, model.requests.at(-1).body.messages[1].content]).toEqual([
      expect.stringMatching(/Einspruch ist vermutlich bis \d/),
      expect.stringMatching(/<result>\n.*Einspruch ist vermutlich bis/),
    ]);
  });

  test('stopping frees the model and stores nothing', async () => {
    model.requests.length = 0;
    model.reply = () => ({ text: `${RENT}[1]. Sie ist am `, after: 'hang' });
    const { total } = await product.call('/api/conversations');
    const stop = new AbortController();
    await product.request('/api/ask', {
      json: { question: QUESTION },
      headers: { accept: 'text/event-stream' },
      signal: stop.signal,
    });
    await until(() => model.requests.length);
    stop.abort();
    await until(() => !model.requests[0].isOpen);
    expect((await product.call('/api/conversations')).total).toBe(total);
  });
});

test('an answer is withheld while its source is in the trash', async () => {
  const { conversation_id, answer } = await ask(QUESTION);
  const shown = async () => (await product.call(`/api/conversations/${conversation_id}`)).turns[0].reply;
  await product.call(`/api/documents/${garden.id}`, { method: 'DELETE' });
  expect(await shown()).toBeNull();
  await product.call(`/api/documents/${garden.id}/restore`, { method: 'POST' });
  expect(await shown()).toMatchObject({ answer });
});

test('a purged document leaves no word in any conversation', async () => {
  const { conversation_id } = await ask(QUESTION);
  const kept = await ask('Was kosten die Bremsbeläge?', { conversation_id });
  await product.call(`/api/documents/${garden.id}`, { method: 'DELETE' });
  await product.fireCron(Date.now() + 31 * DAY_MS);
  await until(async () => !(await sql(`select id from documents where id = '${garden.id}'`)).length);

  const { turns } = await product.call(`/api/conversations/${conversation_id}`);
  expect(turns.map(({ reply }) => reply?.answer)).toEqual([undefined, kept.answer]);
  const left = await Promise.all(
    ['turns', 'conversations', 'citations', 'source_details'].map((table) => sql(`select * from ${table}`)),
  );
  expect(JSON.stringify(left)).not.toMatch(/318,00|Pachtvertrag|sonnenhang/i);
});
