import { type SQL, sql } from 'drizzle-orm';
import type { Scope, Viewer } from '../platform/http/index.ts';
import { type DocumentRow, documents } from './tables.ts';

/** Every document that the viewer may know of, also in the trash. The one definition of who sees what. */
export function knownTo({ householdId, userId, role }: Viewer): SQL {
  const isOwn = sql`${documents.ownerId} = ${userId}`;
  const isSeen =
    role === 'former'
      ? sql`${documents.visibility} = 'private' and ${isOwn}`
      : sql`${documents.visibility} = 'household' or ${isOwn}`;
  return sql`(${documents.householdId} = ${householdId} and (${isSeen}))`;
}

/** The `seq` of the other members' private documents, for an index that has no join with `documents` to spare. */
export const privateToOthers = ({ householdId, userId }: Viewer): SQL =>
  sql`(select seq from documents indexed by documents_private_once
    where visibility = 'private' and owner_id <> ${userId} and household_id = ${householdId})`;

/** Those that open by their id. */
export const openTo = (viewer: Viewer): SQL => sql`(${knownTo(viewer)} and ${documents.deletedAt} is null)`;

/** Those in lists, counts, searches and answers. A query of another feature joins `documents` and adds this. */
export const listedFor = (viewer: Viewer): SQL => sql`(${openTo(viewer)} and ${documents.isReplaced} = 0)`;

/** Ends the `hold` of documents that are about to be shared. */
export const CLEARED = ' cleared';

/**
 * The scope in which to work out what is stored on a document. All who see the document see the result, so for a shared
 * one it must not draw on anybody's private papers. It is for reading only: its viewer is nobody in particular.
 */
export const seenByAllOf = (
  scope: Scope,
  { visibility, hold }: Pick<DocumentRow, 'visibility'> & Partial<Pick<DocumentRow, 'hold'>>,
): Scope =>
  visibility === 'private' && !hold?.endsWith(CLEARED) ? scope : { ...scope, viewer: { ...scope.viewer, userId: '' } };
