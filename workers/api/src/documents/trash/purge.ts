import { and, eq, inArray, or } from 'drizzle-orm';
import type { Scope } from '../../http/index.ts';
import { cancelJobs, type Job, schedule, scheduleAfterLeases } from '../../jobs/index.ts';
import { isAmong, type Statement } from '../../storage/index.ts';
import { filePrefix } from '../file-keys.ts';
import { loadSubject } from '../reading/subject.ts';
import { revise } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { type DocumentRow, documents, files, history, links, pages, parts } from '../tables.ts';

/**
 * The document with the sources that were kept only for its sake, and the sources that others still need. Those are
 * revised too, so that of two pieces purged at once the later sees that it is the last.
 */
async function withItsSources(
  { db }: Scope,
  document: DocumentRow,
): Promise<{ doomed: DocumentRow[]; shared: DocumentRow[] }> {
  const [doomed, shared]: [DocumentRow[], DocumentRow[]] = [[document], []];
  const isSource = eq(links.kind, 'source');
  for (const { id } of doomed) {
    const sourceIds = db
      .select({ id: links.targetId })
      .from(links)
      .where(and(isSource, eq(links.documentId, id)));
    const uses = await db
      .select({ source: documents, madeId: links.documentId })
      .from(links)
      .innerJoin(documents, eq(documents.id, links.targetId))
      .where(and(isSource, inArray(links.targetId, sourceIds)));
    for (const { source } of uses.filter(({ madeId }) => madeId === id)) {
      const isNeeded = uses.some((use) => use.source.id === source.id && !doomed.some((one) => one.id === use.madeId));
      (isNeeded ? shared : doomed).push(source);
    }
  }
  return {
    doomed,
    shared: shared.filter(({ id }, index) => ![...doomed, ...shared.slice(0, index)].some((one) => one.id === id)),
  };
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
    // A reading that is under way may still put images into R2.
    ...doomed.flatMap(({ fileId, status }) =>
      fileId && ['QUEUED', 'READING'].includes(status)
        ? [scheduleAfterLeases(scope, { kind: 'erase', lane: 'quick', subject: fileId })]
        : [],
    ),
  ];
}

/** The job for a document whose time in the trash is over. It may have been restored since. */
export async function purge(scope: Scope, steps: Steps, id: string): Promise<Statement[]> {
  const { document } = await loadSubject(scope, id);
  if (!document.deletedAt) return [];
  const { doomed, shared } = await withItsSources(scope, document);
  return [...shared.flatMap((source) => revise(scope, source, {})), ...(await purgeStatements(scope, steps, doomed))];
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
