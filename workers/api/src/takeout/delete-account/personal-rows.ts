import { type Column, eq, isNull, not, type SQL, sql, type Table } from 'drizzle-orm';
import { calendars, occurrences, subscriptions } from '../../agenda/calendar/index.ts';
import { notes } from '../../agenda/notes/index.ts';
import { dayPlans, workingHours } from '../../agenda/planning/index.ts';
import { items } from '../../agenda/tasks/index.ts';
import { citations, conversations, turns } from '../../ask/index.ts';
import { holdingUsers } from '../../documents/index.ts';
import { mailboxes } from '../../documents/mailbox/index.ts';
import { bulkEdits, bulkItems, filingRules, savedSearches } from '../../library/filing/index.ts';
import type { Scope, Viewer } from '../../platform/http/index.ts';
import { jobs } from '../../platform/jobs/index.ts';
import type { Statement } from '../../platform/storage/index.ts';
import { endSharesOf } from '../../sharing/index.ts';
import { sentAlerts, webhooks } from '../../understanding/alerts/index.ts';
import { reminders } from '../../understanding/deadlines/index.ts';
import { draftDocuments, draftFiles, drafts, visibleDrafts } from '../../writing/drafts/index.ts';
import { ledgerMarks } from '../integrity/index.ts';
import { importRemarks, importResults, imports } from '../tables.ts';

/** Deletes the rows that meet the condition, and before them those that hold one of their ids in a `dependent` column. */
const withDependents = (id: Column, condition: SQL, dependents: Column[]): Statement[] => [
  ...dependents.map(
    (column) => sql`delete from ${column.table} where ${column} in (select ${id} from ${id.table} where ${condition})`,
  ),
  sql`delete from ${id.table} where ${condition}`,
];

export type TableByUser = Table & { userId: Column };

const BY_USER = [
  dayPlans,
  filingRules,
  holdingUsers,
  ledgerMarks,
  mailboxes,
  savedSearches,
  sentAlerts,
  subscriptions,
  webhooks,
  workingHours,
];

export const isUnsharedDraftOf = (viewer: Viewer): SQL =>
  sql`${eq(drafts.ownerId, viewer.userId)} and ${not(visibleDrafts({ ...viewer, userId: '', role: 'member' }))}`;

/** Deletes what only the viewer could see, with the jobs that work on it. */
export function erasePersonalRows({ viewer }: Scope, ofLaterRooms: TableByUser[]): Statement[] {
  const isOwn = (column: Column): SQL => eq(column, viewer.userId);
  const isOwnTurn = sql`${turns.conversationId} in (select id from ${conversations} where ${isOwn(conversations.userId)})`;
  return [
    ...[...BY_USER, ...ofLaterRooms].map((table) => sql`delete from ${table} where ${isOwn(table.userId)}`),
    ...endSharesOf(viewer.userId),
    ...withDependents(turns.id, isOwnTurn, [citations.turnId]),
    ...withDependents(conversations.id, isOwn(conversations.userId), []),
    ...withDependents(calendars.id, isOwn(calendars.userId), [occurrences.calendarId]),
    ...withDependents(notes.id, isOwn(notes.ownerId), [jobs.subject]),
    ...withDependents(items.id, sql`${isOwn(items.ownerId)} and ${isNull(items.documentId)}`, [reminders.itemId]),
    ...withDependents(bulkEdits.id, isOwn(bulkEdits.userId), [bulkItems.editId, jobs.subject]),
    ...withDependents(imports.id, isOwn(imports.userId), [
      importResults.importId,
      importRemarks.importId,
      jobs.subject,
    ]),
    ...withDependents(drafts.id, isUnsharedDraftOf(viewer), [draftFiles.draftId, jobs.subject]),
    // Last, since these rows tell which drafts rest on private papers.
    sql`delete from ${draftDocuments} where ${draftDocuments.draftId} not in (select id from ${drafts})`,
  ];
}
