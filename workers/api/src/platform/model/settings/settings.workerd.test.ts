import { afterAll, beforeAll, expect, test } from 'vitest';
import { borrowInstallation } from '../../../../../../e2e/support/installation-pool.ts';
import { clientOf } from '../../../../../../e2e/support/installation.ts';
import { startStandIn } from '../testing/stand-in.ts';

const KEY = 'sk-very-secret';
const READ = {
  type: 'utility_bill',
  issuer: 'Nahwärme Birkenau',
  date: '2026-03-12',
  amount: '1200.00',
  currency: 'EUR',
  iban: 'DE89 3704 0044 0532 0130 00',
  reference: null,
  demands: [{ quote: '', kind: 'payment', action: null, when: 'bis zum 09.04.2026', sum: null }],
};

let product, model, other;
const choice = (more) => ({ provider: 'ollama', base_url: model.baseUrl, model: 'small', ...more });
const choose = (more) => product.call('/api/model', { method: 'PUT', json: choice(more) });
const tryIt = (json = {}) => product.call('/api/model/test', { json });
const sql = async (query) => (await (await product.database()).prepare(query).all()).results;

beforeAll(async () => {
  [product, model, other] = await Promise.all([
    borrowInstallation(),
    startStandIn({ provider: 'ollama', contextTokens: 6000 }),
    startStandIn({ provider: 'ollama' }),
  ]);
  model.reply = other.reply = (body) => ({ text: body.stream ? 'NO_ANSWER' : JSON.stringify(READ) });
});
afterAll(() => Promise.all([product.stop(), model.stop(), other.stop()]));

test('at first no model is set, and none can be tried', async () => {
  expect(await product.call('/api/model')).toEqual({ origin: 'none', endpoint: null, problem: null });
  expect((await product.request('/api/model/test', { json: {} })).status).toBe(409);
});

test('a choice can be tried before it is saved', async () => {
  expect(await tryIt({ choice: choice() })).toMatchObject({ ok: true, context_tokens: 6000 });
  expect((await product.call('/api/model')).origin).toBe('none');
});

test('a trial says which tasks the model got right, and what it gave for the others', async () => {
  const usual = model.reply;
  model.reply = (body) => {
    const asked = body.messages.at(-1).content;
    if (asked.includes('Bis wann')) return { text: 'Die Nachzahlung ist bis zum 9. April 2026 zu überweisen[1].' };
    return asked.includes('ab Mai') ? { text: 'Der neue Abschlag beträgt 105,00 €[1].' } : usual(body);
  };
  const tasks = (await tryIt({ choice: choice() })).checks.flatMap((check) => check.tasks);
  model.reply = usual;
  expect(tasks).toHaveLength(9);
  expect(tasks.filter((task) => !task.is_right)).toMatchObject([
    { name: 'Wie hoch ist der Abschlag ab Mai 2026?', expected: '122,00 €' },
    { name: 'Gesamtbetrag', expected: expect.stringContaining('1.428,00'), given: expect.stringContaining('1.200,00') },
    { expected: 'W-26-3308', given: null },
  ]);
});

test('the key is stored encrypted, sent to the model, and never shown', async () => {
  await choose({ api_key: KEY });
  const settings = await choose({ model: 'large' });
  expect(settings.endpoint).toMatchObject({ model: 'large', has_key: true, reach: 'machine' });
  expect(JSON.stringify([settings, await sql('select * from model_settings')])).not.toContain(KEY);
  await tryIt();
  expect(model.requests.at(-1).authorization).toBe(`Bearer ${KEY}`);
});

test('the key goes to no other address, whether tried or saved', async () => {
  await choose({ api_key: KEY });
  await tryIt({ choice: choice({ base_url: other.baseUrl }) });
  expect((await choose({ base_url: other.baseUrl })).endpoint.has_key).toBe(false);
  await tryIt();
  expect(other.requests.map(({ authorization }) => authorization)).toEqual(Array.from({ length: 8 }));
});

test('a redirect is reported and not followed', async () => {
  other.reply = () => ({ status: 307, headers: { location: model.baseUrl.replace('v1', 'api/chat') } });
  model.requests.length = 0;
  const { checks } = await tryIt({ choice: choice({ base_url: other.baseUrl }) });
  expect(checks).toMatchObject([{ failure: { reason: 'redirected' } }]);
  expect(model.requests).toEqual([]);
});

test('a member may see where text goes, but change and try nothing', async () => {
  const member = clientOf(product.url, (await product.call('/api/tokens', { json: { name: 'Skript' } })).token);
  await sql("update members set role = 'member'");
  const replies = await Promise.all([
    member.request('/api/model'),
    member.request('/api/model', { method: 'PUT', json: choice() }),
    member.request('/api/model', { method: 'DELETE' }),
    member.request('/api/model/test', { json: {} }),
  ]);
  await sql("update members set role = 'owner'");
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 403, 403]);
});

test('the environment wins', async () => {
  await choose({ base_url: other.baseUrl });
  await product.setEnv(model.env);
  expect(await product.call('/api/model')).toMatchObject({ origin: 'environment', endpoint: { model: 'stand-in' } });
  expect((await tryIt()).ok).toBe(true);
  expect((await product.request('/api/model', { method: 'PUT', json: choice() })).status).toBe(409);
});
