// Counting without reading the archive: all documents, which is stored, less the few that are out of the ordinary.
import { type SQL, sql } from 'drizzle-orm';
import type { SQLiteInsertValue } from 'drizzle-orm/sqlite-core';
import type { Counters } from '#schema/documents/documents.ts';
import type { Scope, Viewer } from '../platform/http/index.ts';
import { isAmong, type Statement } from '../platform/storage/index.ts';
import { listedFor } from './access.ts';
import { documents, documentTotals, IS_UNUSUAL } from './tables.ts';

/** The number of a household's documents. It is counted where none is stored, which is until they first change. */
const totalOf = ({ householdId }: Viewer): SQL => sql`coalesce(
  (select total from ${documentTotals} where household_id = ${householdId}),
  (select count(*) from ${documents} where household_id = ${householdId}))`;

const changeTotal = ({ viewer }: Scope, by: SQL): Statement =>
  sql`insert or replace into ${documentTotals} (household_id, total) values (${viewer.householdId}, ${totalOf(viewer)} + ${by})`;

/** The only way in which a document's row may be made. */
export const insertDocument = (
  scope: Scope,
  row: Omit<SQLiteInsertValue<typeof documents>, 'householdId'>,
): Statement[] => [
  changeTotal(scope, sql`1`),
  scope.db.insert(documents).values({ ...row, householdId: scope.viewer.householdId }),
];

/** The only way in which rows may be deleted. */
export const deleteDocuments = (scope: Scope, ids: string[]): Statement[] => [
  changeTotal(scope, sql`(select -count(*) from ${documents} where ${isAmong(documents.id, ids)})`),
  scope.db.delete(documents).where(isAmong(documents.id, ids)),
];

/** For `from`, with a `where` that more conditions may follow: the documents that are not simply read, shared and listed. */
export const unusualOf = ({ householdId }: Viewer): SQL =>
  sql`${documents} indexed by documents_unusual where ${documents.householdId} = ${householdId} and (${IS_UNUSUAL})`;

/** How many documents the viewer's lists hold, of those that meet a condition which every ordinary one meets. */
export function countListed(viewer: Viewer, condition: SQL = sql`1`): SQL<number> {
  const isCounted = sql`(${listedFor(viewer)} and ${condition})`;
  // A former member sees no ordinary document.
  return viewer.role === 'former'
    ? sql`(select count(*) from ${unusualOf(viewer)} and ${isCounted})`
    : sql`${totalOf(viewer)} - (select count(*) from ${unusualOf(viewer)} and not ${isCounted})`;
}

type ArchiveCounters = Pick<Counters, 'documents' | 'reading' | 'failed' | 'samples'>;

export const archiveCounters = ({ db, viewer }: Scope): Promise<ArchiveCounters> =>
  db.get(sql`
    select ${countListed(viewer)} as documents,
      count(*) filter (where status in ('QUEUED', 'READING') or (visibility = 'private' and status = 'READY' and hold is not null)) as reading,
      count(*) filter (where status = 'FAILED') as failed,
      count(*) filter (where is_sample) as samples
    from ${unusualOf(viewer)} and ${listedFor(viewer)}`);
