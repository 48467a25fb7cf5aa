import { and, eq, or, sql } from 'drizzle-orm';
import type { Scope } from '../../platform/http/index.ts';
import { cancelJobs, schedule, scheduleAfterLeases } from '../../platform/jobs/index.ts';
import { isAmong, type Statement } from '../../platform/storage/index.ts';
import { NO_FILING } from '../assembly/filings.ts';
import { carrySteps } from '../assembly/move.ts';
import type { FilePage } from '../assembly/ranges.ts';
import { deleteDocuments } from '../counts.ts';
import { stemOf } from '../intake/names.ts';
import { loadWithFile } from '../reading/store.ts';
import { columnsOf, reviseDocument, reviseDocuments } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { LONG_AGO } from '../store.ts';
import { type DocumentRow, documents, files, history, links, pages, parts } from '../tables.ts';
import { planPurge } from './plan-purge.ts';

/** Drops other documents' warnings about these, since they may quote them, as the one about a changed IBAN does. */
function forgetWarningsAbout({ viewer }: Scope, ids: string[]): Statement {
  const isAboutThem = sql`coalesce(value ->> 'document_id', '') in (select value from json_each(${JSON.stringify(ids)}))`;
  return sql`update ${documents} indexed by documents_with_warnings
    set warnings = (select json_group_array(json(value)) from json_each(warnings) where not ${isAboutThem}), revision = revision + 1
    where household_id = ${viewer.householdId} and warnings <> '[]'
      and exists (select 1 from json_each(warnings) where ${isAboutThem})`;
}

function markInParents(ids: string[]): Statement {
  const isAboutThem = sql`kind = 'child' and ${isAmong(links.targetId, ids)}`;
  return sql`update ${documents} set purged_children = (select json_group_array(value) from (
      select value from json_each(documents.purged_children)
      union select child.sha256 from ${links} cross join documents child on child.id = target_id
        where document_id = documents.id and ${isAboutThem}))
    where id in (select document_id from ${links} where ${isAboutThem})`;
}

/** Deletes the rows of documents for good. Their files follow in jobs, since R2 must be emptied after D1. */
export async function purgeStatements(scope: Scope, steps: Steps, toDelete: DocumentRow[]): Promise<Statement[]> {
  const { db } = scope;
  const ids = toDelete.map(({ id }) => id);
  const fileIds = await db.selectDistinct({ id: parts.fileId }).from(parts).where(isAmong(parts.documentId, ids));
  return [
    ...reviseDocuments(scope, toDelete, {}),
    ...toDelete.flatMap((document) => steps.flatMap((step) => step.purge(scope, document))),
    forgetWarningsAbout(scope, ids),
    markInParents(ids),
    cancelJobs(scope, ids),
    db.delete(history).where(isAmong(history.documentId, ids)),
    db.delete(links).where(or(isAmong(links.documentId, ids), isAmong(links.targetId, ids))),
    db.delete(parts).where(isAmong(parts.documentId, ids)),
    db.update(documents).set({ parentId: null }).where(isAmong(documents.parentId, ids)),
    ...deleteDocuments(scope, ids),
    ...fileIds.flatMap(({ id }) => schedule(scope, { kind: 'erase', lane: 'quick', subject: id })),
    // A reading that is under way may still put images into R2.
    ...toDelete.flatMap(({ fileId, status }) =>
      fileId && ['QUEUED', 'READING'].includes(status)
        ? [scheduleAfterLeases(scope, { kind: 'erase', lane: 'quick', subject: fileId })]
        : [],
    ),
  ];
}

/**
 * Clears all that was read of a stack, since any of it may speak of the lost pages. Its pieces have what was entered.
 */
function emptyStack(scope: Scope, steps: Steps, stack: DocumentRow): Statement[] {
  const { db } = scope;
  const { id, filename } = stack;
  const fileId = stack.fileId ?? '';
  const unread = { found: {}, entered: {}, fields: {}, warnings: [], proposals: null };
  const undemanding = { demands: [], formerDemands: [], decisions: [], deadlines: [] };
  return [
    ...reviseDocument(scope, stack, {
      ...columnsOf({ title: stemOf(filename), ...unread, ...undemanding }),
      ...NO_FILING,
      portions: [],
      isTitleEntered: false,
      unsureFields: [],
      reviewStatus: 'OK',
      isPartlyPurged: true,
    }),
    ...steps.flatMap((step) => step.purge(scope, stack)),
    db.delete(history).where(eq(history.documentId, id)),
    db.update(files).set({ stated: null }).where(eq(files.id, fileId)),
    ...schedule(scope, { kind: 'erase', lane: 'quick', subject: fileId }),
  ];
}

/** Empties the lost pages. Their rows stay, so that an export has a line for every page of the file. */
function blankPages({ db }: Scope, { fileId }: DocumentRow, lost: FilePage[]): Statement {
  const numbers = lost.flatMap((one) => (one.fileId === fileId ? one.page : []));
  return db
    .update(pages)
    .set({ text: '', wordsKey: null, view: null, codes: null, condition: 'blank' })
    .where(and(eq(pages.fileId, fileId ?? ''), isAmong(pages.number, numbers)));
}

/** Deletes a document for good, and its pages from all that it was joined or split from. */
export async function purgeWithSources(
  scope: Scope,
  steps: Steps,
  document: DocumentRow,
  spared: FilePage[] = [],
): Promise<Statement[]> {
  const { toDelete, stacks, lost, relinking, rescue } = await planPurge(scope, document, spared);
  if (toDelete.length + stacks.length === 0) return [];
  return [
    ...(rescue ? await carrySteps(scope, steps, rescue) : []),
    ...stacks.flatMap((stack) => emptyStack(scope, steps, stack)),
    ...(await purgeStatements(scope, steps, toDelete)),
    // These come last: the steps may read the pages, and to lose a warning raises a document's revision.
    ...stacks.flatMap((stack) => [blankPages(scope, stack, lost), forgetWarningsAbout(scope, [stack.id])]),
    ...relinking,
  ];
}

/** The job for a document whose time in the trash is over. It may have been restored since, and even deleted anew. */
export async function purge(scope: Scope, steps: Steps, id: string): Promise<Statement[]> {
  const { document } = await loadWithFile(scope, id);
  return document.deletedAt === LONG_AGO ? purgeWithSources(scope, steps, document) : [];
}
