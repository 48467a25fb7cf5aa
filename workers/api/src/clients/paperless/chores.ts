import { lt } from 'drizzle-orm';
import { DAY } from '#schema/language/wall-clock.ts';
import type { Env } from '../../env.ts';
import { databaseOf } from '../../platform/http/index.ts';
import { commit } from '../../platform/storage/index.ts';
import { PAPERLESS_LIMITS } from './limits.ts';
import { unusedNames, uploadTasks } from './tables.ts';

/** Deletes the unused names and the tasks that are old. */
export async function forgetAppLeftovers(env: Env, time: number): Promise<void> {
  const db = databaseOf(env);
  const oldest = new Date(time - PAPERLESS_LIMITS.keptDays * DAY).toISOString();
  await commit(
    db,
    [unusedNames, uploadTasks].map((table) => db.delete(table).where(lt(table.createdAt, oldest))),
  );
}
