import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { compileFunction } from 'node:vm';
import { build, type Plugin } from 'esbuild';
import type { Pattern } from './pattern.ts';

/** Makes each `new RegExp` say in which file it stands. */
const recording: Plugin = {
  name: 'recording',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const call = `recordPattern(${JSON.stringify(relative('.', path))}, `;
      return { loader: 'ts', contents: (await readFile(path, 'utf8')).replaceAll('new RegExp(', call) };
    }),
};

/** Stands in for every library, whatever is asked of it. The real ones take seconds to load, and some need workerd. */
const inert: object = new Proxy(function () {}, {
  get: (_, key) => (key === Symbol.iterator ? () => [].values() : key === Symbol.toPrimitive ? () => '' : inert),
  apply: () => inert,
  construct: () => inert,
  getPrototypeOf: () => inert,
});

/** The patterns that a Worker builds while it starts, mostly from lists of words. */
export async function builtPatterns(entry: string): Promise<Pattern[]> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'cjs',
    packages: 'external',
    loader: { '.ttf': 'empty' },
    plugins: [recording],
  });
  const patterns: Pattern[] = [];
  function recordPattern(place: string, source: string, flags = ''): RegExp {
    patterns.push({ source, flags, place });
    return new RegExp(source, flags);
  }
  const start = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require', 'recordPattern']);
  start({}, () => inert, recordPattern);
  return patterns;
}
