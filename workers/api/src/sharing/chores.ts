import { not } from 'drizzle-orm';
import type { Env } from '../env.ts';
import { databaseOf } from '../platform/http/index.ts';
import { commit } from '../platform/storage/index.ts';
import { deleteShares, isOpenAt } from './access.ts';

/** Also those of a maker who has left, so that taking them back in opens none. */
export async function forgetClosedShares(env: Env, time: number): Promise<void> {
  await commit(databaseOf(env), deleteShares(not(isOpenAt(new Date(time).toISOString()))));
}
