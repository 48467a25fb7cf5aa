const TICK_MS = 4;
/** A holder that shows no sign of life for this many of a waiter's ticks was cancelled with its request. */
const PATIENCE = 500;

const queue: symbol[] = [];
let pulse = 0;

/**
 * All requests of an isolate share its 128 MB, so they take turns. Each waits on a timer of its own: the runtime
 * cancels a request that only awaits another's promise, and a cancelled request never runs its `finally`.
 */
export async function oneAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
  const ticket = Symbol();
  queue.push(ticket);
  await turnOf(ticket);
  const heart = setInterval(() => pulse++, 25 * TICK_MS);
  try {
    return await work();
  } finally {
    clearInterval(heart);
    if (queue[0] === ticket) queue.shift();
    pulse++;
  }
}

async function turnOf(ticket: symbol): Promise<void> {
  let [seen, silence] = [pulse, 0];
  while (queue[0] !== ticket) {
    await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    silence = seen === pulse ? silence + 1 : 0;
    seen = pulse;
    if (silence < PATIENCE) continue;
    queue.shift();
    pulse++;
  }
}
