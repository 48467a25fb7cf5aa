import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

/** Keeps the last list of process ids that it was sent, and ends them when its input closes. */
const WATCHDOG = `
let ids = [];
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => {});
require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => (ids = JSON.parse(line)))
  .on('close', () => ids.forEach((id) => { try { process.kill(id, 'SIGKILL'); } catch {} }));
`;

/** If this process is killed, its workerd processes would live on and hold the port and the data. A watchdog ends them. */
export function endWorkerdWithUs(): void {
  const watchdog = spawn(process.execPath, ['-e', WATCHDOG], {
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  watchdog.unref();
  (watchdog.stdin.on('error', () => {}) as Socket).unref();

  const running = new Set<ChildProcess>();
  const report = (): boolean => watchdog.stdin.write(`${JSON.stringify([...running].map(({ pid }) => pid))}\n`);
  subscribe('child_process', (message) => {
    const { process: child } = message as { process: ChildProcess };
    child.once('spawn', () => /workerd(\.exe)?$/.test(child.spawnfile) && running.add(child) && report());
    child.once('exit', () => running.delete(child) && report());
  });
}
