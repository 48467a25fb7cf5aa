// An upload's task is its document while that is being read.
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import { documents, openTo } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { isAmong, now } from '../../platform/storage/index.ts';
import { seqOfTask, taskIdOf } from './ids.ts';
import { PAPERLESS_LIMITS } from './limits.ts';
import { uploadTasks } from './tables.ts';

const STATUS = { QUEUED: 'PENDING', READING: 'STARTED', READY: 'SUCCESS', FAILED: 'FAILURE' };

export async function addTask({ db, viewer: { userId } }: Scope, seq: number): Promise<string> {
  await db.insert(uploadTasks).values({ userId, documentSeq: seq, createdAt: now() }).onConflictDoNothing();
  return taskIdOf(seq);
}

export async function dismissTasks({ db, viewer }: Scope, ids: number[]): Promise<number> {
  const { meta } = await db
    .delete(uploadTasks)
    .where(and(eq(uploadTasks.userId, viewer.userId), isAmong(uploadTasks.documentSeq, ids)));
  return meta.changes;
}

/** Those that are not dismissed, or the one with this id. */
export async function listTasks({ db, viewer, language }: Scope, taskId?: string): Promise<object[]> {
  const { seq, filename, status, error, createdAt } = documents;
  const own = db
    .select({ seq: uploadTasks.documentSeq })
    .from(uploadTasks)
    .where(eq(uploadTasks.userId, viewer.userId));
  // The plus keeps SQLite from going through the household's documents.
  const rows = await db
    .select({ seq, filename, status, error, createdAt, sentAt: uploadTasks.createdAt })
    .from(documents)
    .leftJoin(uploadTasks, and(eq(uploadTasks.userId, viewer.userId), eq(uploadTasks.documentSeq, seq)))
    .where(and(taskId ? eq(seq, seqOfTask(taskId)) : inArray(seq, own), sql`+${openTo(viewer)}`))
    .orderBy(desc(uploadTasks.createdAt))
    .limit(PAPERLESS_LIMITS.tasks);
  return rows.map((row) => ({
    id: row.seq,
    task_id: taskIdOf(row.seq),
    task_name: 'consume_file',
    task_file_name: row.filename,
    type: 'auto_task',
    status: STATUS[row.status],
    result: row.error?.words[language] ?? null,
    date_created: row.sentAt ?? row.createdAt,
    date_done: null,
    acknowledged: row.sentAt === null,
    related_document: row.status === 'READY' || row.status === 'FAILED' ? String(row.seq) : null,
  }));
}
