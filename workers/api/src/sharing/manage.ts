// Making, listing and withdrawing links.
import { hashPassword } from 'better-auth/crypto';
import { and, desc, eq, type SQL, sql } from 'drizzle-orm';
import { DAY } from '#schema/language/wall-clock.ts';
import { SHARE_LIMITS } from '#schema/sharing/share-limits.ts';
import type { CreatedShare, NewShare, Share } from '#schema/sharing/shares.ts';
import { hashOf, newSecret, users } from '../accounts/index.ts';
import { documents, hasIdAmong, listedFor } from '../documents/index.ts';
import { mayWrite, notFound, type Scope } from '../platform/http/index.ts';
import { commit, insertRows, newId, now } from '../platform/storage/index.ts';
import { deleteShares, isOpenAt, isShownTo } from './access.ts';
import { shareError } from './errors.ts';
import { sharedPapers, shares } from './tables.ts';

export async function makeShare({ db, viewer }: Scope, wish: NewShare, origin: string): Promise<CreatedShare> {
  const { userId, householdId } = viewer;
  const ids = [...new Set(wish.document_ids)];
  const rows = await db
    .select({ id: documents.id, visibility: documents.visibility })
    .from(documents)
    .where(and(hasIdAmong(ids), listedFor(viewer)));
  if (rows.length < ids.length) throw notFound({ de: 'Eines dieser Dokumente', en: 'One of these documents' });
  const privateIds = new Set(rows.filter(({ visibility }) => visibility === 'private').map(({ id }) => id));
  if (privateIds.size > 0 && !wish.include_private) throw shareError('private_paper');
  const isOwn = and(eq(shares.householdId, householdId), eq(shares.userId, userId), isOpenAt(now()));
  if ((await db.$count(shares, isOwn)) >= SHARE_LIMITS.linksPerUser) throw shareError('too_many_links');

  const [id, code] = [newId(), newSecret()];
  const expiresAt = new Date(Date.now() + wish.days * DAY).toISOString();
  const secrets = { codeHash: await hashOf(code), passwordHash: wish.password && (await hashPassword(wish.password)) };
  await commit(db, [
    db.insert(shares).values({ id, householdId, userId, label: wish.label || null, expiresAt, ...secrets }),
    ...insertRows(
      sharedPapers,
      ids.map((documentId, at) => ({ shareId: id, number: at + 1, documentId, isPrivate: privateIds.has(documentId) })),
    ),
  ]);
  // What follows the # is in no request, and so in no log.
  return { id, expires_at: expiresAt, url: `${origin}/geteilt#code=${code}` };
}

/** The viewer's own links, and for those who may write also the others' that show a paper of the household. */
async function sharesWhere({ db, viewer }: Scope, condition: (shown: SQL) => SQL | undefined): Promise<Share[]> {
  if (!mayWrite(viewer)) return [];
  const shown = sql`${sharedPapers} cross join ${documents} where shared_papers.share_id = shares.id and ${isShownTo(viewer)}`;
  const rows = await db
    .select({
      share: shares,
      maker: users.name,
      papers: sql<number>`(select count(*) from ${shown})`,
      title: sql<string | null>`(select documents.title from ${shown} order by shared_papers.number limit 1)`,
    })
    .from(shares)
    .innerJoin(users, eq(users.id, shares.userId))
    .where(and(eq(shares.householdId, viewer.householdId), isOpenAt(now()), condition(shown)))
    .orderBy(desc(sql`shares.rowid`));
  return rows
    .filter(({ share, papers }) => share.userId === viewer.userId || papers > 0)
    .map(({ share, maker, papers, title }) => ({
      id: share.id,
      label: share.userId === viewer.userId ? share.label : null,
      made_by: share.userId === viewer.userId ? null : maker,
      papers,
      first_title: title,
      has_password: share.passwordHash !== null,
      expires_at: share.expiresAt,
      last_opened_at: share.lastOpenedAt,
    }));
}

export const listShares = (scope: Scope, documentId?: string): Promise<Share[]> =>
  sharesWhere(scope, (shown) =>
    documentId ? sql`exists (select 1 from ${shown} and shared_papers.document_id = ${documentId})` : undefined,
  );

export async function withdrawShare(scope: Scope, id: string): Promise<void> {
  const [share] = await sharesWhere(scope, () => eq(shares.id, id));
  if (!share) throw notFound({ de: 'Dieser Link', en: 'This link' });
  await commit(scope.db, deleteShares(eq(shares.id, id)));
}
