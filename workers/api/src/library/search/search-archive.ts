import { and, type SQL, sql } from 'drizzle-orm';
import type { ArchiveQuery, Hit, Search as Asked } from '#schema/library/search.ts';
import type { List } from '#schema/platform/lists.ts';
import { type DocumentFilter, documents, documentStore, listedFor, matching } from '../../documents/index.ts';
import { ApiError, cursorOf, listAt, type Scope } from '../../platform/http/index.ts';
import { issuerStore } from '../../understanding/fields/index.ts';
import { parseQuery } from './query/parse-query.ts';
import { findSearchTerms } from './query/search-terms.ts';
import { snippetOf } from './ranking/snippet.ts';
import { hitsOf, type IndexSearch, matchingDocuments, matchingPassages } from './store/matching-documents.ts';
import { storedIndex } from './store/stored-index.ts';

/** "#12" asks for the paper that is filed under 12, and for no other with that number in it. */
const FILING_NUMBER = /^\s*#\s?(\d{1,10})\s*$/;

function requireField({ field, field_value: value, field_min: min, field_max: max, sort }: Asked): void {
  if (field || !(value || min || max || sort?.startsWith('field_'))) return;
  throw new ApiError('INVALID_INPUT', {
    de: 'Bitte nennen Sie mit „field“ das Feld, nach dem gefiltert oder sortiert werden soll.',
    en: 'Please name the field to filter or sort by, with "field".',
  });
}

/** What to look for in the index, if anything. It is null for words that cannot find a thing. */
async function parseSearch(
  scope: Scope,
  { q = '', issuer_contains: part, ...given }: Asked,
): Promise<{ filter: DocumentFilter; search?: IndexSearch | null }> {
  requireField(given);
  const issuers = part?.trim() ? (await issuerStore(scope).list(part)).map(({ name }) => name) : undefined;
  const filter = { ...given, issuers };
  const [, number] = FILING_NUMBER.exec(q) ?? [];
  if (number) return { filter: { ...filter, filing_number: number } };
  if (!/[\p{L}\d]/u.test(q)) return { filter };
  const query = parseQuery(q);
  const queryTerms = await findSearchTerms(storedIndex(scope), query, scope.language);
  const isEmpty = queryTerms.length + query.phrases.length + query.excluded.length === 0;
  return { filter, search: isEmpty ? null : { ...query, queryTerms, text: q.trim() } };
}

/** A condition on `documents`: `searchArchive` lists it, on whichever page. */
export async function searchCondition(scope: Scope, asked: Asked): Promise<SQL | undefined> {
  const { filter, search } = await parseSearch(scope, asked);
  if (search === undefined) return and(listedFor(scope.viewer), matching(filter));
  return search ? sql`${documents.seq} in (${hitsOf(scope, search, filter)})` : sql`0`;
}

/** Best first; newest first when there is nothing to look for. */
export async function searchArchive(
  scope: Scope,
  { limit, cursor, offset = 0, sort, ...asked }: ArchiveQuery,
): Promise<List<Hit>> {
  const store = documentStore(scope);
  const paging = { limit, cursor: cursor || String(offset) };
  const { filter, search } = await parseSearch(scope, { ...asked, sort });
  if (search === undefined) return store.list(filter, { limit, cursor, offset, sort });
  if (search === null) return listAt([], 0, paging);

  const matched = await matchingDocuments(scope, search, filter, { limit, offset: cursorOf(paging) ?? 0, sort });
  const [found, passages] = await Promise.all([
    store.byIds(matched.map(({ id }) => id)),
    matchingPassages(
      scope,
      search,
      matched.map(({ seq }) => seq),
    ),
  ]);
  const seqOf = new Map(matched.map(({ id, seq }) => [id, seq]));
  const hits = found.map((document) => {
    const passage = passages.find(({ seq }) => seq === seqOf.get(document.id));
    return { ...document, snippet: passage && snippetOf(passage, search.queryTerms, search.phrases) };
  });
  return listAt(hits, matched[0]?.total ?? 0, paging);
}
