// Which documents match a search, in which order, and where.
import { and, type SQL, sql } from 'drizzle-orm';
import type { Filter } from '#schema/search.ts';
import { documents, listedFor, matching } from '../../documents/index.ts';
import type { Scope } from '../../http/index.ts';
import type { Need } from '../query/needs.ts';
import type { Query } from '../query/parse-query.ts';
import { isRequired } from '../query/search-needs.ts';
import { passages } from '../tables.ts';
import type { PagePassage } from '../text/passages.ts';
import { allOf, anyOf, documentsMatching, IS_HEAD, phrase, places, shelfOf } from './match.ts';

export interface Search extends Pick<Query, 'phrases' | 'excluded'> {
  text: string;
  needs: Need[];
}

/** Least weights of a variant: the word in any inflection, and also its synonyms, compounds and completions. */
const AS_TYPED = 0.9;
const CLOSE = 0.65;

const termsOf = ({ variants }: Need, least = 0) =>
  [...variants].filter(([, weight]) => weight >= least).map(([term]) => term);

function expressionsOf(shelf: string, { needs, phrases }: Pick<Search, 'needs' | 'phrases'>, least = 0): string[] {
  return [
    ...needs.filter(isRequired).map((need) => anyOf(shelf, termsOf(need, least))),
    ...phrases.map((terms) => phrase(shelf, terms)),
  ];
}

const holds = (expression: string, only?: SQL) => sql`(+${documents.seq} in ${documentsMatching(expression, only)})`;

/** Points for each word that stands as typed and for each in the title or fields, and for all in one passage. */
function scoreOf(shelf: string, search: Search): SQL {
  const close = expressionsOf(shelf, search, CLOSE);
  const points = [
    ...search.needs.map((need) => sql`2 * ${holds(anyOf(shelf, termsOf(need, AS_TYPED)))}`),
    ...close.map((expression) => sql`3 * ${holds(expression, IS_HEAD)}`),
    ...(close.length > 0 ? [holds(allOf(close))] : []),
  ];
  return points.length > 0 ? sql.join(points, sql` + `) : sql`0`;
}

/** A condition on `documents`: its title and fields meet all the needs. */
export function headMeets({ viewer }: Scope, needs: Need[]): SQL {
  const expression = allOf(expressionsOf(shelfOf(viewer), { needs, phrases: [] }, 0.5));
  return sql`${documents.seq} in ${documentsMatching(expression, IS_HEAD)}`;
}

export interface Matched {
  id: string;
  seq: number;
  total: number;
}

/** Documents that are not read yet, or could not be, have no entries, and are found by their title alone. */
export function matchingDocuments(
  scope: Scope,
  search: Search,
  filter: Filter,
  limit: number,
  offset: number,
): Promise<Matched[]> {
  const shelf = shelfOf(scope.viewer);
  const [first, ...others] = expressionsOf(shelf, search);
  const wanted = and(listedFor(scope.viewer), matching(filter));
  const conditions = [
    ...others.map((expression) => holds(expression)),
    ...search.excluded.map((terms) => sql`not ${holds(phrase(shelf, terms))}`),
  ];
  const source = first
    ? sql`(select distinct rowid / ${places} as number from search_index where search_index match ${first})
        cross join ${documents} on ${documents.seq} = number`
    : documents;
  return scope.db.all<Matched>(sql`
    select id, seq, count(*) over () as total from (
      select id, seq, max(score) as score from (
        select ${documents.id}, ${documents.seq}, ${scoreOf(shelf, search)} as score from ${source}
        where ${and(wanted, ...conditions)}
        union all
        select ${documents.id}, ${documents.seq}, 0 from ${documents}
        where ${wanted} and ${documents.status} <> 'READY' and instr(lower(${documents.title}), lower(${search.text})))
      group by seq)
    order by score desc, seq desc limit ${limit} offset ${offset}`);
}

/** For each of these documents, its first passage with all the words, or else with a close one, or else with any. */
export async function matchingPassages(
  scope: Scope,
  search: Search,
  seqs: number[],
): Promise<(PagePassage & { seq: number })[]> {
  const shelf = shelfOf(scope.viewer);
  const [close, any] = [expressionsOf(shelf, search, CLOSE), expressionsOf(shelf, search)];
  if (any.length === 0 || seqs.length === 0) return [];
  const choices = [...new Set([allOf(close), allOf(any), close.join(' OR '), any.join(' OR ')])];
  return scope.db.all(sql`
    select seq, page, start, section, text from (
      select search_index.rowid / ${places} as seq, search_index.rowid as chosen,
        min(choice.key * ${places} + search_index.rowid % ${places})
      from json_each(${JSON.stringify(choices)}) choice cross join search_index
      where search_index match choice.value and search_index.rowid % ${places} > 0
        and search_index.rowid / ${places} in (select value from json_each(${JSON.stringify(seqs)}))
      group by 1)
    cross join ${passages} on ${passages.id} = chosen`);
}
