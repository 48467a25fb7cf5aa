// The documents that have to be hidden or shared together: a mail holds its attachments, and a stack the pages of its
// pieces.
import { and, type SQL, sql } from 'drizzle-orm';
import type { Scope } from '../../platform/http/index.ts';
import { knownTo } from '../access.ts';
import { type DocumentRow, documents } from '../tables.ts';

export type Relative = Pick<DocumentRow, 'id' | 'title' | 'ownerId' | 'visibility' | 'hold' | 'revision'>;

/** The edges of a recursive query, from `reached.id` on. A mail of someone else's is their own copy. */
const children = (userId: string): SQL => sql`select target_id from reached
  join links on document_id = reached.id and kind = 'child' join documents on documents.id = target_id
  where owner_id = ${userId}`;
const containers = (userId: string): SQL => sql`select document_id from reached
  join links on target_id = reached.id and kind = 'child' join documents on documents.id = document_id
  where owner_id = ${userId}`;
const replies = (userId: string): SQL => sql`select document_id from reached
  join links on target_id = reached.id and kind = 'answer' join documents on documents.id = document_id
  where owner_id = ${userId}`;
const PIECES = sql`select document_id from reached join links on target_id = reached.id and kind = 'source'`;
const SOURCES = sql`select target_id from reached join links on document_id = reached.id and kind = 'source'`;

function reachedFrom({ db, viewer }: Scope, ids: string[], edges: SQL[]): Promise<Relative[]> {
  const reached = sql`with recursive reached(id) as (
    select value from json_each(${JSON.stringify(ids)}) union ${sql.join(edges, sql` union `)}) select id from reached`;
  const { id, title, ownerId, visibility, hold, revision } = documents;
  return db
    .select({ id, title, ownerId, visibility, hold, revision })
    .from(documents)
    .where(and(sql`${documents.id} in (${reached})`, knownTo(viewer)));
}

/** The documents, what is inside them, the viewer's replies to them, and whatever holds any of that. */
export async function hiddenWith(scope: Scope, ids: string[]): Promise<Relative[]> {
  const { userId } = scope.viewer;
  const inside = await reachedFrom(scope, ids, [children(userId), replies(userId), PIECES]);
  return reachedFrom(
    scope,
    inside.map(({ id }) => id),
    [containers(userId), SOURCES],
  );
}

/** The documents, and all that can be read by opening them. */
export const heldBy = (scope: Scope, ids: string[]): Promise<Relative[]> =>
  reachedFrom(scope, ids, [children(scope.viewer.userId), PIECES]);

/** The documents and what was found inside them. What holds them may hold more, and stays private. */
export const sharedWith = (scope: Scope, ids: string[]): Promise<Relative[]> =>
  reachedFrom(scope, ids, [children(scope.viewer.userId)]);
