// What other tables hold about a document: its history, questions, tasks and what it taught.
import { eq } from 'drizzle-orm';
import { fieldNameSchema } from '#schema/documents/fields.ts';
import { users } from '../../../accounts/index.ts';
import { items } from '../../../agenda/tasks/index.ts';
import { sourceDetails } from '../../../ask/index.ts';
import { history } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { insertRows, isAmong, type Statement } from '../../../platform/storage/index.ts';
import { reminders, renewals } from '../../../understanding/deadlines/index.ts';
import { corrections, issuerKey } from '../../../understanding/fields/index.ts';
import { questionId, questions } from '../../../understanding/review/index.ts';
import { citedAsSchema, learnedRecordSchema, questionRecordSchema, type RelatedRows } from '../../format/document.ts';
import { toRecord, toRow } from '../../format/rows.ts';
import { type DeadlineTaskRecord, reminderRecordSchema, taskRecordSchema } from '../../format/task.ts';
import { archiveId, withLocalIds } from '../../ids.ts';

function taskOf(row: typeof items.$inferSelect, raised: (typeof reminders.$inferSelect)[]): DeadlineTaskRecord {
  const { deadline } = row;
  return {
    ...toRecord(taskRecordSchema, { ...row, id: archiveId(row.id) }),
    deadline_key: row.deadlineKey,
    deadline: deadline && {
      kind: deadline.kind,
      title: deadline.title,
      is_unsure: deadline.isUnsure,
      is_possible: deadline.isPossible,
    },
    reminders: raised.filter(({ itemId }) => itemId === row.id).map((one) => toRecord(reminderRecordSchema, one)),
  };
}

const questionOf = (row: typeof questions.$inferSelect): RelatedRows['questions'][number] =>
  toRecord(questionRecordSchema, {
    ...row,
    key: fieldNameSchema.catch(row.fields[0]).parse(row.id.slice(row.documentId.length + 1)),
    queuedAt: new Date(row.queuedAt).toISOString(),
  });

/** Loads them for all these documents in one round trip. */
export async function loadRelatedRows({ db, viewer }: Scope, ids: string[]): Promise<(id: string) => RelatedRows> {
  const [entries, asked, tasks, raised, renewing, learned, cited] = await db.batch([
    db
      .select({ entry: history, name: users.name })
      .from(history)
      .leftJoin(users, eq(users.id, history.userId))
      .where(isAmong(history.documentId, ids))
      .orderBy(history.id),
    db.select().from(questions).where(isAmong(questions.documentId, ids)),
    db.select().from(items).where(isAmong(items.documentId, ids)),
    db.select().from(reminders).where(isAmong(reminders.documentId, ids)).orderBy(reminders.id),
    db.select().from(renewals).where(isAmong(renewals.documentId, ids)),
    db.select().from(corrections).where(isAmong(corrections.documentId, ids)).orderBy(corrections.id),
    db.select().from(sourceDetails).where(isAmong(sourceDetails.documentId, ids)),
  ]);
  return (id) => {
    const isIts = (row: { documentId: string | null }): boolean => row.documentId === id;
    const details = cited.find(isIts);
    return {
      history: entries
        .filter(({ entry }) => isIts(entry))
        .map(({ entry: { at, field, from, to, userId, userName, rule }, name }) => {
          const by = { name: name ?? userName ?? '?', is_exporter: userId === viewer.userId };
          return { at, field, from, to, by: (userId ?? userName) === null ? null : by, rule: rule ?? undefined };
        }),
      questions: asked.filter(isIts).map(questionOf),
      tasks: tasks.filter(isIts).map((row) => taskOf(row, raised)),
      renews_after: renewing.find(isIts)?.lastDay ?? null,
      learned: learned.filter(isIts).map((row) => toRecord(learnedRecordSchema, row)),
      cited_as: details ? toRecord(citedAsSchema, details) : null,
    };
  };
}

/** The history to store. The importer takes the place of the exporter; others keep their names, without an account. */
const historyRows = ({ viewer }: Scope, documentId: string, entries: RelatedRows['history']) =>
  entries.map(({ by, ...entry }) => ({
    ...entry,
    documentId,
    userId: by?.is_exporter ? viewer.userId : null,
    userName: by?.name ?? null,
    rule: entry.rule ?? null,
  }));

/** The keys under which a correction is found again follow from its names. */
const learnedRows = (all: RelatedRows['learned']) =>
  all.map((learned) => ({
    ...toRow(learned),
    issuerKey: issuerKey(learned.issuer ?? learned.recognized ?? ''),
    recognizedKey: learned.recognized ? issuerKey(learned.recognized) : '',
  }));

/** Inserts them for a document that is inserted in the same batch. */
export async function insertRelatedRows(scope: Scope, documentId: string, given: RelatedRows): Promise<Statement[]> {
  const { householdId, userId: ownerId } = scope.viewer;
  const its = <Row>(rows: Row[]) => rows.map((row) => ({ ...row, documentId, householdId, ownerId }));
  const tasks = await withLocalIds(scope, given.tasks);
  const taskRows = tasks.map(({ deadline, ...task }) => ({ ...toRow(task), deadline: deadline && toRow(deadline) }));
  const reminderRows = tasks.flatMap((task) => task.reminders.map((one) => ({ ...toRow(one), itemId: task.id })));
  const questionRows = given.questions.map((question) => ({
    ...toRow(question),
    id: questionId(documentId, question.key),
    queuedAt: Date.parse(question.queued_at),
  }));
  return [
    ...insertRows(history, historyRows(scope, documentId, given.history)),
    ...insertRows(questions, its(questionRows), 'ignore'),
    ...insertRows(items, its(taskRows), 'ignore'),
    ...insertRows(reminders, its(reminderRows), 'ignore'),
    ...insertRows(renewals, its(given.renews_after ? [{ lastDay: given.renews_after }] : [])),
    ...insertRows(corrections, its(learnedRows(given.learned)), 'ignore'),
    ...insertRows(sourceDetails, its(given.cited_as ? [given.cited_as] : [])),
  ];
}
