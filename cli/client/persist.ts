import { setTimeout as sleep } from 'node:timers/promises';
import { isPassing } from './failures.ts';
import { warn } from './terminal.ts';

const PAUSE_MS = { first: 500, longest: 30_000 };

/** Long enough for a server to be restarted, and short enough for someone who is waiting. */
export const RESTART_MS = 2 * 60_000;

/** Tries again while the fault may pass, for ever or for a time. It says when an outage begins and ends, not each try. */
export async function persist<Result>(attempt: () => Promise<Result>, patienceMs = Infinity): Promise<Result> {
  let told: string | undefined;
  let waited = 0;
  for (let pause = PAUSE_MS.first; ; pause = Math.min(2 * pause, PAUSE_MS.longest)) {
    try {
      const result = await attempt();
      if (told) warn('It works again.');
      return result;
    } catch (error) {
      if (!(error instanceof Error) || !isPassing(error) || waited >= patienceMs) throw error;
      if (error.message !== told) warn(`${error.message} Nothing is lost; trying again.`);
      told = error.message;
      await sleep(pause);
      waited += pause;
    }
  }
}
