import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { Scope } from '../../http/index.ts';
import { cancelJobs, type Job, schedule, scheduleAfterLeases } from '../../jobs/index.ts';
import { isAmong, type Statement } from '../../storage/index.ts';
import { deleteDocuments } from '../counts.ts';
import { filePrefix } from '../file-keys.ts';
import { loadSubject } from '../reading/subject.ts';
import { reviseAll } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { type DocumentRow, documents, files, history, links, pages, parts } from '../tables.ts';

/** A deletion is dated back to this once its time is over or the trash is emptied. The cron finishes what a job does not. */
export const LONG_AGO = new Date(0).toISOString();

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

/** A warning on another document may quote these, as the one about a changed IBAN does. */
function forgetWarningsAbout({ viewer }: Scope, ids: string[]): Statement {
  const isAboutThem = sql`coalesce(value ->> 'document_id', '') in (select value from json_each(${JSON.stringify(ids)}))`;
  return sql`update ${documents} indexed by documents_with_warnings
    set warnings = (select json_group_array(json(value)) from json_each(warnings) where not ${isAboutThem}), revision = revision + 1
    where household_id = ${viewer.householdId} and warnings <> '[]'
      and exists (select 1 from json_each(warnings) where ${isAboutThem})`;
}

/** Deletes the rows of documents for good. Their files follow in jobs, since R2 must be emptied after D1. */
export async function purgeStatements(scope: Scope, steps: Steps, doomed: DocumentRow[]): Promise<Statement[]> {
  const { db } = scope;
  const ids = doomed.map(({ id }) => id);
  const fileIds = await db.selectDistinct({ id: parts.fileId }).from(parts).where(isAmong(parts.documentId, ids));
  return [
    ...reviseAll(scope, doomed, {}),
    ...doomed.flatMap((document) => steps.flatMap((step) => step.purge(scope, document))),
    forgetWarningsAbout(scope, ids),
    cancelJobs(scope, ids),
    db.delete(history).where(isAmong(history.documentId, ids)),
    db.delete(links).where(or(isAmong(links.documentId, ids), isAmong(links.targetId, ids))),
    db.delete(parts).where(isAmong(parts.documentId, ids)),
    db.update(documents).set({ parentId: null }).where(isAmong(documents.parentId, ids)),
    ...deleteDocuments(scope, ids),
    ...fileIds.flatMap(({ id }) => schedule(scope, { kind: 'erase', lane: 'quick', subject: id })),
    // A reading that is under way may still put images into R2.
    ...doomed.flatMap(({ fileId, status }) =>
      fileId && ['QUEUED', 'READING'].includes(status)
        ? [scheduleAfterLeases(scope, { kind: 'erase', lane: 'quick', subject: fileId })]
        : [],
    ),
  ];
}

export async function purgeWithSources(scope: Scope, steps: Steps, document: DocumentRow): Promise<Statement[]> {
  const { doomed, shared } = await withItsSources(scope, document);
  return [...reviseAll(scope, shared, {}), ...(await purgeStatements(scope, steps, doomed))];
}

/** The job for a document whose time in the trash is over. It may have been restored since, and even deleted anew. */
export async function purge(scope: Scope, steps: Steps, id: string): Promise<Statement[]> {
  const { document } = await loadSubject(scope, id);
  return document.deletedAt === LONG_AGO ? purgeWithSources(scope, steps, document) : [];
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
