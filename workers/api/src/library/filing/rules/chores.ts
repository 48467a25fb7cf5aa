import { isNotNull, sql } from 'drizzle-orm';
import { documents, isBeingRead } from '../../../documents/index.ts';
import type { Env } from '../../../env.ts';
import { databaseOf, scopeOf } from '../../../platform/http/index.ts';
import { jobs } from '../../../platform/jobs/index.ts';
import { commit } from '../../../platform/storage/index.ts';
import { scheduleJudging } from './schedule.ts';

const HOLDS_PER_RUN = 50;

/** Has the holds judged for which nothing else will do it: those whose last paper has failed or was deleted. */
export async function resumeHolds(env: Env): Promise<void> {
  const db = databaseOf(env);
  const waiting = await db
    .select({ hold: sql<string>`${documents.hold}`, householdId: documents.householdId, userId: documents.ownerId })
    .from(documents)
    .where(isNotNull(documents.hold))
    .groupBy(documents.hold)
    .having(sql`not max(${isBeingRead}) and not exists (select 1 from ${jobs} where subject = documents.hold)`)
    .limit(HOLDS_PER_RUN);
  await commit(
    db,
    waiting.flatMap(({ hold, ...owner }) => scheduleJudging(scopeOf(env, { ...owner, role: 'member' }), hold)),
  );
}
