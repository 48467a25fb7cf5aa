// What Cloudflare would refuse at a deployment, and what a first visit has to load. It reads the build.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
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

test('every static file is small enough to be deployed', () => {
  expect(Math.max(...filesIn(PAGES).map((file) => statSync(file).size))).toBeLessThan(25 * MIB);
});

test('the first page loads under 200 KB of compressed script', () => {
  const named = readFileSync(join(PAGES, 'index.html'), 'utf8').match(/\/assets\/[^"]+\.js/g);
  const bytes = named.reduce((sum, path) => sum + gzipSync(readFileSync(join(PAGES, path))).length, 0);
  expect(bytes).toBeLessThan(200_000);
});
