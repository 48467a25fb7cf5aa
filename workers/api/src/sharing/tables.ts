import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

export const shares = sqliteTable(
  'shares',
  {
    id: text('id').primaryKey(),
    householdId: text('household_id').notNull(),
    /** Its maker. It shows only what they can see. */
    userId: text('user_id').notNull(),
    codeHash: text('code_hash').notNull().unique(),
    passwordHash: text('password_hash'),
    label: text('label'),
    expiresAt: text('expires_at').notNull(),
    lastOpenedAt: text('last_opened_at'),
  },
  (table) => [index('shares_by_household').on(table.householdId)],
);
export type ShareRow = typeof shares.$inferSelect;

/** Fixed when the link is made, so that no later paper slips into it. */
export const sharedPapers = sqliteTable(
  'shared_papers',
  {
    shareId: text('share_id').notNull(),
    number: integer('number').notNull(),
    documentId: text('document_id').notNull(),
    /** It was private already when its owner chose it, and has been ever since. */
    isPrivate: integer('is_private', { mode: 'boolean' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.shareId, table.number] }),
    index('shared_papers_by_document').on(table.documentId),
  ],
);
