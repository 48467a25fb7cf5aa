import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { PROVIDER_NAMES } from '#schema/platform/model-providers.ts';
import { createModel } from './create-model.ts';
import { startStandIn } from './testing/stand-in.ts';

const call = { instructions: 'Be brief.', prompt: 'How much?' };
const schema = z.object({ total: z.string() });

async function setUp(provider, replies, { serverContext, architecture, shown, ...endpoint } = {}) {
  const server = await startStandIn({ provider, contextTokens: serverContext, architecture, shown });
  onTestFinished(() => server.stop());
  server.reply = () => replies[Math.min(server.requests.length, replies.length) - 1];
  const defaults = { provider, baseUrl: server.baseUrl, model: 'small', apiKey: 'sk-secret', contextTokens: null };
  return { server, model: createModel({ ...defaults, ...endpoint }) };
}

async function read(pieces) {
  let text = '';
  try {
    for await (const piece of pieces) text += piece;
    return { text };
  } catch (failure) {
    return { text, reason: failure.reason };
  }
}

describe.each(PROVIDER_NAMES)('%s', (provider) => {
  test('gives JSON in the schema asked for', async () => {
    const { model, server } = await setUp(provider, [{ text: '{"total":"12.50"}' }]);
    expect(await model.json({ ...call, schema, seed: 7 })).toEqual({ total: '12.50' });
    expect(JSON.stringify(server.requests[0].body)).toContain('"required":["total"]');
    expect(server.requests[0].authorization).toBe('Bearer sk-secret');
  });

  test('gives a model that reasons room, and more once it is cut off', async () => {
    const { model, server } = await setUp(provider, [], { serverContext: 32_000, contextTokens: 32_000 });
    const limitOf = (body) => body.max_tokens ?? body.max_completion_tokens ?? body.options.num_predict;
    server.reply = (body) =>
      limitOf(body) > 5000 ? { text: '{"total":"1"}' } : { text: '<think>Hm', finish: 'length' };
    expect(await model.json({ ...call, schema, maxOutputTokens: 400, retries: 0 })).toEqual({ total: '1' });
    expect(await read(model.stream({ ...call, maxOutputTokens: 400 }))).toEqual({ text: '{"total":"1"}' });
    expect(server.requests.map(({ body }) => limitOf(body))).toEqual([4096, 16_384, 4096, 16_384]);
  });

  test('streams text without its reasoning', async () => {
    const { model } = await setUp(provider, [{ text: '<think>Hm.</think>Zwölf Euro.' }]);
    expect(await read(model.stream({ ...call, seed: 7 }))).toEqual({ text: 'Zwölf Euro.' });
  });
});

describe('quirks', () => {
  test('OpenAI is told not to store, and a reasoning model gets room to think', async () => {
    const { model, server } = await setUp('openai', [{ text: 'ok' }], { model: 'o3' });
    await read(model.stream({ ...call, maxOutputTokens: 100 }));
    expect(server.requests[0].body).toMatchObject({ store: false, max_completion_tokens: 4096 });
    expect(server.requests[0].body).not.toHaveProperty('temperature');
  });

  test('Ollama is told the context, which is never more than the model has', async () => {
    const { model, server } = await setUp('ollama', [{ text: 'ok' }], { serverContext: 6000, contextTokens: 32_000 });
    await read(model.stream({ ...call, maxOutputTokens: 100 }));
    expect(server.requests[0].body).toMatchObject({
      truncate: false,
      options: { num_ctx: 6000, num_predict: 4096, temperature: 0 },
    });
  });

  test.each([
    [{}, false],
    [{ architecture: 'gptoss' }, 'low'],
    [{ shown: { thinking: { values: ['low', 'medium', 'high'] } } }, 'low'],
    [{ shown: { thinking: { values: [true, false] } } }, false],
    [{ shown: { thinking: { values: [true] } } }, true],
  ])('a model of Ollama with %j is sent think: %j', async (facts, think) => {
    const { model, server } = await setUp('ollama', [{ text: 'ok' }], facts);
    await read(model.stream(call));
    expect(server.requests[0].body.think).toBe(think);
  });

  test('a thinking model of Ollama is told the schema in words too', async () => {
    const shown = { capabilities: ['completion', 'thinking'] };
    const { model, server } = await setUp('ollama', [{ text: '{"total":"1"}' }], { shown });
    await model.json({ ...call, schema });
    expect(server.requests[0].body.messages[0].content).toContain('"total"');
  });

  test('the room to reason never passes the context', async () => {
    const { model, server } = await setUp('llama.cpp', [{ text: '', finish: 'length' }], { serverContext: 2064 });
    const full = { instructions: '', prompt: 'x'.repeat(2500), maxOutputTokens: 400 };
    expect((await read(model.stream(full))).reason).toBe('cut_off');
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([1000]);
  });

  test("Ollama does not spend memory on a model's whole context unasked", async () => {
    const { model } = await setUp('ollama', [], { serverContext: 131_072 });
    expect(await model.contextTokens()).toBe(8192);
  });

  test('the budget follows the context that llama.cpp was started with', async () => {
    const { model } = await setUp('llama.cpp', [], { serverContext: 2064 });
    expect(await model.promptBudget(1000)).toBe(2500);
  });

  test("Mistral's thinking parts are left out", async () => {
    const content = [
      { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] },
      { type: 'text', text: 'Zwölf.' },
    ];
    const { model } = await setUp('mistral', [{ events: [{ choices: [{ index: 0, delta: { content } }] }] }]);
    expect(await read(model.stream(call))).toEqual({ text: 'Zwölf.' });
  });

  test('a Workers AI model without JSON mode is asked in words', async () => {
    const refusal = { status: 403, body: { errors: [{ message: "This model doesn't support JSON Schema." }] } };
    const { model, server } = await setUp('workers-ai', [refusal, { text: 'Sure:\n```json\n{"total":"1"}\n```' }]);
    expect(await model.json({ ...call, schema })).toEqual({ total: '1' });
    expect(server.requests[1].body).not.toHaveProperty('response_format');
    expect(server.requests[1].body.messages[0].content).toContain('"total"');
  });

  test.each([
    [
      'openrouter',
      { error: { code: 402, message: 'No credit' }, choices: [{ delta: {}, finish_reason: 'error' }] },
      'no_credit',
    ],
    ['ollama', { error: 'the runner stopped' }, 'server_error'],
  ])('an error inside a stream of %s is a failure', async (provider, event, reason) => {
    const { model, server } = await setUp(provider, [{ text: 'Zwölf', events: [event] }]);
    expect(await read(model.stream(call))).toEqual({ text: 'Zwölf', reason });
    expect(server.requests).toHaveLength(1);
  });

  test('a stream that ends properly but names no reason is whole', async () => {
    const { model } = await setUp('workers-ai', [{ text: 'Zwölf', finish: null }]);
    expect(await read(model.stream(call))).toEqual({ text: 'Zwölf' });
  });
});

describe('failures', () => {
  test.each([
    [{ status: 401 }, 'unauthorized', 1],
    [{ status: 404 }, 'not_found', 1],
    [{ status: 400, body: { error: { type: 'exceed_context_size_error' } } }, 'context_overflow', 1],
    [{ status: 429, body: { error: { code: 'insufficient_quota' } } }, 'no_credit', 1],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'rate_limited', 1],
    [{ status: 307, headers: { location: '/v1/chat/completions' } }, 'redirected', 1],
    [{ status: 503 }, 'server_error', 2],
    [{ status: 200, body: { error: { code: 502, message: 'Down' } } }, 'server_error', 2],
    [{ status: 200, body: 'a web page' }, 'invalid_reply', 1],
    [{ text: '', finish: 'length' }, 'cut_off', 2],
  ])('%j is %s after %i tries', async (reply, reason, tries) => {
    const { model, server } = await setUp('compatible', [reply]);
    await expect(model.json({ ...call, schema, retries: 1 })).rejects.toMatchObject({ reason });
    expect((await read(model.stream({ ...call, retries: 1 }))).reason).toBe(reason);
    expect(server.requests).toHaveLength(2 * tries);
  });

  test.each(['{"total": [', '{"total": 5}', ''])('%j is not believed', async (text) => {
    const { model } = await setUp('compatible', [{ text }]);
    await expect(model.json({ ...call, schema })).rejects.toMatchObject({ reason: 'invalid_reply' });
  });

  test('a passing failure is tried again', async () => {
    const { model } = await setUp('compatible', [{ status: 429 }, { text: 'Zwölf' }]);
    expect(await read(model.stream(call))).toEqual({ text: 'Zwölf' });
  });

  test('a server that hangs, falls silent or drops the line is given up', async () => {
    const replies = [{ hang: true }, { text: 'Zwölf', after: 'hang' }, { text: 'Zwölf', after: 'drop' }];
    const { model } = await setUp('compatible', replies);
    await expect(model.json({ ...call, schema, timeoutMs: 1000 })).rejects.toMatchObject({ reason: 'timeout' });
    expect(await read(model.stream({ ...call, silenceMs: 1000 }))).toEqual({ text: 'Zwölf', reason: 'timeout' });
    expect(await read(model.stream(call))).toEqual({ text: 'Zwölf', reason: 'unreachable' });
  });

  test('a server that has stopped is unreachable', async () => {
    const { model, server } = await setUp('llama.cpp', []);
    await server.stop();
    await expect(model.json({ ...call, schema, retries: 0 })).rejects.toMatchObject({ reason: 'unreachable' });
  });

  test('a reader who stops reading frees the server', async () => {
    const { model, server } = await setUp('compatible', [{ text: 'Zwölf', after: 'hang' }]);
    for await (const _ of model.stream(call)) break;
    await vi.waitFor(() => expect(server.requests[0].isOpen).toBe(false), 10_000);
  });

  test('the key never shows in a message', async () => {
    const { model } = await setUp('openai', [{ status: 401, body: { error: { message: 'Wrong key sk-secret' } } }]);
    const failure = await model.json({ ...call, schema }).catch((thrown) => thrown);
    expect(failure.explain('en')).toBe('The model server did not accept the key. Please check it. (401: Wrong key …)');
  });
});
