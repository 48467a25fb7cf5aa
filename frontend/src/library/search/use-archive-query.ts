import { useEffect, useMemo } from 'react';
import { useLocation } from 'wouter';
import type { Search } from '#schema/library/search.ts';
import { archivePath } from '../../documents/index.ts';
import { useUrlParams } from '../../platform/state/index.ts';

const FILTERS = [
  'type',
  'issuer',
  'issuer_contains',
  'status',
  'review_status',
  'date_from',
  'date_to',
  'amount_min',
  'amount_max',
  'lacks',
  'filing_number',
  'person',
  'field',
] as const satisfies (keyof Search)[];
const KEYS = ['q', ...FILTERS, 'field_value', 'field_min', 'field_max', 'sort'] as const;

/** The words, filters and order; an empty string is one that is not set. */
export type SearchState = Record<(typeof KEYS)[number], string> & { tag: string[] };
export type ChangeQuery = (changes: Partial<SearchState>) => void;

const read = (params: URLSearchParams) =>
  ({
    ...Object.fromEntries(KEYS.map((key) => [key, params.get(key) ?? ''])),
    tag: [...new Set(params.getAll('tag').filter(Boolean))],
  }) as SearchState;

export const NO_QUERY = read(new URLSearchParams());

export const countFilters = (query: SearchState): number =>
  FILTERS.filter((name) => query[name]).length + query.tag.length;

/** A search as URL parameters, always in the same order, so that equal searches give equal strings. */
const toParams = (query: SearchState | Search): URLSearchParams =>
  new URLSearchParams(
    [...KEYS, 'tag' as const].flatMap((key) => [query[key] || []].flat().map((value) => [key, value])),
  );

export const toSearch = (query: SearchState): Search =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value.length > 0));

export function pathOf(query: SearchState | Search): string {
  const params = toParams(query);
  return params.size > 0 ? `/dokumente?${params}` : '/dokumente';
}

/**
 * The archive's search, kept in the address under the API's own names, so that it can be bookmarked and survives a
 * reload.
 */
export function useArchiveQuery(): [SearchState, ChangeQuery] {
  const [, navigate] = useLocation();
  const change: ChangeQuery = (changes) =>
    navigate(pathOf({ ...read(new URLSearchParams(location.search)), ...changes }), { replace: true });
  const params = useUrlParams();
  const query = useMemo(() => read(params), [params]);
  const path = pathOf(query);
  useEffect(() => archivePath.set(path), [path]);
  return [query, change];
}
