// A bulk edit is worked off in slices. Each is one batch with its bookkeeping, so it goes on where a crash stopped it.
import { and, eq, sql } from 'drizzle-orm';
import { type DocumentRow, documents, knownTo, type Steps } from '../../../documents/index.ts';
import { ApiError, type Scope } from '../../../platform/http/index.ts';
import { guard, insertRows, isAmong, type Statement } from '../../../platform/storage/index.ts';
import { type BulkEditRow, bulkEdits, type BulkItem, bulkItems } from '../tables.ts';
import { type BulkAction, actionOf } from './actions.ts';
import { withTodaysNames } from './later-renamings.ts';

interface ItemOutcome<Work> {
  item: BulkItem;
  work?: Work;
}

/**
 * Plans the change of one document, or its undoing. `stored` is null for a document that has become another member's
 * private one.
 */
export async function planItem<Work>(
  action: BulkAction<Work>,
  item: BulkItem,
  stored: DocumentRow | null,
): Promise<ItemOutcome<Work>> {
  try {
    if (item.state === 'changed') {
      const work = stored ? await action.planUndo({ stored, before: item.before ?? {} }) : undefined;
      return { item: { ...item, state: work === undefined ? 'kept' : 'undone', before: null }, work };
    }
    const planned = stored ? await action.plan(stored) : undefined;
    return {
      item: { ...item, state: planned ? 'changed' : 'unchanged', before: planned?.before ?? null },
      work: planned?.work,
    };
  } catch (error) {
    if (!(error instanceof ApiError) || error.failure.code === 'PROCESSING_ERROR') throw error;
    const { words, details } = error.failure;
    const about = String(details.document_id ?? item.documentId);
    return { item: { ...item, state: 'refused', refusal: { ...words, about } } };
  }
}

/**
 * Whether the document has been joined or split since, so that a change would show nowhere. New names hold everywhere.
 */
const isOutOfReach = ({ change }: BulkEditRow, stored: DocumentRow | null): boolean =>
  stored?.isReplaced === true && ['tag', 'set', 'value', 'rule'].includes(change.action);

/** The statements for the next slice of an edit or of its undoing; none if it is through. */
export async function nextSlice(scope: Scope, steps: Steps, edit: BulkEditRow): Promise<Statement[]> {
  const { db, viewer } = scope;
  const action = actionOf(scope, steps, edit.change);
  const state = edit.isUndone ? 'changed' : 'pending';
  const due = await db
    .select({ item: bulkItems, stored: documents })
    .from(bulkItems)
    .leftJoin(documents, and(eq(documents.id, bulkItems.documentId), knownTo(viewer)))
    .where(and(eq(bulkItems.editId, edit.id), eq(bulkItems.state, state)))
    // Undoing goes backwards, since the first attachment to be hidden took along the mail that holds the next.
    .orderBy(edit.isUndone ? sql`${bulkItems}.rowid desc` : sql`${bulkItems}.rowid`)
    .limit(action.sliceSize);
  if (due.length === 0) return [];

  const asToday = await withTodaysNames(
    scope,
    edit,
    due.map(({ item }) => item),
  );
  const outcomes = await Promise.all(
    due.map(({ item, stored }) => planItem(action, asToday(item), isOutOfReach(edit, stored) ? null : stored)),
  );
  const items = outcomes.map(({ item }) => item);
  const ids = items.map(({ documentId }) => documentId);
  // The plus signs make SQLite look the items up by document, instead of walking all that are due.
  const isStillDue = sql`(select count(*) from ${bulkItems} where ${isAmong(bulkItems.documentId, ids)} and +${bulkItems.editId} = ${edit.id}
      and +${bulkItems.state} = ${state}) = ${ids.length}
    and (select is_undone from ${bulkEdits} where id = ${edit.id}) = ${Number(edit.isUndone)}`;
  return [
    guard('revision', isStillDue),
    ...action.write(outcomes.flatMap(({ work }) => (work === undefined ? [] : [work]))),
    ...insertRows(bulkItems, items, 'replace'),
  ];
}
