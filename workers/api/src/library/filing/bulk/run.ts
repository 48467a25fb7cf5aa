import { eq, exists, type SQL, sql } from 'drizzle-orm';
import type { BulkChange, BulkEdit } from '#schema/library/bulk-edits.ts';
import { documents, type Steps } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { cancelJobs, schedule, scheduleAfterLeases } from '../../../platform/jobs/index.ts';
import {
  commit,
  guard,
  newId,
  now,
  retryIfStale,
  StaleError,
  type Statement,
} from '../../../platform/storage/index.ts';
import { nothingChosen } from '../errors.ts';
import { renameInRules, restoreRules } from '../rules/renamed-rules.ts';
import { bulkEdits, bulkItems } from '../tables.ts';
import { renameInSearches, restoreSearches } from './renamed-searches.ts';
import { nextSlice } from './slice.ts';
import { getEdit, loadEdit } from './store.ts';

/** Enough to finish an everyday selection. A job does the rest. */
const SLICES_BEFORE_REPLY = 6;

export const jobFor = (subject: string) => ({ kind: 'bulk_edit', lane: 'quick' as const, subject });

export const sliceOf = async (scope: Scope, steps: Steps, id: string): Promise<Statement[]> =>
  nextSlice(scope, steps, await loadEdit(scope, id));

/** Stores `opening` with a job that takes over should this request die, and begins the work. */
async function begin(scope: Scope, steps: Steps, id: string, opening: Statement[]): Promise<BulkEdit> {
  const { db } = scope;
  await commit(db, [...opening, scheduleAfterLeases(scope, jobFor(id))]);
  let hasMore = true;
  for (let done = 0; hasMore && done < SLICES_BEFORE_REPLY; done++) {
    hasMore = await retryIfStale('revision', async () => {
      const slice = await sliceOf(scope, steps, id);
      await commit(db, slice);
      return slice.length > 0;
    });
  }
  await commit(db, [cancelJobs(scope, [id]), ...(hasMore ? schedule(scope, jobFor(id)) : [])]);
  return getEdit(scope, id);
}

/** Changes the documents that meet the condition now; later arrivals are not touched. */
export async function startEdit(
  scope: Scope,
  steps: Steps,
  change: BulkChange,
  chosen: SQL | undefined,
): Promise<BulkEdit> {
  const { db, viewer } = scope;
  const id = newId();
  const { searchesBefore, statements: following } = await renameInSearches(scope, change);
  const { rulesBefore, statements: followingRules } = await renameInRules(scope, change);
  try {
    return await begin(scope, steps, id, [
      db.insert(bulkEdits).values({
        id,
        householdId: viewer.householdId,
        userId: viewer.userId,
        change,
        searchesBefore,
        rulesBefore,
        createdAt: now(),
      }),
      sql`insert into ${bulkItems} (edit_id, document_id, state) select ${id}, id, 'pending' from ${documents} where ${chosen}`,
      guard('selection', exists(db.select().from(bulkItems).where(eq(bulkItems.editId, id)))),
      ...following,
      ...followingRules,
    ]);
  } catch (error) {
    throw error instanceof StaleError && error.guard === 'selection' ? nothingChosen() : error;
  }
}

/** Takes an edit back, and stops it if it is still running. */
export async function undoEdit(scope: Scope, steps: Steps, id: string): Promise<BulkEdit> {
  const edit = await loadEdit(scope, id);
  return begin(scope, steps, id, [
    scope.db.update(bulkEdits).set({ isUndone: true }).where(eq(bulkEdits.id, id)),
    ...(edit.isUndone ? [] : [...(await restoreSearches(scope, edit)), ...restoreRules(scope, edit)]),
  ]);
}
