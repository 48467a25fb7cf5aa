// Tags, filing numbers, own values and notes have no table: they are columns of `documents`.
import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { OwnValue, ValueKind } from '#schema/documents/own-values.ts';
import type { Localized } from '#schema/language/language.ts';
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import type { Search } from '#schema/library/search.ts';
import type { Revisions } from '../../documents/index.ts';
import type { RenamedRule } from './rules/tables.ts';

/** The fields that a household has set up. `key` is the name in lower case. Each value on a paper holds its kind itself. */
export const ownFields = sqliteTable(
  'own_fields',
  {
    householdId: text('household_id').notNull(),
    key: text('key').notNull(),
    name: text('name').notNull(),
    kind: text('kind').$type<ValueKind>().notNull(),
    choices: text('choices', { mode: 'json' }).$type<string[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.householdId, table.key] })],
);

/** Each user has their own, since a search can name what only they may see. */
export const savedSearches = sqliteTable(
  'saved_searches',
  {
    id: text('id').primaryKey(),
    householdId: text('household_id').notNull(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
    search: text('search', { mode: 'json' }).$type<Search>().notNull(),
  },
  (table) => [index('saved_searches_by_user').on(table.householdId, table.userId)],
);

/** `search` holds the old names. A copy was made for the new name, beside a search that stayed. */
export interface SearchBefore {
  id: string;
  search: Search;
  isCopy?: boolean;
}

export const bulkEdits = sqliteTable(
  'bulk_edits',
  {
    id: text('id').primaryKey(),
    householdId: text('household_id').notNull(),
    userId: text('user_id').notNull(),
    change: text('change', { mode: 'json' }).$type<BulkChange>().notNull(),
    /** The saved searches that followed a new name, as they were. */
    searchesBefore: text('searches_before', { mode: 'json' }).$type<SearchBefore[]>().notNull().default([]),
    /** The same for rules. */
    rulesBefore: text('rules_before', { mode: 'json' }).$type<RenamedRule[]>().notNull().default([]),
    isUndone: integer('is_undone', { mode: 'boolean' }).notNull().default(false),
    createdAt: text('created_at').notNull(),
  },
  (table) => [index('bulk_edits_by_user').on(table.householdId, table.userId)],
);
export type BulkEditRow = typeof bulkEdits.$inferSelect;

/** What it takes to change one document back. */
export interface UndoState {
  added?: string[];
  removed?: string[];
  /** What a user had entered; absent if nobody had. */
  entered?: string | null;
  ownType?: string;
  /** Absent if it had none of that name. */
  ownValue?: OwnValue;
  /** Its issuer came from an earlier merge. */
  wasMerged?: boolean;
  /** When the edit moved it to the trash. */
  deletedAt?: string;
  /** All whose visibility changed with it. */
  relatives?: Revisions;
  /** What else a rule has entered. */
  type?: string;
  values?: OwnValue[];
  taxChosenAt?: string;
  taskId?: string;
}

/** `about` is the document that the words may name. */
type Refusal = Localized & { about: string };

export const bulkItems = sqliteTable(
  'bulk_items',
  {
    editId: text('edit_id').notNull(),
    documentId: text('document_id').notNull(),
    /** `kept`: undoing left it alone, since it had been changed again. */
    state: text('state', { enum: ['pending', 'changed', 'unchanged', 'refused', 'undone', 'kept'] }).notNull(),
    before: text('before', { mode: 'json' }).$type<UndoState>(),
    refusal: text('refusal', { mode: 'json' }).$type<Refusal>(),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.editId] }),
    index('bulk_items_by_state').on(table.editId, table.state),
  ],
);
export type BulkItem = typeof bulkItems.$inferSelect;
