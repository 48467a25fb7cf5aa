// What a rule does to new papers within a day is one bulk edit, so that it is listed and undone like any other.
import { and, desc, eq, exists, gt } from 'drizzle-orm';
import { DAY } from '#schema/language/wall-clock.ts';
import type { DocumentRow, Steps } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { guard, insertRows, newId, now, type Statement } from '../../../platform/storage/index.ts';
import { planItem } from '../bulk/slice.ts';
import { bulkEdits, type BulkItem, bulkItems } from '../tables.ts';
import { ruleAction, type RuleChange } from './rule-action.ts';
import type { RuleRow } from './tables.ts';

async function editOfToday({ db, viewer }: Scope, change: RuleChange): Promise<{ id: string; opening: Statement }> {
  const { householdId, userId } = viewer;
  const isOpen = and(
    eq(bulkEdits.householdId, householdId),
    eq(bulkEdits.userId, userId),
    eq(bulkEdits.change, change),
    eq(bulkEdits.isUndone, false),
    gt(bulkEdits.createdAt, new Date(Date.now() - DAY).toISOString()),
  );
  const open = await db.select({ id: bulkEdits.id }).from(bulkEdits).where(isOpen).orderBy(desc(bulkEdits.id)).get();
  if (open) {
    const stillOpen = db
      .select({ id: bulkEdits.id })
      .from(bulkEdits)
      .where(and(eq(bulkEdits.id, open.id), isOpen));
    return { id: open.id, opening: guard('revision', exists(stillOpen)) };
  }
  const id = newId();
  return { id, opening: db.insert(bulkEdits).values({ id, householdId, userId, change, createdAt: now() }) };
}

/** Lets a rule act on a new paper. `scope` is its maker's. */
export async function followRule(
  scope: Scope,
  steps: Steps,
  { name, actions }: Pick<RuleRow, 'name' | 'actions'>,
  stored: DocumentRow,
): Promise<{ isChanged: boolean; statements: Statement[] }> {
  const change: RuleChange = { action: 'rule', name, actions, is_automatic: true };
  const { id: editId, opening } = await editOfToday(scope, change);
  // Once a paper is shared, that was either seen by its owner's rules or somebody's own choice.
  const allowed = { ...actions, make_private: actions.make_private && stored.hold !== null };
  const pending: BulkItem = { editId, documentId: stored.id, state: 'pending', before: null, refusal: null };
  const { item, work = [] } = await planItem(
    ruleAction(scope, steps, { ...change, actions: allowed }),
    pending,
    stored,
  );
  return {
    isChanged: item.state === 'changed',
    statements: item.state === 'unchanged' ? [] : [opening, ...work, ...insertRows(bulkItems, [item], 'ignore')],
  };
}
