import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { print, showBytes, warn } from '../client/index.ts';
import { CommandError, errorCodeOf } from '../errors.ts';
import { dataOption } from '../serve/data-folder.ts';
import { backUp } from './back-up.ts';
import { type BackupFile, type BackupFolder, backupNames, readBackup } from './backup-lists.ts';
import { openForReading } from './key.ts';
import { encryptionOf, type PassphraseFlags, passphraseOption } from './passphrase.ts';
import { chooseBackup, findDamagedFiles, restore } from './restore.ts';

export { digestOfFile, nullIfAbsent } from './file-io.ts';

const EXIT_DAMAGED = 2;

interface BackupFlags extends PassphraseFlags {
  data: string;
  keep?: number;
  thorough?: boolean;
  quiet?: boolean;
}

interface RestoreFlags extends PassphraseFlags {
  data: string;
  from?: string;
  list?: boolean;
  check?: boolean;
}

function parseKeep(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give the number of backups to keep: 1 or more.');
}

const describeFiles = (files: BackupFile[]): string =>
  `${files.length} files, ${showBytes(files.reduce((sum, { size }) => sum + size, 0))}`;

/** A full disk or a missing permission is for the user to mend, and needs no stack. */
const refuseDiskError = (consequence: string) => (error: Error) => {
  throw errorCodeOf(error) ? new CommandError(`${error.message}\n${consequence}`) : error;
};

async function runBackup(backupFolder: string, { data, keep, thorough, quiet, ...flags }: BackupFlags): Promise<void> {
  const { name, files, written, isEncrypted } = await backUp({
    dataFolder: resolve(data),
    backupFolder,
    encryption: encryptionOf(flags),
    keep,
    isThorough: thorough,
  });
  if (quiet) return;
  print(`Backup ${name} is in ${backupFolder}: ${describeFiles(files)}; ${showBytes(written)} written.`);
  print(isEncrypted ? 'It is encrypted.' : 'It is not encrypted. For that, add --encrypt and name a new folder.');
}

async function listBackups(backupFolder: BackupFolder): Promise<void> {
  const names = await backupNames(backupFolder);
  if (names.length === 0) warn(`${backupFolder.path} holds no backup.`);
  for (const name of names)
    print(`${name}  ${await readBackup(backupFolder, name).then(describeFiles, () => 'unusable')}`);
}

async function runRestore(path: string, { data, from, list, check, ...flags }: RestoreFlags): Promise<void> {
  const backupFolder = await openForReading(path, encryptionOf(flags).passphrase);
  if (list) return listBackups(backupFolder);
  const { name, files } = await chooseBackup(backupFolder, from);
  const damaged = await (check ? findDamagedFiles(backupFolder, files) : restore(backupFolder, files, resolve(data)));
  print(`${check ? 'Checked' : `Restored into ${resolve(data)} from`} backup ${name}: ${describeFiles(files)}.`);
  if (damaged.length === 0) return;
  for (const file of damaged) warn(`damaged  ${file}`);
  warn(
    check ? 'zettel backup --thorough copies them afresh.' : 'These were left out. zettel verify names their papers.',
  );
  process.exitCode = EXIT_DAMAGED;
}

export const backupCommand = new Command('backup')
  .description('copy a whole installation, running or stopped, with private papers and secrets')
  .argument('<folder>', 'where the backups are kept')
  .addOption(dataOption('the data folder to back up'))
  .option('--encrypt', 'encrypt a new folder with a passphrase; it then stays encrypted')
  .addOption(passphraseOption())
  .option('--keep <number>', 'remove all but so many backups afterwards', parseKeep)
  .option('--thorough', 'read every file again, and replace copies that have gone bad')
  .option('--quiet', 'print only errors')
  .action((folder: string, flags: BackupFlags) =>
    runBackup(resolve(folder), flags).catch(refuseDiskError('The backup broke off. Earlier ones are as they were.')),
  );

export const restoreCommand = new Command('restore')
  .description('make a data folder from a backup')
  .argument('<folder>', 'where the backups are kept')
  .addOption(dataOption('the data folder to make; it must be new or empty'))
  .addOption(passphraseOption())
  .option('--from <name>', 'a backup, or its day as 2026-03-31; without it, the newest')
  .addOption(new Option('--list', 'only list the backups').conflicts('check'))
  .option('--check', 'only read the backup and report damage')
  .action((folder: string, flags: RestoreFlags) =>
    runRestore(resolve(folder), flags).catch(refuseDiskError('The restore broke off. It can be run again.')),
  );
