// What Cloudflare would refuse at a deployment, and what a first visit has to load. It reads the build.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { BUILD_FOLDER } from '../support/installation.ts';

const MIB = 2 ** 20;
const PAGES = join(BUILD_FOLDER, 'frontend');

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());

const bytesOf = (files) => Buffer.concat(files.map((file) => readFileSync(file)));

test.each(['api', 'reader'])('the %s Worker is small enough to be deployed', (name) => {
  const bundle = bytesOf(filesIn(join(BUILD_FOLDER, name)));
  expect(bundle.length).toBeGreaterThan(MIB);
  expect(bundle.length).toBeLessThan(64 * MIB);
  expect(gzipSync(bundle).length).toBeLessThan(10_000_000);
});

/** What is evaluated with a module: itself and its imports, but not what it loads later. */
function loadedWith(inputs, entry) {
  const loaded = new Set([entry]);
  for (const file of loaded)
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== 'dynamic-import') loaded.add(path);
  return [...loaded];
}

test('the API starts with its entry alone, and its features without the libraries that few requests need', async () => {
  const entry = 'workers/api/src/worker.ts';
  const options = { bundle: true, write: false, metafile: true, packages: 'external', loader: { '.ttf': 'empty' } };
  const { inputs } = (await build({ entryPoints: [entry], ...options })).metafile;
  expect(loadedWith(inputs, entry)).toEqual([entry, 'cloudflare:workers']);
  const features = loadedWith(inputs, 'workers/api/src/index.ts');
  expect(features).toContain('zod');
  expect(
    features.filter((name) => /^(?:ai$|docx$|jschardet$|@ai-sdk|@cantoo|@modelcontextprotocol)/.test(name)),
  ).toEqual([]);
});

test('a position in the minified bundle is traced to its source', () => {
  const lines = readFileSync(join(BUILD_FOLDER, 'api/worker.js'), 'utf8').split('\n');
  const row = lines.findIndex((line) => line.includes('unknown kind of job'));
  const input = `"x (api/worker.js:${row + 1}:${lines[row].indexOf('unknown kind of job')})"`;
  const traced = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/trace.ts'], { input, encoding: 'utf8' });
  expect(traced).toMatch(/^"x \(workers\/api\/src\/platform\/jobs\/run-job\.ts:\d+\)"/);
});

test('every static file is small enough to be deployed', () => {
  expect(Math.max(...filesIn(PAGES).map((file) => statSync(file).size))).toBeLessThan(25 * MIB);
});

test('the first page loads under 200 KB of compressed script', () => {
  const named = readFileSync(join(PAGES, 'index.html'), 'utf8').match(/\/assets\/[^"]+\.js/g);
  const bytes = named.reduce((sum, path) => sum + gzipSync(readFileSync(join(PAGES, path))).length, 0);
  expect(bytes).toBeLessThan(200_000);
});
