// Cloudflare's limits on the paid plan that workerd does not enforce. It does those on a statement and its parameters.
import { AsyncLocalStorage } from 'node:async_hooks';

const LIMITS = {
  queries: 1000,
  'rows read': Infinity,
  subrequests: 10_000,
  'calls of other Workers': 32,
  'bytes in a value': 2_000_000,
  'bytes in a queue message': 128_000,
};

const invocations = new AsyncLocalStorage();
let findings = { breaches: new Set(), most: {} };

export const asInvocation = (name, work) => invocations.run({ name }, work);

export function holdTo(limit, amount) {
  findings.most[limit] = Math.max(findings.most[limit] ?? 0, amount);
  if (amount <= LIMITS[limit]) return;
  // It is noted too, because the Worker may well survive the error.
  const breach = `more than ${LIMITS[limit]} ${limit} in ${invocations.getStore()?.name}`;
  findings.breaches.add(breach);
  throw new Error(breach);
}

export function count(limit, amount = 1) {
  const invocation = invocations.getStore();
  if (invocation) holdTo(limit, (invocation[limit] = (invocation[limit] ?? 0) + amount));
}

/** What went past a limit, and the most of each that was used, since the last time that this was asked. */
export function takeFindings() {
  const { breaches, most } = findings;
  findings = { breaches: new Set(), most: {} };
  return { breaches: [...breaches], most };
}
