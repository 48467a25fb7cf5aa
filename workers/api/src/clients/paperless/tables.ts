import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';

/** An app makes a tag or correspondent before it gives it to a paper. Until then, only its maker knows of it. */
export const unusedNames = sqliteTable(
  'paperless_names',
  {
    userId: text('user_id').notNull(),
    kind: text('kind', { enum: ['tags', 'correspondents', 'document_types', 'custom_fields'] }).notNull(),
    name: text('name').notNull(),
    createdAt: text('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.kind, table.name] })],
);
export type NameKind = typeof unusedNames.$inferSelect.kind;

/** The uploads that an app lists until they are dismissed. */
export const uploadTasks = sqliteTable(
  'paperless_tasks',
  {
    userId: text('user_id').notNull(),
    documentSeq: integer('document_seq').notNull(),
    createdAt: text('created_at').notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.documentSeq] })],
);
