import type { List } from '#schema/lists.ts';
import type { ArchiveQuery, Hit } from '#schema/search.ts';
import { documentStore } from '../documents/index.ts';
import { cursorOf, listAt, type Scope } from '../http/index.ts';
import { parseQuery } from './query/parse-query.ts';
import { searchNeeds } from './query/search-needs.ts';
import { snippetOf } from './ranking/snippet.ts';
import { matchingDocuments, matchingPassages } from './store/matching-documents.ts';
import { storedIndex } from './store/stored-index.ts';

/** Best first; newest first when there is nothing to look for. */
export async function searchArchive(
  scope: Scope,
  { q = '', limit, cursor, ...filter }: ArchiveQuery,
): Promise<List<Hit>> {
  const store = documentStore(scope);
  const paging = { limit, cursor };
  if (!/[\p{L}\d]/u.test(q)) return store.list(filter, paging);

  const query = parseQuery(q);
  const needs = await searchNeeds(storedIndex(scope), query, scope.language);
  if (needs.length + query.phrases.length + query.excluded.length === 0) return listAt([], 0, paging);

  const search = { ...query, needs, text: q.trim() };
  const matched = await matchingDocuments(scope, search, filter, limit, cursorOf(paging) ?? 0);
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
    return { ...document, snippet: passage && snippetOf(passage, needs, query.phrases) };
  });
  return listAt(hits, matched[0]?.total ?? 0, paging);
}
