// What Linux tells about a process.
import { readFileSync } from 'node:fs';

export const childrenOf = (pid: string | number): string[] =>
  readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);

export function kilobytesOf(pid: string, file: 'status' | 'smaps_rollup', key: string): number {
  const line = readFileSync(`/proc/${pid}/${file}`, 'utf8')
    .split('\n')
    .find((one) => one.startsWith(`${key}:`));
  return Number.parseInt(line?.slice(key.length + 1) ?? '', 10);
}
