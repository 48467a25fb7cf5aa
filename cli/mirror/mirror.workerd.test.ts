import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { personNamed, visitorOf, welcome } from '../../e2e/support/household.ts';
import { scratchFolder, until } from '../../e2e/support/installation.ts';
import { borrowInstallation } from '../../e2e/support/installation-pool.ts';
import { makePdf } from '../../e2e/support/make-pdf.ts';
import { runZettel, startZettel } from '../client/testing/run-zettel.ts';

const root = scratchFolder();
let product, member, readOnly;

beforeAll(async () => {
  product = await borrowInstallation();
  await visitorOf(product)('/api/setup', { ...personNamed('Mara Lindqvist'), code: product.setupCode });
  member = await welcome(product, 'member', 'Jon Berg');
  const { token } = await product.call('/api/tokens', { json: { name: 'Spiegel', is_read_only: true } });
  readOnly = { url: product.url, token };
});
afterAll(async () => {
  await product.stop();
  rmSync(root, { recursive: true });
});

const mirror = async (...flags) => JSON.parse((await runZettel(readOnly, ['mirror', root, '--json', ...flags])).stdout);
const files = () =>
  readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith('.'))
    .sort();
const read = (path) => readFileSync(join(root, path), 'utf8');
const correct = (id, json) => product.call(`/api/documents/${id}`, { method: 'PATCH', json });
const trash = (id) => product.request(`/api/documents/${id}`, { method: 'DELETE' });

async function add(title, content, { name = 'brief.txt', ...more } = {}) {
  const { id } = await product.add(name, content, more);
  await correct(id, { title, fields: { issuer: 'Aue', date: '2026-03-04' } });
  return id;
}
const at = (name) => `2026/Aue/2026-03-04 ${name}`;

test('follows corrections, privacy and deletions, and leaves the files of others alone', async () => {
  mkdirSync(join(root, '2026/Aue'), { recursive: true });
  writeFileSync(join(root, at('Zaun.txt')), 'Meine Datei');
  const [fence, roof] = [await add('Zaun', 'Der Zaun.'), await add('Dach', 'Das Dach.')];
  const own = await add('Befund', 'Der Befund.', { visibility: 'private' });
  expect(await mirror()).toMatchObject({ files: 2, written: 2, failed: [] });
  expect(files()).toEqual([at('Dach.txt'), at('Zaun (2).txt'), at('Zaun.txt')]);
  expect(read(at('Zaun (2).txt'))).toBe('Der Zaun.');

  await correct(fence, { fields: { issuer: 'Holz/Bau' } });
  appendFileSync(join(root, at('Dach.txt')), ' Meine Notiz.');
  await trash(roof);
  expect(await mirror('--private')).toMatchObject({ written: 1, renamed: 1, left: [{ reason: 'changed' }] });
  expect(files()).toEqual([at('Befund.txt'), at('Dach.txt'), at('Zaun.txt'), '2026/Holz-Bau/2026-03-04 Zaun.txt']);

  await trash(fence);
  expect(await mirror()).toMatchObject({ files: 0, removed: 2 });
  expect(files().map(read)).toEqual(['Das Dach. Meine Notiz.', 'Meine Datei']);
  expect(existsSync(join(root, '2026/Holz-Bau'))).toBe(false);
  expect(read('.zettel-mirror/record')).not.toMatch(/Befund|Holz/);
  await trash(own);
  rmSync(join(root, '2026'), { recursive: true });
});

test('refuses another account, and keeps the file of a paper that a restore has lost', async () => {
  const id = await add('Neu', 'Nach der Sicherung.');
  await mirror();
  const other = await runZettel({ url: product.url, token: member.token }, ['mirror', root]);
  expect(other).toMatchObject({ code: 1, stderr: expect.stringContaining('another account') });
  await trash(id);
  await (await product.database()).prepare('update ledger_marks set mark = mark - 1').run();
  expect(await mirror()).toMatchObject({ removed: 0, left: [{ path: at('Neu.txt'), reason: 'restored' }] });
  expect(files()).toEqual([at('Neu.txt')]);
  rmSync(join(root, '2026'), { recursive: true });
});

test('watching, it follows a split, writes a deleted file again, and keeps a second mirror out', async (context) => {
  const id = await add('Stapel', makePdf([['Erste Seite'], ['Zweite Seite']]), { name: 'stapel.pdf' });
  const run = startZettel(readOnly, ['mirror', root, '--watch', '--every', '1', '--template', 'Post']);
  context.onTestFinished(() => run.child.kill() && run.ended);
  await until(() => run.stderr.includes('Looking for changes'));
  expect((await mirror()).error.message).toContain('already');
  await product.call(`/api/documents/${id}/split`, { json: { pages: [2] } });
  await until(() => run.stdout.includes('mirrors 2 papers'));
  rmSync(join(root, 'Post.pdf'));
  await until(() => run.stdout.split('mirrors 2 papers').length > 2);
  expect(files().map((path) => read(path).slice(0, 4))).toEqual(['%PDF', '%PDF']);
});
