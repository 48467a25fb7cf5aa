import { and, eq, lt, lte } from 'drizzle-orm';
import type { Env } from '../env.ts';
import { databaseOf } from '../http/index.ts';
import { commit } from '../storage/index.ts';
import { LEASE_MS, pauseAfter } from './backoff.ts';
import { wake } from './lanes.ts';
import { jobs } from './tables.ts';

const leasedBefore = (time: number) => and(eq(jobs.state, 'running'), lt(jobs.leasedAt, time));

/** The cron's work: makes due what has rested or lost its lease, and wakes every lane that has work. */
export async function sweep(env: Env, time: number): Promise<void> {
  const db = databaseOf(env);
  const expired = await db
    .select()
    .from(jobs)
    .where(leasedBefore(time - LEASE_MS))
    .limit(100);
  await commit(db, [
    // A restart is not the job's fault, so it need not rest.
    db
      .update(jobs)
      .set({ state: 'due' })
      .where(leasedBefore(Number(env.ZETTEL_STARTED_AT ?? 0))),
    ...expired.map(({ id, attempts }) =>
      db
        .update(jobs)
        .set({ state: 'waiting', nextTryAt: time + pauseAfter(attempts), lastError: 'The lease ran out.' })
        .where(and(eq(jobs.id, id), leasedBefore(time - LEASE_MS))),
    ),
    db
      .update(jobs)
      .set({ state: 'due' })
      .where(and(eq(jobs.state, 'waiting'), lte(jobs.nextTryAt, time))),
  ]);
  const busy = await db.selectDistinct({ lane: jobs.lane }).from(jobs).where(eq(jobs.state, 'due'));
  await Promise.all(busy.map(({ lane }) => wake(env, lane)));
}
