import { and, eq, ne, notExists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/sqlite-core';
import type { Scope } from '../../platform/http/index.ts';
import { jobs } from '../../platform/jobs/index.ts';
import { commit, guard, isAmong, retryIfStale, type Statement } from '../../platform/storage/index.ts';
import { openTo } from '../access.ts';
import { hasIdAmong } from '../query-parts.ts';
import { RELIST, scheduleRelisting } from '../relist.ts';
import { noSuchDocument, unlessReplaced } from '../store.ts';
import { type DocumentRow, documents } from '../tables.ts';
import { visibilityError } from './errors.ts';
import { heldBy, hiddenWith, type Relative, sharedWith } from './relatives.ts';

type Visibility = DocumentRow['visibility'];
/** Documents by id, each with the revision that a change left it at. */
export type Revisions = Record<string, number>;

const idsOf = (relatives: Relative[]): string[] => relatives.map(({ id }) => id);

async function requireOwn({ db, viewer }: Scope, ids: string[], visibility: Visibility): Promise<void> {
  const rows = await db
    .select({ id: documents.id, title: documents.title, ownerId: documents.ownerId, isReplaced: documents.isReplaced })
    .from(documents)
    .where(and(hasIdAmong(ids), openTo(viewer)));
  if (rows.length < new Set(ids).size) throw noSuchDocument();
  const foreign = rows.map(unlessReplaced).find(({ ownerId }) => ownerId !== viewer.userId);
  if (foreign && visibility === 'private') throw visibilityError('added_by_another', foreign);
}

/** Documents with the same bytes that already have the visibility. The unique indexes allow only one. */
export function duplicatesOf({ db, viewer }: Scope, ids: string[], visibility: Visibility) {
  const duplicate = alias(documents, 'duplicate');
  return db
    .select({ of: sql<string>`${documents.id}`.as('of'), id: duplicate.id, title: duplicate.title })
    .from(documents)
    .innerJoin(duplicate, and(eq(duplicate.sha256, documents.sha256), eq(duplicate.householdId, documents.householdId)))
    .where(
      and(
        hasIdAmong(ids),
        ne(duplicate.id, documents.id),
        eq(duplicate.visibility, visibility),
        visibility === 'private' ? eq(duplicate.ownerId, viewer.userId) : undefined,
      ),
    );
}

/**
 * Those that cannot change now: unpacking hands on the visibility that it found, and another's job would lose its
 * paper.
 */
const busyAmong = ({ db, viewer }: Scope, ids: string[]) =>
  db
    .select({ id: documents.id, title: documents.title })
    .from(jobs)
    .innerJoin(documents, eq(documents.id, jobs.subject))
    .where(
      and(
        isAmong(jobs.subject, ids),
        ne(jobs.kind, RELIST),
        or(eq(jobs.kind, 'unpack'), ne(jobs.userId, viewer.userId)),
      ),
    );

/** Drops the warnings that name a paper which not all of their readers can see. */
function dropRevealingWarnings({ viewer }: Scope): Statement {
  const tells = sql`exists (select 1 from documents other
    where other.id = warning.value ->> 'document_id' and other.visibility = 'private'
      and (documents.visibility = 'household' or documents.owner_id <> other.owner_id))`;
  const warningsThat = sql`json_each(documents.warnings) warning where`;
  return sql`update documents indexed by documents_with_warnings
    set revision = revision + 1, warnings = (select json_group_array(json(warning.value)) from ${warningsThat} not ${tells})
    where household_id = ${viewer.householdId} and warnings <> '[]' and exists (select 1 from ${warningsThat} ${tells})`;
}

/** The documents that change. `named` are the ids that were asked for, `related` those and their relatives. */
async function toChange(
  scope: Scope,
  named: string[],
  related: Relative[],
  visibility: Visibility,
): Promise<Relative[]> {
  const changing = related.filter((one) => one.visibility !== visibility || one.hold !== null);
  const foreign = changing.find(({ ownerId }) => ownerId !== scope.viewer.userId);
  if (foreign) throw visibilityError('made_from_anothers', foreign);
  const duplicates = await duplicatesOf(scope, idsOf(changing), visibility);
  // An attachment that the household has already can stay behind; nothing that should be hidden can.
  const inTheWay = duplicates.find(({ of }) => visibility === 'private' || named.includes(of));
  if (inTheWay) throw visibilityError('already_there', inTheWay);
  return changing.filter(({ id }) => !duplicates.some(({ of }) => of === id));
}

export async function changeAll(scope: Scope, changing: Relative[], visibility: Visibility): Promise<Statement[]> {
  if (changing.length === 0) return [];
  const ids = idsOf(changing);
  const [busy] = await busyAmong(scope, ids);
  if (busy) throw visibilityError('being_read', busy);
  return [
    guard('revision', notExists(busyAmong(scope, ids))),
    guard('revision', notExists(duplicatesOf(scope, ids, visibility))),
    scope.db
      .update(documents)
      .set({ visibility, hold: null, revision: sql`${documents.revision} + 1` })
      .where(isAmong(documents.id, ids)),
    dropRevealingWarnings(scope),
    scheduleRelisting(scope, changing),
  ];
}

/** Changes the documents with their relatives. The batch fails with a stale `revision` if it is no longer right. */
export async function planVisibility(
  scope: Scope,
  ids: string[],
  visibility: Visibility,
): Promise<{ changed: Revisions; statements: Statement[] }> {
  await requireOwn(scope, ids, visibility);
  const related = await (visibility === 'private' ? hiddenWith : sharedWith)(scope, ids);
  const changing = await toChange(scope, ids, related, visibility);
  return {
    changed: Object.fromEntries(changing.map(({ id, revision }) => [id, revision + 1])),
    statements: await changeAll(scope, changing, visibility),
  };
}

/** Shares again just what was hidden. It is refused if that would show anything that was hidden or written since. */
export async function planUnhiding(scope: Scope, hidden: Revisions): Promise<Statement[]> {
  const ids = Object.keys(hidden);
  const held = await heldBy(scope, ids);
  const newer = held.find(({ id, visibility, revision }) => visibility === 'private' && revision !== hidden[id]);
  if (newer) throw visibilityError('changed_since', newer);
  return changeAll(scope, await toChange(scope, ids, held, 'household'), 'household');
}

/** Makes the viewer's documents private, or shares them: all or none. */
export const setVisibility = (scope: Scope, ids: string[], visibility: Visibility): Promise<void> =>
  retryIfStale('revision', async () => commit(scope.db, (await planVisibility(scope, ids, visibility)).statements));
