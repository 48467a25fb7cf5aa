import { and, eq, exists, gt, sql } from 'drizzle-orm';
import { documents, knownTo } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { isAmong } from '../../../platform/storage/index.ts';
import { type BulkEditRow, bulkEdits, type BulkItem, bulkItems } from '../tables.ts';
import { underNewNames } from './follow-renaming.ts';

/** Any member's renamings since the edit, oldest first. One that changed only others' private papers is not told. */
async function renamingsSince({ db, viewer }: Scope, edit: BulkEditRow) {
  const changedAndKnown = db
    .select({ id: documents.id })
    .from(bulkItems)
    .crossJoin(documents)
    .where(
      and(
        eq(bulkItems.editId, bulkEdits.id),
        eq(bulkItems.state, 'changed'),
        eq(documents.id, bulkItems.documentId),
        knownTo(viewer),
      ),
    );
  const edits = await db
    .select({ id: bulkEdits.id, change: bulkEdits.change })
    .from(bulkEdits)
    .where(
      and(
        eq(bulkEdits.householdId, viewer.householdId),
        gt(bulkEdits.id, edit.id),
        sql`${bulkEdits.change} ->> 'action' = 'rename'`,
        exists(changedAndKnown),
      ),
    )
    .orderBy(bulkEdits.id);
  return edits.flatMap(({ id, change }) => (change.action === 'rename' ? [{ id, ...change }] : []));
}

/** Gives for each item of an edit that is being undone what it takes to change it back, by today's names of the tags. */
export async function withTodaysNames(
  scope: Scope,
  edit: BulkEditRow,
  items: BulkItem[],
): Promise<(item: BulkItem) => BulkItem> {
  const namesTags = edit.isUndone && ['tag', 'rename', 'rule'].includes(edit.change.action);
  const renamings = namesTags ? await renamingsSince(scope, edit) : [];
  if (renamings.length === 0) return (item) => item;
  const [documentIds, editIds] = [items.map(({ documentId }) => documentId), renamings.map(({ id }) => id)];
  const reached = await scope.db
    .select()
    .from(bulkItems)
    .where(and(isAmong(bulkItems.documentId, documentIds), isAmong(bulkItems.editId, editIds)));
  const done = new Map(reached.map(({ editId, documentId, before }) => [`${editId} ${documentId}`, before]));
  return (item) => {
    const later = renamings.map((one) => ({ ...one, done: done.get(`${one.id} ${item.documentId}`) ?? undefined }));
    return { ...item, before: { ...item.before, ...underNewNames(item.before ?? {}, later) } };
  };
}
