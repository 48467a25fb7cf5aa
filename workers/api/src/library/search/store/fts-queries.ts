// FTS5 queries. Terms hold only letters, digits, "_" and "§", and are always quoted, so no input is ever syntax.
import { type SQL, sql } from 'drizzle-orm';
import type { Viewer } from '../../../platform/http/index.ts';
import { FILING_PLACE, KINDS_PLACE, PLACES } from '../ranking/passage-index.ts';

/**
 * What every term of a household begins with in the index, so that a query never walks another household's entries.
 * It only spares work: who may see a document is decided by the join with `documents`.
 */
export const termPrefixOf = ({ householdId }: Viewer): string =>
  `${householdId
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .slice(-8)}_`;

export const phrase = (prefix: string, terms: readonly string[]): string =>
  `"${terms.map((term) => prefix + term).join(' ')}"`;

/** No term is empty, so an empty list matches nothing. */
export const anyOf = (prefix: string, terms: readonly string[]): string =>
  `(${(terms.length > 0 ? terms : ['']).map((term) => phrase(prefix, [term])).join(' OR ')})`;

export const allOf = (expressions: readonly string[]): string => expressions.join(' AND ');

export const places = sql.raw(String(PLACES));

/** The `seq` of every document with a passage that matches; `only` may narrow the passages by their `rowid`. */
export const documentsMatching = (expression: string, only: SQL = sql`1`): SQL =>
  sql`(select rowid / ${places} from search_index where search_index match ${expression} and ${only})`;

export const kindsPlace = sql.raw(String(KINDS_PLACE));

/** Title and fields, or what the paper is. */
export const IS_HEAD = sql`rowid % ${places} in (0, ${kindsPlace})`;
export const IS_FILING = sql`rowid % ${places} = ${sql.raw(String(FILING_PLACE))}`;
