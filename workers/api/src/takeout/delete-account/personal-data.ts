import { and, eq, isNull, sql } from 'drizzle-orm';
import type { PersonalData } from '../../accounts/index.ts';
import { calendars, subscriptions } from '../../agenda/calendar/index.ts';
import { notes } from '../../agenda/notes/index.ts';
import { items } from '../../agenda/tasks/index.ts';
import { conversations } from '../../ask/index.ts';
import { documents } from '../../documents/index.ts';
import { mailboxes } from '../../documents/mailbox/index.ts';
import { filingRules, savedSearches } from '../../library/filing/index.ts';
import { endSharesOf } from '../../sharing/index.ts';
import { webhooks } from '../../understanding/alerts/index.ts';
import { drafts } from '../../writing/drafts/index.ts';
import { isUnsharedDraftOf } from './personal-rows.ts';

export const personalData: PersonalData = {
  hasPersonal(user) {
    const { userId } = user;
    const places = [
      [documents, and(eq(documents.visibility, 'private'), eq(documents.ownerId, userId))],
      [items, and(eq(items.ownerId, userId), isNull(items.documentId))],
      [drafts, isUnsharedDraftOf(user)],
      [notes, eq(notes.ownerId, userId)],
      [conversations, eq(conversations.userId, userId)],
      [calendars, eq(calendars.userId, userId)],
      [savedSearches, eq(savedSearches.userId, userId)],
      [filingRules, eq(filingRules.userId, userId)],
    ] as const;
    const tests = places.map(([table, isOwn]) => sql`exists (select 1 from ${table} where ${isOwn})`);
    return sql`(${sql.join(tests, sql` or `)})`;
  },

  disconnect: (db, userId) => [
    db.delete(subscriptions).where(eq(subscriptions.userId, userId)),
    db.delete(webhooks).where(eq(webhooks.userId, userId)),
    ...endSharesOf(userId),
    // The row stays, so that mail to the next address is as private as before.
    db
      .update(mailboxes)
      .set({ secretHash: null, sealedSecret: null, lastMailAt: null })
      .where(eq(mailboxes.userId, userId)),
  ],
};
