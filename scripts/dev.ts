// Pages come from Vite, which reloads them; the Workers are rebuilt and restarted when their files change.
import { watch } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createServer, type ProxyOptions } from 'vite';
import { type Installation, startInstallation } from '../cli/serve/installation.ts';
import { startUrlOf } from '../cli/serve/serve.ts';
import { startWatchdog } from '../cli/serve/watchdog.ts';
import { DIST, ROOT } from './build/paths.ts';
import { buildWhatChanged } from './build/targets.ts';

const SETTLE_MS = 150;
const WATCHED = ['workers', 'schema', 'archive', 'prompts', 'migrations', 'wrangler.toml'];

const { values: flags } = parseArgs({
  options: { port: { type: 'string', default: '5173' }, data: { type: 'string', default: join(ROOT, 'data') } },
});

const start = (): Promise<Installation> =>
  startInstallation({
    buildFolder: DIST,
    dataFolder: flags.data,
    host: '127.0.0.1',
    port: 0,
    environment: process.env,
  });

startWatchdog();
await buildWhatChanged();
let installation = await start();
/** Its target follows the Workers, which get a new port with each start. */
let toApi: ProxyOptions = { target: installation.url, ws: true, configure: (_, inUse) => (toApi = inUse) };

const vite = await createServer({
  root: join(ROOT, 'frontend'),
  logLevel: 'warn',
  server: {
    host: '127.0.0.1',
    port: Number(flags.port),
    proxy: {
      '^/api/(?!docs$)': toApi,
      '^/paperless/': toApi,
      '^/api/docs$': { target: installation.url, bypass: () => '/api-docs.html' },
    },
  },
});
await vite.listen();
console.log(
  `Zettelwirtschaft is running at ${await startUrlOf(installation, vite.resolvedUrls?.local[0]?.replace(/\/$/, ''))}`,
);

async function reload(): Promise<void> {
  if (!(await buildWhatChanged(['frontend', 'cli']))) return;
  await installation.stop();
  installation = await start();
  toApi.target = installation.url;
  console.log('The Workers were reloaded.');
}

let reloading = Promise.resolve();
let timer: NodeJS.Timeout | undefined;
for (const path of WATCHED) {
  watch(join(ROOT, path), { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(
      () => (reloading = reloading.then(reload).catch((error: unknown) => console.error(String(error)))),
      SETTLE_MS,
    );
  });
}
