import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { Pattern } from './pattern.ts';

const RECORDER = `
  export const patterns = [];
  function recordPattern(place, source, flags = '') {
    patterns.push({ source, flags, place });
    return new RegExp(source, flags);
  }`;
const RUNTIME = 'data:text/javascript,export class DurableObject {}';

/** Makes each `new RegExp` record itself, and lets the Worker start in Node. */
const recording: Plugin = {
  name: 'recording',
  setup(bundler) {
    bundler.onResolve({ filter: /^cloudflare:workers$/ }, () => ({ path: RUNTIME, external: true }));
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const call = `recordPattern(${JSON.stringify(relative('.', path))}, `;
      return { loader: 'ts', contents: (await readFile(path, 'utf8')).replaceAll('new RegExp(', call) };
    });
  },
};

/** The patterns that a Worker builds, mostly from lists of words, while it starts. Its libraries' are left out. */
export async function builtPatterns(entry: string): Promise<Pattern[]> {
  // From here Node finds the libraries.
  const folder = await mkdtemp('node_modules/.patterns-');
  try {
    const outfile = join(folder, 'worker.mjs');
    await build({
      entryPoints: [entry],
      outfile,
      bundle: true,
      format: 'esm',
      packages: 'external',
      loader: { '.ttf': 'empty' },
      banner: { js: RECORDER },
      plugins: [recording],
    });
    return ((await import(pathToFileURL(outfile).href)) as { patterns: Pattern[] }).patterns;
  } finally {
    await rm(folder, { recursive: true });
  }
}
