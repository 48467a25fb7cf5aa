import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** All TypeScript that Git knows or would add, without tests and their fixtures. */
export const sourceFiles = (): string[] =>
  execFileSync('git', ['ls-files', '--cached', '--others', '--exclude-standard', '*.ts', '*.tsx'], { encoding: 'utf8' })
    .split('\n')
    .filter((file) => existsSync(file) && !/\.test\.ts$|\/testing\//.test(file));
