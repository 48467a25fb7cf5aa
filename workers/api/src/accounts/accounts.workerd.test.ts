import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '#schema/language/wall-clock.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';

const MIRA = { name: 'Mira Sommerfeld', email: 'Mira@Example.org', password: 'ein langes Passwort' };

let product;
let cookie;
beforeAll(async () => (product = await borrowInstallation()));
afterAll(() => product.stop());

const post = (path, body, headers) =>
  fetch(product.url + path, {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
  });
const asBrowser = (path, init = {}) => fetch(product.url + path, { ...init, headers: { cookie, ...init.headers } });
const reasonOf = async (reply) => [reply.status, (await reply.json()).error.details.reason];

describe('set-up', () => {
  test('a stranger without the code cannot claim the installation', async () => {
    expect(await reasonOf(await post('/api/setup', { ...MIRA, code: 'geraten' }))).toEqual([403, 'wrong_code']);
    expect(await reasonOf(await post('/api/setup', { ...MIRA, code: '' }))).toEqual([403, 'wrong_code']);
    expect(await product.call('/api/setup')).toEqual({ needed: true });
  });

  test('a short password is refused in the language of the request', async () => {
    const reply = await post(
      '/api/setup',
      { ...MIRA, code: product.setupCode, password: 'kurz' },
      { 'accept-language': 'en-GB,de;q=0.5' },
    );
    expect((await reply.json()).error).toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining('at least 10 characters'),
    });
  });

  test('of two set-ups at once one wins, and owns what the token stored before', async () => {
    const { id } = await product.add('vorher.txt', 'Schon vor der Einrichtung da.');
    const replies = await Promise.all([1, 2].map(() => post('/api/setup', { ...MIRA, code: product.setupCode })));
    expect(replies.map(({ status }) => status).sort()).toEqual([201, 403]);

    const setCookie = replies.find(({ ok }) => ok).headers.get('set-cookie');
    expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/);
    cookie = setCookie.split(';')[0];
    expect((await asBrowser(`/api/documents/${id}`)).status).toBe(200);
    expect(await product.call('/api/me')).toEqual(await (await asBrowser('/api/me')).json());
  });

  test('after that, sign-up is closed', async () => {
    expect(
      await reasonOf(await post('/api/setup', { ...MIRA, email: 'b@example.org', code: product.setupCode })),
    ).toEqual([403, 'closed']);
    expect((await post('/api/auth/sign-up/email', MIRA)).status).toBe(401);
  });
});

describe('guards', () => {
  test('every route that is not public on purpose wants credentials before anything else', async () => {
    const { paths } = await product.call('/api/openapi.json');
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { security }]) => ({ path, method, security })),
    );
    expect(routes.length).toBeGreaterThan(30);
    for (const { path, method, security } of routes) {
      if (security?.length === 0 && /health|setup|auth|invitation|calendar|shared/.test(path)) continue;
      for (const headers of [
        {},
        { authorization: 'Bearer wrong', cookie },
        { cookie: cookie.replace(/[^.]+$/, 'forged') },
      ]) {
        const reply = await fetch(product.url + path.replace(/\{\w+\}/g, '1'), {
          method: method.toUpperCase(),
          headers,
        });
        expect([method, path, reply.status]).toEqual([method, path, 401]);
      }
    }
  });

  test.each([{ origin: 'https://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])(
    'a cookie from another site (%o) changes nothing',
    async (headers) => {
      expect(await reasonOf(await asBrowser('/api/samples', { method: 'DELETE', headers }))).toEqual([
        403,
        'cross_site',
      ]);
    },
  );

  test('our own pages may', async () => {
    expect((await asBrowser('/api/samples', { method: 'DELETE', headers: { origin: product.url } })).status).toBe(204);
  });

  test.each(['/', '/api/health'])('%s is not served under a foreign host name', async (path) => {
    const reply = await new Promise((resolve) =>
      get(product.url + path, { headers: { host: 'other.example' } }, resolve),
    );
    expect(reply.resume().statusCode).toBe(403);
  });

  test('pages may run only their own scripts', async () => {
    const policy = (await fetch(`${product.url}/pruefen`)).headers.get('content-security-policy');
    expect(policy).toContain("script-src 'self';");
    expect(policy).not.toContain('unsafe');
  });

  test('an unknown route, broken JSON and a huge body each get an error that says so', async () => {
    const send = (body) =>
      product.request('/api/documents/join', { method: 'POST', body, headers: { 'content-type': 'application/json' } });
    expect((await product.request('/api/nirgends')).status).toBe(404);
    expect(await reasonOf(await send('{"document_ids":'))).toEqual([400, 'malformed_json']);
    expect(await reasonOf(await send(' '.repeat(2 ** 20 + 1)))).toEqual([413, 'body_too_large']);
  });
});

describe('signing in and out', () => {
  test('a wrong password and an unknown address get the same reply', async () => {
    for (const wrong of [{ password: 'etwas ganz anderes' }, { email: 'niemand@example.org' }]) {
      expect(await reasonOf(await post('/api/auth/sign-in', { ...MIRA, ...wrong }))).toEqual([401, 'wrong_password']);
    }
  });

  test('a session costs one query, is renewed after a day, and ends when it has not been', async () => {
    const database = await product.database();
    const endIn = (days) =>
      database
        .prepare('update sessions set expires_at = ?')
        .bind(Date.now() + days * DAY)
        .run();
    await product.call('/__findings');
    expect((await asBrowser('/api/nirgends')).headers.get('set-cookie')).toBeNull();
    expect((await product.call('/__findings')).most.queries).toBe(1);

    await endIn(28.9);
    expect((await asBrowser('/api/me')).headers.get('set-cookie')).toContain(`${cookie}; Max-Age=2592000`);
    expect(await database.prepare('select expires_at from sessions').first('expires_at')).toBeGreaterThan(
      Date.now() + 29 * DAY,
    );

    await endIn(-0.001);
    expect((await asBrowser('/api/me')).status).toBe(401);
    await product.fireCron();
    expect(await database.prepare('select 1 from sessions').first()).toBeNull();
  });

  test('a session outlives a restart, and ends on the server with signing out', async () => {
    cookie = (await post('/api/auth/sign-in', { ...MIRA, email: ' mira@example.ORG ' })).headers
      .get('set-cookie')
      .split(';')[0];
    product = await product.restart();
    expect((await (await asBrowser('/api/me')).json()).user.name).toBe(MIRA.name);
    expect((await asBrowser('/api/auth/sign-out', { method: 'POST' })).status).toBe(204);
    expect((await asBrowser('/api/me')).status).toBe(401);
  });
});
