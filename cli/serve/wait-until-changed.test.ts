import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { waitUntilChanged } from './wait-until-changed.ts';

const WAKES_TWICE_TOO_EARLY = `
  const { workerData: cells } = require('node:worker_threads');
  for (let woken = 0; woken < 2;) woken += Atomics.notify(cells, 0);
  Atomics.store(cells, 0, 1);
  Atomics.notify(cells, 0);`;

const newCells = () => new Int32Array(new SharedArrayBuffer(4));

test('a wait outlasts being woken too early', () => {
  const cells = newCells();
  const worker = new Worker(WAKES_TWICE_TOO_EARLY, { eval: true, workerData: cells });
  onTestFinished(() => worker.terminate());
  waitUntilChanged(cells, 0, 0);
  expect(cells[0]).toBe(1);
});

test('a timeout, or a value that has changed already, ends it', () => {
  expect([waitUntilChanged(newCells(), 0, 0, 1), waitUntilChanged(newCells(), 0, 1)]).toEqual([
    'timed-out',
    'not-equal',
  ]);
});
