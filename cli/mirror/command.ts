import { Option } from 'commander';
import { type Client, clientCommand, type ClientFlags, runClient, warn, wholeNumber } from '../client/index.ts';
import { claimMirror, DEFAULT_SECONDS, keepMirroring, mirrorOnce } from './run-mirror.ts';
import { DEFAULT_TEMPLATE, parseTemplate } from './template.ts';
import type { MirrorOptions } from './update-mirror.ts';

interface MirrorFlags extends ClientFlags, MirrorOptions {
  watch?: boolean;
  every: number;
}

/** The same for `mirror` and, with a prefix, for `serve`. */
export const mirrorOptions = (prefix = ''): Option[] => [
  new Option(`--${prefix}template <names>`, "the mirror's folders and file names")
    .default(DEFAULT_TEMPLATE)
    .argParser(parseTemplate),
  new Option(`--${prefix}language <language>`, 'of types in these names').choices(['de', 'en']).default('de'),
  new Option(`--${prefix}private`, 'mirror your private papers too'),
];

async function mirror(client: Client, root: string, flags: MirrorFlags): Promise<void> {
  const unlock = await claimMirror(root);
  try {
    const { failed } = await mirrorOnce(client, root, flags);
    if (failed.length > 0) process.exitCode = 1;
    if (!flags.watch) return;
    warn(`Looking for changes every ${flags.every} s. Press Ctrl-C to stop.`);
    await keepMirroring(client, root, flags, flags.every);
  } finally {
    await unlock();
  }
}

export const mirrorCommand = clientCommand('mirror', 'keep the papers in a folder, as plain files with readable names')
  .argument('<folder>')
  .option('--watch', 'keep following the archive')
  .option('--every <seconds>', 'how often to look, with --watch', wholeNumber(1, 86_400), DEFAULT_SECONDS)
  .action((root: string, flags: MirrorFlags) => runClient(flags, (client) => mirror(client, root, flags)));
for (const option of mirrorOptions()) mirrorCommand.addOption(option);
