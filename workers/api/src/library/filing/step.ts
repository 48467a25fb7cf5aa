import { and, eq, inArray, notExists } from 'drizzle-orm';
import type { Step } from '../../documents/index.ts';
import { scheduleLabels } from './follow-labels.ts';
import { bulkEdits, bulkItems } from './tables.ts';
import { REFUSED_DOCUMENT } from './bulk/store.ts';

export const filingStep: Step = {
  read: (scope, paper) => ({ statements: scheduleLabels(scope, paper) }),
  /** Forgets the document in bulk edits. An edit names tags or issuers, so it goes with the last of its documents. */
  purge: ({ db }, { id, householdId }) => [
    db.delete(bulkItems).where(eq(bulkItems.documentId, id)),
    db
      .update(bulkItems)
      .set({ refusal: null })
      .where(
        and(
          inArray(
            bulkItems.editId,
            db.select({ id: bulkEdits.id }).from(bulkEdits).where(eq(bulkEdits.householdId, householdId)),
          ),
          eq(bulkItems.state, 'refused'),
          eq(REFUSED_DOCUMENT, id),
        ),
      ),
    db
      .delete(bulkEdits)
      .where(
        and(
          eq(bulkEdits.householdId, householdId),
          notExists(db.select().from(bulkItems).where(eq(bulkItems.editId, bulkEdits.id))),
        ),
      ),
  ],
};
