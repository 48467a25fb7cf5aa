#!/usr/bin/env node
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../package.json';
import { backupCommand, restoreCommand } from './backup/index.ts';
import { CommandError } from './errors.ts';
import { askCommand, noteCommand, searchCommand } from './everyday/index.ts';
import { addCommand, mailCommand, watchCommand } from './intake/index.ts';
import { mirrorCommand, mirrorOptions } from './mirror/index.ts';
import { resetPasswordCommand } from './reset-password.ts';
import { dataOption } from './serve/data-folder.ts';
import { serve, type ServeFlags } from './serve/serve.ts';
import { exportCommand, importCommand } from './takeout/index.ts';
import { verifyCommand } from './verify/index.ts';
import { writeCommand } from './write/command.ts';

/** This file is built to dist/cli/. */
const BUILD_FOLDER = join(import.meta.dirname, '..');

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}

const program = new Command('zettel').description('Zettelwirtschaft, the paperwork assistant').version(version);

const serveCommand = program
  .command('serve')
  .description('run Zettelwirtschaft on this machine')
  .option('--port <number>', 'the port to listen on; 0 takes a free one', parsePort, 8787)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .addOption(dataOption('where papers and settings are kept'))
  .option('--no-open', 'do not open the browser')
  .option('--mirror <folder>', "keep the household's papers there as plain files")
  .action((flags: ServeFlags) => serve(BUILD_FOLDER, flags));
for (const option of mirrorOptions('mirror-')) serveCommand.addOption(option);

const COMMANDS = [
  addCommand,
  watchCommand,
  mailCommand,
  askCommand,
  searchCommand,
  noteCommand,
  resetPasswordCommand,
  verifyCommand,
  backupCommand,
  restoreCommand,
  writeCommand,
  exportCommand,
  importCommand,
  mirrorCommand,
];
for (const command of COMMANDS) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof CommandError ? error.message : error);
  process.exit(1);
}
