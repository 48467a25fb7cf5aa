import { and, eq, inArray, or } from 'drizzle-orm';
import type { Scope } from '../../http/index.ts';
import { cancelJobs, type Job, schedule } from '../../jobs/index.ts';
import { isAmong, type Statement } from '../../storage/index.ts';
import { filePrefix } from '../file-keys.ts';
import { loadSubject } from '../reading/subject.ts';
import { revise } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { type DocumentRow, documents, files, history, links, pages, parts } from '../tables.ts';

/** The replaced documents that were kept only for the sake of this one. */
async function keptFor({ db }: Scope, id: string): Promise<DocumentRow[]> {
  const itsFiles = db.select({ id: parts.fileId }).from(parts).where(eq(parts.documentId, id));
  const sharers = await db
    .select({ document: documents, fileId: parts.fileId })
    .from(parts)
    .innerJoin(documents, eq(documents.id, parts.documentId))
    .where(inArray(parts.fileId, itsFiles));
  const others = sharers.filter(({ document }) => document.id !== id);
  const stillUsed = new Set(others.filter(({ document }) => !document.isReplaced).map(({ fileId }) => fileId));
  const needed = new Set(others.filter(({ fileId }) => stillUsed.has(fileId)).map(({ document }) => document.id));
  return [
    ...new Map(
      others.filter(({ document }) => !needed.has(document.id)).map(({ document }) => [document.id, document]),
    ).values(),
  ];
}

/** Deletes the rows of documents for good. Their files follow in jobs, since R2 must be emptied after D1. */
export async function purgeStatements(scope: Scope, steps: Steps, doomed: DocumentRow[]): Promise<Statement[]> {
  const { db } = scope;
  const ids = doomed.map(({ id }) => id);
  const fileIds = await db.selectDistinct({ id: parts.fileId }).from(parts).where(isAmong(parts.documentId, ids));
  return [
    ...doomed.flatMap((document) => [
      ...revise(scope, document, {}),
      ...steps.flatMap((step) => step.purge(scope, document)),
    ]),
    cancelJobs(scope, ids),
    db.delete(history).where(isAmong(history.documentId, ids)),
    db.delete(links).where(or(isAmong(links.documentId, ids), isAmong(links.targetId, ids))),
    db.delete(parts).where(isAmong(parts.documentId, ids)),
    db
      .update(documents)
      .set({ parentId: null })
      .where(and(eq(documents.householdId, scope.viewer.householdId), isAmong(documents.parentId, ids))),
    db.delete(documents).where(isAmong(documents.id, ids)),
    ...fileIds.flatMap(({ id }) => schedule(scope, { kind: 'erase', lane: 'quick', subject: id })),
  ];
}

/** The job for a document whose time in the trash is over. It may have been restored since. */
export async function purge(scope: Scope, steps: Steps, id: string): Promise<Statement[]> {
  const { document } = await loadSubject(scope, id);
  return document.deletedAt ? purgeStatements(scope, steps, [document, ...(await keptFor(scope, id))]) : [];
}

/** The job that removes a file with its pages and images, unless a document still has pages of it. */
export async function eraseFile({ env, db }: Scope, { subject: fileId }: Job): Promise<Statement[]> {
  if (await db.select().from(parts).where(eq(parts.fileId, fileId)).limit(1).get()) return [];
  for (let more = true; more;) {
    const { objects, truncated } = await env.FILES.list({ prefix: filePrefix(fileId) });
    await env.FILES.delete(objects.map(({ key }) => key));
    more = truncated;
  }
  return [db.delete(pages).where(eq(pages.fileId, fileId)), db.delete(files).where(eq(files.id, fileId))];
}
