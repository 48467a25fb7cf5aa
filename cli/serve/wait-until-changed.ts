const { wait } = Atomics;

/** `Atomics.wait`, but a wait with no timeout sleeps on when it is woken while the value is still the same. */
export function waitUntilChanged(cells: Int32Array, index: number, value: number, timeout?: number): string {
  for (;;) {
    const outcome = wait(cells, index, value, timeout);
    if (outcome !== 'ok' || timeout !== undefined || Atomics.load(cells, index) !== value) return outcome;
  }
}
