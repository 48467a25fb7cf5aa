import { sql } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';
import type { Document } from '#schema/documents/documents.ts';
import type { Fields } from '#schema/documents/fields.ts';
import type { DocumentNote, OwnValue } from '#schema/documents/filing.ts';
import type { PageCode, PageInfo } from '#schema/documents/pages.ts';
import type { OpenedFile, PageView } from '#schema/documents/reader.ts';
import type { DocumentType, FieldName } from '#schema/documents/vocabulary.ts';
import type { Failure } from '../platform/http/index.ts';
import type { Portion } from './assembly/portions.ts';
import type { Decision } from './demands/decisions.ts';
import type { Proposals } from './proposals.ts';
import type { Demand, DemandOutcome, Entered, StoredDeadline, StoredWarning } from './stored-values.ts';

const flag = (name: string) => integer(name, { mode: 'boolean' }).notNull().default(false);
const json = <Value>(name: string) => text(name, { mode: 'json' }).$type<Value>();

/** An original, which never changes, and what the reader told about it. */
export const files = sqliteTable('files', {
  id: text('id').primaryKey(),
  householdId: text('household_id').notNull(),
  mimeType: text('mime_type'),
  readerVersion: integer('reader_version'),
  /** Held only until an unlocked copy is stored. */
  sealedPassword: text('sealed_password'),
  hasUnlockedCopy: flag('has_unlocked_copy'),
  /** What the file states about itself beside its pages. */
  stated: json<Pick<OpenedFile, 'title' | 'mail' | 'e_invoice'>>('stated'),
});

export const pages = sqliteTable(
  'pages',
  {
    fileId: text('file_id').notNull(),
    number: integer('number').notNull(),
    source: text('source').$type<PageInfo['source']>().notNull(),
    condition: text('condition').$type<PageInfo['condition']>().notNull(),
    width: real('width').notNull(),
    height: real('height').notNull(),
    view: json<PageView>('view'),
    /** The R2 object that holds its words, with those of the pages read in the same call. */
    wordsKey: text('words_key'),
    text: text('text').notNull(),
    codes: json<PageCode[]>('codes'),
  },
  (table) => [primaryKey({ columns: [table.fileId, table.number] })],
);

/** Not simply read, shared and listed. SQLite uses the partial index only for a query that repeats this condition. */
export const IS_UNUSUAL = sql`deleted_at is not null or is_replaced or visibility = 'private' or status <> 'READY' or is_sample`;

export const documents = sqliteTable(
  'documents',
  {
    /** The order of arrival. */
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    householdId: text('household_id').notNull(),
    ownerId: text('owner_id').notNull(),
    visibility: text('visibility', { enum: ['household', 'private'] })
      .notNull()
      .default('household'),
    /** Set while it is private only until its owner's rules have seen it: the id of the upload that it came with. */
    hold: text('hold'),
    deletedAt: text('deleted_at'),
    /** Joined or split into others: kept, but in no list. */
    isReplaced: flag('is_replaced'),
    /** A stack of which a piece was deleted for good. It only holds the file for the other pieces, and shows nothing of it. */
    isPartlyPurged: flag('is_partly_purged'),
    revision: integer('revision').notNull().default(0),
    createdAt: text('created_at').notNull(),
    isSample: flag('is_sample'),
    /** A letter that the household sent. The steps for fields, deadlines and questions skip it. */
    isOwnLetter: flag('is_own_letter'),
    parentId: text('parent_id'),
    depth: integer('depth').notNull().default(0),
    /** The SHA-256 of each file inside it that was deleted for good, and is not to be unpacked again. */
    purgedChildren: json<string[]>('purged_children').notNull().default([]),

    /** Null for a document joined or split from others. */
    fileId: text('file_id'),
    filename: text('filename').notNull(),
    sha256: text('sha256').notNull(),
    size: integer('size').notNull(),
    format: text('format'),
    hasImages: flag('has_images'),
    hasScans: flag('has_scans'),
    pageCount: integer('page_count'),
    pagesRead: integer('pages_read').notNull().default(0),
    status: text('status').$type<Document['status']>().notNull(),
    error: json<Failure>('error'),
    reviewStatus: text('review_status').$type<Document['review_status']>().notNull().default('OK'),

    title: text('title').notNull(),
    isTitleEntered: flag('is_title_entered'),
    // Copies of the fields that lists filter by.
    type: text('type'),
    ownType: text('own_type'),
    /** Whom it concerns: the field `person`, or else `recipient`. */
    person: text('person'),
    issuer: text('issuer'),
    date: text('date'),
    amountCents: integer('amount_cents'),
    reference: text('reference'),

    unsureFields: json<FieldName[]>('unsure_fields').notNull().default([]),
    /** What was recognised and what users entered are kept apart, so that neither can overwrite the other. */
    found: json<Fields>('found').notNull().default({}),
    entered: json<Entered>('entered').notNull().default({}),
    warnings: json<StoredWarning[]>('warnings').notNull().default([]),
    /** As they were read; `demandsOf` gives them as they stand. Null until then, and where 0.3.0 read the paper. */
    demands: json<Demand[]>('demands'),
    /** Those of earlier readings. One that comes back gets its key again, and with it its tick and decision. */
    formerDemands: json<Demand[]>('former_demands').notNull().default([]),
    decisions: json<Decision[]>('decisions').notNull().default([]),
    /** By a demand's key. The room `money` writes them, and raises no revision for it. */
    outcomes: json<Record<string, DemandOutcome>>('outcomes').notNull().default({}),
    /** A view of the demands and decisions, for queries. */
    deadlines: json<StoredDeadline[]>('deadlines').notNull().default([]),
    /** Of the rules that read it last, or tried to in vain. */
    rulesVersion: integer('rules_version').notNull().default(0),
    /** What a model said about it, so that none is asked twice. */
    proposals: json<Proposals>('proposals'),

    /** Set for an old paper from another archive: the day it came. It counts as dealt with, and raises no question, overdue task or open bill. */
    settledOn: text('settled_on'),

    // How users filed it. Being part of the row, it is hidden, trashed and purged with it.
    tags: json<string[]>('tags').notNull().default([]),
    filingNumber: integer('filing_number'),
    ownValues: json<OwnValue[]>('own_values').notNull().default([]),
    notes: json<DocumentNote[]>('notes').notNull().default([]),
    portions: json<Portion[]>('portions').notNull().default([]),
  },
  (table) => [
    uniqueIndex('documents_shared_once')
      .on(table.householdId, table.sha256)
      .where(sql`visibility = 'household'`),
    uniqueIndex('documents_private_once')
      .on(table.ownerId, table.sha256)
      .where(sql`visibility = 'private'`),
    index('documents_by_content').on(table.sha256, table.householdId),
    index('documents_unusual')
      .on(
        table.householdId,
        table.seq,
        table.deletedAt,
        table.isReplaced,
        table.visibility,
        table.ownerId,
        table.status,
        table.isSample,
      )
      .where(IS_UNUSUAL),
    // Covers the viewer's filter and the archive's filters and orders, so that they read no row.
    index('documents_filtered').on(
      table.householdId,
      table.deletedAt,
      table.isReplaced,
      table.seq,
      table.visibility,
      table.ownerId,
      table.status,
      table.reviewStatus,
      table.type,
      table.issuer,
      table.date,
      table.amountCents,
      table.filingNumber,
      table.tags,
    ),
    index('documents_tagged')
      .on(table.householdId, table.deletedAt, table.isReplaced, table.tags, table.visibility, table.ownerId)
      .where(sql`tags <> '[]'`),
    index('documents_by_own_type')
      .on(table.householdId, table.ownType)
      .where(sql`own_type is not null`),
    index('documents_by_person')
      .on(table.householdId, table.person, table.deletedAt, table.isReplaced, table.visibility, table.ownerId)
      .where(sql`person is not null`),
    index('documents_with_own_values')
      .on(table.householdId)
      .where(sql`own_values <> '[]'`),
    index('documents_by_parent')
      .on(table.parentId)
      .where(sql`parent_id is not null`),
    index('documents_by_filing_number')
      .on(table.householdId, table.filingNumber)
      .where(sql`filing_number is not null`),
    index('documents_with_warnings')
      .on(table.householdId)
      .where(sql`warnings <> '[]'`),
    // Partial, so that a paper is not entered once when it arrives and again when it has been read.
    index('documents_by_issuer')
      .on(table.householdId, table.issuer)
      .where(sql`issuer is not null`),
    index('documents_by_reference')
      .on(table.householdId, table.reference)
      .where(sql`reference is not null`),
    index('documents_by_date').on(table.householdId, table.date),
    index('documents_by_rules_version')
      .on(table.rulesVersion)
      .where(sql`status = 'READY'`),
    index('documents_held')
      .on(table.hold)
      .where(sql`hold is not null`),
    index('documents_in_trash')
      .on(table.deletedAt)
      .where(sql`deleted_at is not null`),
  ],
);
export type DocumentRow = typeof documents.$inferSelect;
export type Filing = Pick<DocumentRow, 'tags' | 'filingNumber' | 'ownValues' | 'notes'>;

/** The types that a household has set up. `key` is the name in lower case. */
export const ownTypes = sqliteTable(
  'own_types',
  {
    householdId: text('household_id').notNull(),
    key: text('key').notNull(),
    name: text('name').notNull(),
    behavesLike: text('behaves_like').$type<DocumentType>(),
  },
  (table) => [primaryKey({ columns: [table.householdId, table.key] })],
);

/** The number of a household's rows in `documents`, whatever their state. */
export const documentTotals = sqliteTable('document_totals', {
  householdId: text('household_id').primaryKey(),
  total: integer('total').notNull(),
});

/** The users whose uploads are held, since a rule of theirs may make them private. The room `library` writes it. */
export const holdingUsers = sqliteTable('holding_users', { userId: text('user_id').primaryKey() });

/** A document is ranges of pages of files. */
export const parts = sqliteTable(
  'parts',
  {
    documentId: text('document_id').notNull(),
    position: integer('position').notNull(),
    fileId: text('file_id').notNull(),
    firstPage: integer('first_page').notNull(),
    /** Null: to the end of the file. */
    lastPage: integer('last_page'),
  },
  (table) => [primaryKey({ columns: [table.documentId, table.position] }), index('parts_by_file').on(table.fileId)],
);

/**
 * `child`: the target was found inside the document. `source`: the document was joined or split from the target.
 * `answer`: the document is a letter that answers the target.
 */
export const links = sqliteTable(
  'links',
  {
    documentId: text('document_id').notNull(),
    kind: text('kind', { enum: ['child', 'source', 'answer'] }).notNull(),
    targetId: text('target_id').notNull(),
    position: integer('position').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.documentId, table.kind, table.targetId] }),
    index('links_by_target').on(table.targetId),
  ],
);

export const history = sqliteTable(
  'history',
  {
    id: integer('id').primaryKey({ autoIncrement: true }),
    documentId: text('document_id').notNull(),
    at: text('at').notNull(),
    /** Null: the system. */
    userId: text('user_id'),
    /** Of an imported entry whose author has no account here. */
    userName: text('user_name'),
    /** The name of the user's rule that made the change. */
    rule: text('rule'),
    field: text('field').notNull(),
    from: text('from_value'),
    to: text('to_value'),
  },
  (table) => [index('history_by_document').on(table.documentId)],
);

/** Has its one row while purged text may lie in the database's free space. At home the launcher wipes that, and the row. */
export const pendingWipe = sqliteTable('pending_wipe', { id: integer('id').primaryKey() });
