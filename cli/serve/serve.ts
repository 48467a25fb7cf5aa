import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import type { Language } from '#schema/language/language.ts';
import { apiUrl } from '#schema/platform/api-client.ts';
import type { ApiReply } from '#schema/platform/api-types.ts';
import { connect } from '../client/index.ts';
import { CommandError } from '../errors.ts';
import { claimMirror, DEFAULT_SECONDS, keepMirroring } from '../mirror/index.ts';
import { type Installation, startInstallation } from './installation.ts';
import { openBrowser } from './open-browser.ts';
import { startWatchdog } from './watchdog.ts';

export interface ServeFlags {
  port: number;
  host: string;
  data: string;
  open: boolean;
  mirror?: string;
  mirrorTemplate: string;
  mirrorLanguage: Language;
  mirrorPrivate?: boolean;
}

/** The address to open: on a fresh installation the set-up page, with the code that lets its opener claim it. */
export async function startUrlOf({ url, setupCode }: Installation, base = url): Promise<string> {
  const { needed } = (await (await fetch(url + apiUrl('/api/setup'))).json()) as ApiReply<'get', '/api/setup'>;
  return needed ? `${base}/einrichten#code=${encodeURIComponent(setupCode)}` : base;
}

export async function serve(buildFolder: string, flags: ServeFlags): Promise<never> {
  const { port, host, data, open } = flags;
  startWatchdog();
  // Whatever was acknowledged is on disk, so there is nothing to wait for. Miniflare ends workerd on exit.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      console.log('\nZettelwirtschaft has stopped.');
      process.exit(0);
    });
  }

  // npm runs scripts in the package's folder, not in the user's.
  const here = process.env.npm_lifecycle_event === 'start' ? (process.env.INIT_CWD ?? '.') : '.';
  const dataFolder = resolve(here, data);
  const mirror = flags.mirror && resolve(here, flags.mirror);
  if (mirror) await claimMirror(mirror);
  // The mirror acts as the installation's owner, if need be with a token that only this process knows.
  const token = process.env.ZETTEL_API_TOKEN || (mirror && randomBytes(32).toString('hex'));
  const installation = await startInstallation({
    buildFolder,
    dataFolder,
    host,
    port,
    environment: { ...process.env, ZETTEL_API_TOKEN: token },
    warmsUp: true,
    wipes: true,
    keepsReserve: true,
  });
  const startUrl = await startUrlOf(installation);
  console.log(`Zettelwirtschaft is running at ${installation.url}`);
  if (startUrl !== installation.url) console.log(`Make your account at ${startUrl}`);
  if (mirror) console.log(`Plain copies are kept in ${mirror}`);
  console.log(`Your papers are kept in ${dataFolder}\nPress Ctrl-C to stop.`);
  if (open) openBrowser(startUrl);

  if (mirror) {
    const options = { template: flags.mirrorTemplate, language: flags.mirrorLanguage, private: flags.mirrorPrivate };
    keepMirroring(connect({ url: installation.url, token }), mirror, options, DEFAULT_SECONDS).catch((error: unknown) =>
      console.error('The mirror has stopped.', error),
    );
  }
  await installation.ended;
  throw new CommandError(
    'The server process ended unexpectedly. Your papers are safe; please start Zettelwirtschaft again.',
  );
}
