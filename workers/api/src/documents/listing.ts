// The cheapest way to the documents that pass a filter. Without statistics, SQLite would always walk the whole household.
import { and, type SQL, sql } from 'drizzle-orm';
import { isDocumentType } from '#schema/documents/vocabulary.ts';
import type { Viewer } from '../platform/http/index.ts';
import { listedFor } from './access.ts';
import { countListed, unusualOf } from './counts.ts';
import { type DocumentFilter, keysOf, matching } from './filter.ts';
import { documents } from './tables.ts';

function narrowestIndex(filter: DocumentFilter): SQL | undefined {
  if (filter.filing_number) return sql`indexed by documents_by_filing_number`;
  if (filter.field) return sql`indexed by documents_with_own_values`;
  if (filter.type && !isDocumentType(filter.type)) return sql`indexed by documents_by_own_type`;
  if (filter.person) return sql`indexed by documents_by_person`;
  return filter.issuer || filter.issuers ? sql`indexed by documents_by_issuer` : undefined;
}

/** For `from`, with a `where` that more conditions may follow. */
export function listedAmong(viewer: Viewer, filter: DocumentFilter): SQL {
  const wanted = and(listedFor(viewer), matching(filter));
  // A former member sees only private documents.
  if (viewer.role === 'former' || (filter.status && filter.status !== 'READY'))
    return sql`${unusualOf(viewer)} and ${wanted}`;
  return sql`${documents} ${narrowestIndex(filter)} where ${wanted}`;
}

export function countOf(viewer: Viewer, filter: DocumentFilter): SQL<number> {
  const holdsAllOrdinary =
    !filter.issuers && keysOf(filter).every((key) => key === 'status' && filter.status === 'READY');
  return holdsAllOrdinary
    ? countListed(viewer, matching(filter))
    : sql`(select count(*) from ${listedAmong(viewer, filter)})`;
}
