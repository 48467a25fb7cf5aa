import { index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { Answer, Reading } from '#schema/ask/ask.ts';
import type { Language } from '#schema/language/language.ts';

const flag = (name: string) => integer(name, { mode: 'boolean' }).notNull().default(false);
const json = <Value>(name: string) => text(name, { mode: 'json' }).$type<Value>();

/** A conversation is seen only by the user who had it. */
export const conversations = sqliteTable(
  'conversations',
  {
    id: text('id').primaryKey(),
    householdId: text('household_id').notNull(),
    userId: text('user_id').notNull(),
    title: text('title').notNull(),
    documentIds: json<string[]>('document_ids').notNull(),
    /** Those of its latest answer. They may speak of any document, so they are kept apart from the answer. */
    suggestions: json<string[]>('suggestions'),
    /** How its latest question was understood. It names documents that are not cited, too. */
    reading: json<Reading>('reading'),
    /** The documents that the suggestions and the reading were drawn from. */
    suggestedFrom: json<string[]>('suggested_from'),
    updatedAt: text('updated_at').notNull(),
  },
  (table) => [index('conversations_by_user').on(table.householdId, table.userId, table.updatedAt)],
);

export type StoredReply = Omit<Answer, 'suggestions' | 'reading' | 'sources'>;

export const turns = sqliteTable(
  'turns',
  {
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    conversationId: text('conversation_id').notNull(),
    askedAt: text('asked_at').notNull(),
    question: text('question').notNull(),
    language: text('language').$type<Language>().notNull(),
    facts: integer('facts').notNull(),
    citedFacts: integer('cited_facts').notNull(),
    hadSuggestions: flag('had_suggestions'),
    citationClicked: flag('citation_clicked'),
    suggestionClicked: flag('suggestion_clicked'),
    /** Null once a document that it cites is purged. */
    reply: json<StoredReply>('reply'),
  },
  (table) => [index('turns_by_conversation').on(table.conversationId)],
);

export const citations = sqliteTable(
  'citations',
  { turnId: text('turn_id').notNull(), documentId: text('document_id').notNull() },
  (table) => [
    primaryKey({ columns: [table.turnId, table.documentId] }),
    index('citations_by_document').on(table.documentId),
  ],
);

/** What users entered about a document as a source. */
export const sourceDetails = sqliteTable('source_details', {
  documentId: text('document_id').primaryKey(),
  type: text('type'),
  author: text('author'),
  publisher: text('publisher'),
  year: text('year'),
  url: text('url'),
});
