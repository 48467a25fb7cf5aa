import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, printResult, RESTART_MS, retryDuringOutage, warn } from '../client/index.ts';
import { CommandError, errorCodeOf } from '../errors.ts';
import { lockFolder } from '../serve/folder-lock.ts';
import { OWN_FOLDER } from './mirror-folder.ts';
import { MirrorRecord } from './record.ts';
import { type MirrorOptions, type MirrorReport, updateMirror } from './update-mirror.ts';

export const DEFAULT_SECONDS = 60;

type Flags = MirrorOptions & { json?: boolean };

const LEFT = {
  changed: 'was changed by someone else',
  restored: 'is unknown to the server, which was put back to an earlier state',
};

export const isMirror = (root: string): boolean => existsSync(join(root, OWN_FOLDER));

const diskFault =
  (root: string) =>
  (error: unknown): never => {
    const code = errorCodeOf(error);
    throw code ? new CommandError(`The mirror in ${root} cannot be written (${code}).`) : error;
  };

/** Makes the folder and keeps other mirrors out of it. Gives the function that lets them in again. */
export async function claimMirror(root: string): Promise<() => Promise<void>> {
  await mkdir(join(root, OWN_FOLDER), { recursive: true, mode: 0o700 }).catch(diskFault(root));
  const isTaken = (_: string, holder: number) => `Process ${holder} is mirroring into ${root} already.`;
  return lockFolder(join(root, OWN_FOLDER), isTaken).catch(diskFault(root));
}

/** The record is read anew each time, since the disk may have been swapped. */
const pass = (client: Client, root: string, flags: Flags): Promise<MirrorReport> =>
  MirrorRecord.open(join(root, OWN_FOLDER, 'record'))
    .then((record) => updateMirror(client, root, record, flags))
    .catch(diskFault(root));

const remarksOn = ({ left, failed }: MirrorReport): string[] => [
  ...left.map(({ path, reason }) => `${path} ${LEFT[reason]}. It stays, and the mirror no longer looks after it.`),
  ...failed.map(({ name, message }) => `${name}: ${message}`),
];

function printReport(root: string, flags: Flags, report: MirrorReport): void {
  const { files, written, renamed, removed, waiting } = report;
  const changes = `${written} written, ${renamed} renamed, ${removed} removed`;
  const later = waiting > 0 ? `, ${waiting} still being read` : '';
  printResult(flags, report, `${root} mirrors ${files} ${files === 1 ? 'paper' : 'papers'}: ${changes}${later}.`);
}

export async function mirrorOnce(client: Client, root: string, flags: Flags): Promise<MirrorReport> {
  const report = await retryDuringOutage(() => pass(client, root, flags), RESTART_MS);
  for (const remark of remarksOn(report)) warn(remark);
  printReport(root, flags, report);
  return report;
}

/** Goes on past any fault that the user can mend, and says each once. */
export async function keepMirroring(client: Client, root: string, flags: Flags, seconds: number): Promise<never> {
  for (let told: string[] = []; ; await sleep(seconds * 1000)) {
    const result = await retryDuringOutage(() => pass(client, root, flags)).catch((error: unknown) =>
      error instanceof CommandError ? error : Promise.reject(error),
    );
    const remarks = result instanceof CommandError ? [result.message] : remarksOn(result);
    for (const remark of remarks) if (!told.includes(remark)) warn(remark);
    told = remarks;
    if (!(result instanceof CommandError) && result.written + result.renamed + result.removed > 0)
      printReport(root, flags, result);
  }
}
