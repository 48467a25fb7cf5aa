export const MAX_ATTEMPTS = 8;
export const LEASE_MS = 5 * 60_000;

const FIRST_PAUSE_MS = 15_000;
const LONGEST_PAUSE_MS = 15 * 60_000;

/** How long a job rests after its n-th attempt failed. */
export const pauseAfter = (attempts: number): number =>
  Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS);
