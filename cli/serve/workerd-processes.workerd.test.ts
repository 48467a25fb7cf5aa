import { getPriority } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { startInstallation } from '../../e2e/support/installation.ts';
import { workerdProcesses } from './workerd-processes.ts';

const canBeLowered = process.platform !== 'win32' && getPriority() < 19;

test.runIf(canBeLowered)('a reader gives way to the API', async () => {
  const product = await startInstallation();
  onTestFinished(product.stop);
  await product.add('Brief.txt', 'Damit ein Leser läuft.');
  const [api, reader] = [...workerdProcesses].map(({ pid }) => getPriority(pid));
  expect(api).toBe(getPriority());
  expect(reader).toBeGreaterThan(api);
});
