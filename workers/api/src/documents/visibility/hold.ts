// A rule can tell that a paper is private only once it has been read. Until then the uploads of a user with such a rule
// are held: private, with all that is unpacked, split or joined from them.
import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Scope } from '../../platform/http/index.ts';
import { isAmong, type Statement } from '../../platform/storage/index.ts';
import { CLEARED, knownTo } from '../access.ts';
import { readAgainFromPages } from '../reading/read-again.ts';
import { reviseDocuments } from '../run-steps.ts';
import { type DocumentRow, documents, history, holdingUsers, links } from '../tables.ts';
import { hiddenWith } from './relatives.ts';
import { changeAll, duplicatesOf } from './set-visibility.ts';

/** The columns of a new upload. They are worked out as it is inserted, so that they cost no query. */
export function heldIfWanted({ viewer }: Scope, id: string): { visibility: SQL; hold: SQL } {
  const isWanted = sql`exists (select 1 from ${holdingUsers} where user_id = ${viewer.userId})`;
  return { visibility: sql`iif(${isWanted}, 'private', 'household')`, hold: sql`iif(${isWanted}, ${id}, null)` };
}

/** The hold of what is joined or split from these, into which their own holds are merged. A private source ends them. */
export function holdOfSources({ db }: Scope, sources: DocumentRow[]): { hold: string | null; statements: Statement[] } {
  const holds = sources.flatMap((source) => source.hold ?? []);
  const isPrivate = sources.some((source) => source.visibility === 'private' && !source.hold);
  const hold = isPrivate ? null : (holds[0] ?? null);
  const merging = db.update(documents).set({ hold }).where(isAmong(documents.hold, holds));
  return { hold, statements: holds.length > 0 ? [merging] : [] };
}

export const isBeingRead = sql`${documents.status} in ('QUEUED', 'READING')`;

export const heldIn = ({ db, viewer }: Scope, hold: string): Promise<DocumentRow[]> =>
  db
    .select()
    .from(documents)
    .where(and(eq(documents.hold, hold), isNotNull(documents.hold), sql`+${knownTo(viewer)}`));

/** Those with a file inside that their owner keeps private already. */
async function holdingPrivateFiles({ db }: Scope, ids: string[]): Promise<string[]> {
  const found = await db
    .select({ id: links.documentId })
    .from(links)
    .crossJoin(documents)
    .where(
      and(
        isAmong(links.documentId, ids),
        eq(links.kind, 'child'),
        eq(documents.id, links.targetId),
        sql`${documents.visibility} = 'private' and ${documents.hold} is null`,
      ),
    );
  return found.map(({ id }) => id);
}

/** Those whose reading may have learned from a private paper: one of the same issuer. */
async function knownFromPrivate({ db, viewer }: Scope, read: DocumentRow[]): Promise<DocumentRow[]> {
  const issuers = read.flatMap(({ issuer }) => issuer ?? []);
  const isPrivate = sql`+${documents.visibility} = 'private' and ${documents.hold} is null`;
  const known = await db
    .selectDistinct({ issuer: documents.issuer })
    .from(documents)
    .where(and(knownTo(viewer), isNotNull(documents.issuer), isAmong(documents.issuer, issuers), isPrivate));
  return read.filter((paper) => known.some(({ issuer }) => issuer === paper.issuer));
}

/** Forgets what was found on these, and has them read again as shared papers are. The hold goes on until then. */
async function readAsShared(scope: Scope, hold: string, papers: DocumentRow[]): Promise<Statement[]> {
  const { db } = scope;
  const ids = papers.map(({ id }) => id);
  return [
    ...(await readAgainFromPages(scope, papers)),
    db.update(documents).set({ found: {} }).where(isAmong(documents.id, ids)),
    db.delete(history).where(and(isAmong(history.documentId, ids), isNull(history.userId))),
    db
      .update(documents)
      .set({ hold: hold + CLEARED })
      .where(eq(documents.hold, hold)),
  ];
}

/**
 * Ends a hold, and shares its documents. What no rule could judge stays private, with whatever holds it, and so does a
 * file that the household has got meanwhile.
 */
export async function releaseHold(scope: Scope, hold: string, held: DocumentRow[]): Promise<Statement[]> {
  const ids = held.map(({ id }) => id);
  const unjudged = held.filter(({ status, deletedAt }) => status !== 'READY' || deletedAt).map(({ id }) => id);
  const [containers, duplicates] = await Promise.all([
    holdingPrivateFiles(scope, ids),
    duplicatesOf(scope, ids, 'household'),
  ]);
  const hidden = await hiddenWith(scope, [...unjudged, ...containers]);
  const staying = new Set([...hidden.map(({ id }) => id), ...duplicates.map(({ of }) => of)]);
  const shared = held.filter(({ id }) => !staying.has(id));
  const learned = hold.endsWith(CLEARED) ? [] : await knownFromPrivate(scope, shared);
  if (learned.length > 0) return readAsShared(scope, hold, learned);
  return [...reviseDocuments(scope, held, { hold: null }), ...(await changeAll(scope, shared, 'household'))];
}
