// Works out what a purge deletes: the documents that the purged one was joined or split from hold its pages too.
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Scope } from '../../platform/http/index.ts';
import { insertRows, type Statement } from '../../platform/storage/index.ts';
import { planMove } from '../assembly/move.ts';
import { type FilePage, keyOfPage, pagesOfParts } from '../assembly/ranges.ts';
import { hasIdAmong } from '../query-parts.ts';
import type { PageMove } from '../steps.ts';
import { type DocumentRow, documents, links, parts } from '../tables.ts';

export interface PurgePlan {
  /** What holds a lost page and is not needed as the holder of a file. */
  toDelete: DocumentRow[];
  /** Uploads whose file has to stay for other pieces. */
  stacks: DocumentRow[];
  lost: FilePage[];
  /** Link what stays to the sources of its doomed sources. */
  relinking: Statement[];
  /** Set where sources are among those. */
  rescue?: PageMove;
}

type FamilyMember = Pick<DocumentRow, 'id' | 'fileId' | 'isReplaced' | 'revision'> & {
  pages: FilePage[];
  hasPortions: boolean;
};

/** All documents that joins and splits connect with this one, whoever may see them. */
async function familyOf(
  { db }: Scope,
  id: string,
): Promise<{ family: FamilyMember[]; sourcesOf(id: string): string[] }> {
  const ids = sql`(with recursive family(id) as (select ${id}
    union select target_id from family cross join links where document_id = family.id and kind = 'source'
    union select document_id from family cross join links where target_id = family.id and kind = 'source') select id from family)`;
  const { fileId, isReplaced, revision, pageCount } = documents;
  const hasPortions = sql`${documents.portions} <> '[]'`.mapWith(Boolean).as('has_portions');
  const [rows, ranges, edges] = await db.batch([
    db
      .select({ id: documents.id, fileId, isReplaced, revision, pageCount, hasPortions })
      .from(documents)
      .where(inArray(documents.id, ids)),
    db.select().from(parts).where(inArray(parts.documentId, ids)).orderBy(parts.position),
    db
      .select()
      .from(links)
      .where(and(inArray(links.documentId, ids), eq(links.kind, 'source')))
      .orderBy(links.position),
  ]);
  return {
    family: rows.map((row) => ({ ...row, pages: pagesOfParts(ranges, row) })),
    sourcesOf: (madeId) => edges.filter(({ documentId }) => documentId === madeId).map(({ targetId }) => targetId),
  };
}

function hasPagesOf(pages: FilePage[]): (relative: FamilyMember) => boolean {
  const keys = new Set(pages.map(keyOfPage));
  return (relative) => relative.pages.some((page) => keys.has(keyOfPage(page)));
}

/** Moves letters, answers and links, which release 0.3.0 left on the sources, to the pieces whose pages stay. */
function moveFromOldSources(holders: DocumentRow[], family: FamilyMember[]): PageMove | undefined {
  const pagesOf = (id: string): FilePage[] => family.find((one) => one.id === id)?.pages ?? [];
  const sources = holders.filter(({ isReplaced }) => isReplaced);
  const inputs = sources.map((document) => ({ document, pages: pagesOf(document.id), history: [], itemIds: [] }));
  const pieces = family
    .filter(hasPagesOf(inputs.flatMap(({ pages }) => pages)))
    .filter(({ id, isReplaced }) => !isReplaced && !holders.some((one) => one.id === id));
  if (pieces.every(({ hasPortions }) => hasPortions)) return undefined;
  const outputs = [...pieces, ...sources].map(({ id }) => ({ id, pages: pagesOf(id), entered: {} }));
  return { ...planMove(inputs, outputs).move, demands: [] };
}

/**
 * What goes with a document. For one that is replaced, it is what goes with those of its pages that no piece has any
 * more, and that are not `spared`.
 */
export async function planPurge(scope: Scope, document: DocumentRow, spared: FilePage[] = []): Promise<PurgePlan> {
  if (document.fileId && !document.isReplaced) return { toDelete: [document], stacks: [], lost: [], relinking: [] };
  const { db } = scope;
  const { family, sourcesOf } = await familyOf(scope, document.id);
  const kept = family.filter(({ id, isReplaced }) => !isReplaced && id !== document.id).flatMap(({ pages }) => pages);
  const keptKeys = new Set([...kept, ...spared].map(keyOfPage));
  const lost = (family.find(({ id }) => id === document.id)?.pages ?? []).filter(
    (page) => !keptKeys.has(keyOfPage(page)),
  );

  const holdsLost = hasPagesOf(lost);
  const isDeleted = ({ id }: FamilyMember): boolean => id === document.id && document.deletedAt !== null;
  const holders = family.filter((one) => isDeleted(one) || holdsLost(one));
  const isNeeded = hasPagesOf(kept);
  const deletedIds = new Set(
    holders.filter((one) => isDeleted(one) || !one.fileId || !isNeeded(one)).map(({ id }) => id),
  );
  const survivingSources = (id: string): string[] =>
    sourcesOf(id).flatMap((source) => (deletedIds.has(source) ? survivingSources(source) : source));
  const orphans = family.filter(
    ({ id }) => !deletedIds.has(id) && sourcesOf(id).some((source) => deletedIds.has(source)),
  );
  const relinked = orphans.flatMap(({ id, pages }) => {
    const sharing = new Set(family.filter(hasPagesOf(pages)).map((one) => one.id));
    return [...new Set(survivingSources(id))]
      .filter((source) => sharing.has(source))
      .map((targetId, position) => ({ documentId: id, kind: 'source' as const, targetId, position }));
  });

  const rows = await db
    .select()
    .from(documents)
    .where(hasIdAmong(holders.map(({ id }) => id)));
  // With the revisions that were decided on, so that of two pieces purged at once the later sees that it is the last.
  const asSeen = rows.map((row) =>
    row.id === document.id
      ? document
      : { ...row, revision: holders.find(({ id }) => id === row.id)?.revision ?? row.revision },
  );
  return {
    toDelete: asSeen.filter(({ id }) => deletedIds.has(id)),
    stacks: asSeen.filter(({ id }) => !deletedIds.has(id)),
    lost,
    relinking: insertRows(links, relinked, 'replace'),
    rescue: moveFromOldSources(asSeen, family),
  };
}
