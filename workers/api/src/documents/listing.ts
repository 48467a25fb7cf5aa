// The cheapest way to the documents that pass a filter. Without statistics, SQLite would always walk the whole household.
import { and, type SQL, sql } from 'drizzle-orm';
import type { Filter } from '#schema/search.ts';
import type { Viewer } from '../http/index.ts';
import { listedFor } from './access.ts';
import { countListed, unusualOf } from './counts.ts';
import { keysOf, matching } from './filter.ts';
import { documents } from './tables.ts';

const NARROW_INDEXES = { filing_number: 'documents_by_filing_number', issuer: 'documents_by_issuer' };

/** For `from`, with a `where` that more conditions may follow. */
export function listedAmong(viewer: Viewer, filter: Filter): SQL {
  const wanted = and(listedFor(viewer), matching(filter));
  if (filter.status && filter.status !== 'READY') return sql`${unusualOf(viewer)} and ${wanted}`;
  const [, index] = Object.entries(NARROW_INDEXES).find(([key]) => keysOf(filter).some((set) => set === key)) ?? [];
  return sql`${documents} ${index ? sql.raw(`indexed by ${index}`) : undefined} where ${wanted}`;
}

export function countOf(viewer: Viewer, filter: Filter): SQL<number> {
  const holdsAllOrdinary = keysOf(filter).every((key) => key === 'status' && filter.status === 'READY');
  return holdsAllOrdinary
    ? countListed(viewer, matching(filter))
    : sql`(select count(*) from ${listedAmong(viewer, filter)})`;
}
