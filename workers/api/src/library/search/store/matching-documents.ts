// Which documents match a search, in which order, and where.
import { and, not, type SQL, sql } from 'drizzle-orm';
import type { Sort } from '#schema/library/search.ts';
import { type DocumentFilter, documents, listedFor, matching, orderOf, unusualOf } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import type { ParsedQuery } from '../query/parse-query.ts';
import type { QueryTerm } from '../query/query-terms.ts';
import { isRequired } from '../query/search-terms.ts';
import { passages } from '../tables.ts';
import type { IndexPassage } from '../text/passages.ts';
import {
  allOf,
  anyOf,
  documentsMatching,
  IS_FILING,
  IS_HEAD,
  kindsPlace,
  phrase,
  places,
  termPrefixOf,
} from './fts-queries.ts';
import { passageText } from './passage-text.ts';

export interface IndexSearch extends Pick<ParsedQuery, 'phrases' | 'excluded'> {
  text: string;
  queryTerms: QueryTerm[];
}

/** Least weights of a variant: the word in any inflection, and also its synonyms, compounds and completions. */
const AS_TYPED = 0.9;
const CLOSE = 0.65;

const termsOf = ({ variants }: QueryTerm, least = 0) =>
  [...variants].filter(([, weight]) => weight >= least).map(([term]) => term);

function expressionsOf(
  prefix: string,
  { queryTerms, phrases }: Pick<IndexSearch, 'queryTerms' | 'phrases'>,
  least = 0,
): string[] {
  return [
    ...queryTerms.filter(isRequired).map((queryTerm) => anyOf(prefix, termsOf(queryTerm, least))),
    ...phrases.map((terms) => phrase(prefix, terms)),
  ];
}

/**
 * How many of the newest hits are ranked, since ranking walks the index once for each point. Older ones follow by age.
 */
const MOST_RANKED = 500;
/** Words and phrases that earn points. A hit must hold all the others too. */
const MOST_SCORED = 12;
const IS_RANKED = sql`rowid >= (select min(seq) from (select seq from newest order by seq desc limit ${sql.raw(String(MOST_RANKED))})) * ${places}`;

/** Points for each word that stands as typed and for each in the title, fields or filing, and for all in one passage. */
function scoreOf(prefix: string, search: IndexSearch): SQL {
  const holds = (expression: string, only = IS_RANKED) => sql`(+newest.seq in ${documentsMatching(expression, only)})`;
  const close = expressionsOf(prefix, search, CLOSE).slice(0, MOST_SCORED);
  const points = [
    ...search.queryTerms
      .slice(0, MOST_SCORED)
      .map((queryTerm) => sql`2 * ${holds(anyOf(prefix, termsOf(queryTerm, AS_TYPED)))}`),
    ...close.map((expression) => sql`3 * ${holds(expression, sql`${IS_RANKED} and (${IS_HEAD} or ${IS_FILING})`)}`),
    ...(close.length > 0 ? [holds(allOf(close))] : []),
  ];
  return points.length > 0 ? sql.join(points, sql` + `) : sql`null`;
}

/** A condition on `documents`: each query term is in its title or fields, or says what it is. */
export function headMatches({ viewer }: Scope, queryTerms: QueryTerm[]): SQL | undefined {
  const expressions = expressionsOf(termPrefixOf(viewer), { queryTerms, phrases: [] }, CLOSE);
  return and(...expressions.map((expression) => sql`${documents.seq} in ${documentsMatching(expression, IS_HEAD)}`));
}

export interface MatchedDocument {
  id: string;
  seq: number;
  total: number;
}

/** Selects as `number` the documents that have a passage for each expression. */
function matchingAll([first, ...others]: string[]): SQL {
  if (others.length === 0)
    return sql`select distinct rowid / ${places} as number from search_index where search_index match ${first}`;
  return sql`select search_index.rowid / ${places} as number
    from json_each(${JSON.stringify([first, ...others])}) expression cross join search_index where search_index match expression.value
    group by 1 having count(distinct expression.key) = ${others.length + 1}`;
}

/** Selects the `seq` of every document that matches. */
export function hitsOf({ viewer }: Scope, search: IndexSearch, filter: DocumentFilter): SQL {
  const prefix = termPrefixOf(viewer);
  const expressions = expressionsOf(prefix, search);
  const wanted = and(listedFor(viewer), matching(filter));
  // The index spares reading each hit's row.
  const source =
    expressions.length > 0
      ? sql`(${matchingAll(expressions)}) cross join ${documents} indexed by documents_filtered on ${documents.seq} = number`
      : documents;
  const excluded = search.excluded.map((terms) => phrase(prefix, terms)).join(' OR ');
  const isLeftIn = excluded ? sql`${documents.seq} not in ${documentsMatching(excluded)}` : undefined;
  // Documents that are not read yet, or could not be, have no entries. They are found by their title alone.
  const isFoundUnread = sql`(${documents.status} <> 'READY' and instr(lower(${documents.title}), lower(${search.text})))`;
  return sql`
    select ${documents.seq} from ${source} where ${and(wanted, isLeftIn, not(isFoundUnread))}
    union all
    select ${documents.seq} from ${unusualOf(viewer)} and ${wanted} and ${isFoundUnread}`;
}

export function matchingDocuments(
  scope: Scope,
  search: IndexSearch,
  filter: DocumentFilter,
  { limit, offset, sort }: { limit: number; offset: number; sort?: Sort },
): Promise<MatchedDocument[]> {
  if (sort) {
    return scope.db.all<MatchedDocument>(sql`
      select id, seq, count(*) over () as total from ${documents} where seq in (${hitsOf(scope, search, filter)})
      order by ${orderOf(sort, filter)}, seq desc limit ${limit} offset ${offset}`);
  }
  return scope.db.all<MatchedDocument>(sql`
    with hits as materialized (${hitsOf(scope, search, filter)}),
      newest as materialized (select seq from hits order by seq desc limit ${Math.max(MOST_RANKED, offset + limit)})
    select ${documents.id}, shown.seq, (select count(*) from hits) as total
    from (
      select seq, ${scoreOf(termPrefixOf(scope.viewer), search)} as score from newest
      order by score desc, seq desc limit ${limit} offset ${offset}) shown
    cross join ${documents} on ${documents.seq} = shown.seq
    order by score desc, shown.seq desc`);
}

/** For each of these documents, its first passage with all the words, or else with a close one, or else with any. */
export async function matchingPassages(
  scope: Scope,
  search: IndexSearch,
  seqs: number[],
): Promise<(IndexPassage & { seq: number })[]> {
  const prefix = termPrefixOf(scope.viewer);
  const [close, any] = [expressionsOf(prefix, search, CLOSE), expressionsOf(prefix, search)];
  if (any.length === 0 || seqs.length === 0) return [];
  const choices = [...new Set([allOf(close), allOf(any), close.join(' OR '), any.join(' OR ')])];
  return scope.db.all(sql`
    select seq, page, start, section, ${passageText} as text from (
      select search_index.rowid / ${places} as seq, search_index.rowid as chosen,
        min(choice.key * ${places} + search_index.rowid % ${places})
      from json_each(${JSON.stringify(choices)}) choice cross join search_index
      where search_index match choice.value and search_index.rowid % ${places} not in (0, ${kindsPlace})
        and search_index.rowid between cast(${Math.min(...seqs)} as integer) * ${places} and cast(${Math.max(...seqs) + 1} as integer) * ${places}
        and search_index.rowid / ${places} in (select value from json_each(${JSON.stringify(seqs)}))
      group by 1)
    cross join ${passages} on ${passages.id} = chosen`);
}
