import { realpath, stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Client,
  clientCommand,
  type ClientFlags,
  retryDuringOutage,
  runClient,
  warn,
  wholeNumber,
} from '../../client/index.ts';
import { CommandError } from '../../errors.ts';
import { isMirror } from '../../mirror/index.ts';
import { readError } from '../find-files.ts';
import { openLedger } from '../ledger.ts';
import { printOutcome } from '../outcome.ts';
import { PRIVATE_FLAG, upload, uploaderOf } from '../upload.ts';
import { FolderWatch } from './folder-watch.ts';

const POLLS_PER_SETTLING = 4;

interface WatchFlags extends ClientFlags {
  private?: boolean;
  delete?: boolean;
  settle: number;
}

async function assertFolder(folder: string): Promise<void> {
  const stats = await stat(folder).catch(readError);
  if (stats instanceof CommandError) throw new CommandError(`${folder} cannot be watched. ${stats.message}`);
  if (!stats.isDirectory()) throw new CommandError(`${folder} is not a folder. To add one file, use "zettel add".`);
  if (isMirror(folder)) throw new CommandError(`${folder} is a mirror, whose scans would be added again and again.`);
}

async function watch(client: Client, folder: string, flags: WatchFlags): Promise<never> {
  await assertFolder(folder);
  const userId = await retryDuringOutage(() => uploaderOf(client));
  const settleMs = flags.settle * 1000;
  const subject = ['watch', userId, await realpath(folder)];
  const watcher = new FolderWatch({
    folder,
    settleMs,
    afterwards: flags.delete ? 'delete' : await retryDuringOutage(() => openLedger(client, subject)),
    upload: (file) => upload(client, file, flags),
    report: (outcome) => printOutcome(outcome, flags),
    warn,
    now: () => performance.now(),
  });
  warn(`Watching ${folder}. Stored files ${flags.delete ? 'are deleted' : 'stay there'}. Press Ctrl-C to stop.`);
  for (;;) {
    await retryDuringOutage(() => watcher.poll());
    await sleep(settleMs / POLLS_PER_SETTLING);
  }
}

export const watchCommand = clientCommand('watch', 'keep adding what a scanner puts into a folder')
  .argument('<folder>')
  .option(...PRIVATE_FLAG)
  .option('--delete', 'delete each file once it is safely stored')
  .option('--settle <seconds>', 'how long a file must stay unchanged', wholeNumber(1, 3600), 10)
  .action((folder: string, flags: WatchFlags) => runClient(flags, (client) => watch(client, folder, flags)));
