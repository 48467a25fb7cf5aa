import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Step } from '../documents/index.ts';
import { attachedItems, carry } from './carry.ts';
import { citations, conversations, sourceDetails, turns } from './tables.ts';

export const askStep: Step = {
  attachedItems,
  carry,

  // An answer retells what it quotes, so the whole of it goes. The question is the user's own and stays.
  purge({ db }, { id, householdId }) {
    const citing = db.select({ id: citations.turnId }).from(citations).where(eq(citations.documentId, id));
    return [
      db.update(turns).set({ reply: null }).where(inArray(turns.id, citing)),
      db.delete(citations).where(inArray(citations.turnId, citing)),
      db
        .update(conversations)
        .set({ suggestions: null, reading: null, suggestedFrom: null })
        .where(and(eq(conversations.householdId, householdId), isNotNull(conversations.suggestions))),
      db.delete(sourceDetails).where(eq(sourceDetails.documentId, id)),
    ];
  },
};
