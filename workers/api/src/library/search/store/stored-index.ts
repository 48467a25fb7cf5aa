// The index in D1, as one viewer sees it.
import { and, eq, type SQL, sql } from 'drizzle-orm';
import { countListed, documents, fieldsOf, hasIdAmong, listedFor, privateToOthers } from '../../../documents/index.ts';
import type { Scope, Viewer } from '../../../platform/http/index.ts';
import { MOST_POSTINGS, type PassageIndex, type Postings, type StoredPassage } from '../ranking/passage-index.ts';
import { passages } from '../tables.ts';
import { allOf, anyOf, IS_FILING, kindsPlace, places, termPrefixOf } from './fts-queries.ts';
import { passageText } from './passage-text.ts';
import { lookUpWords } from './vocabulary.ts';

/** Passages are counted up to here; beyond it, all words would only gain alike. */
const MOST_COUNTED = 3000;

function passageCount(viewer: Viewer, within?: SQL): SQL {
  const counted = sql`(select count(*) from (
    select 1 from ${documents} cross join ${passages}
    where ${within ?? listedFor(viewer)} and ${passages.id} between seq * ${places} and (seq + 1) * ${places} - 2
    limit ${MOST_COUNTED}))`;
  // Every document that has been read has a passage.
  const atLeast = countListed(viewer, eq(documents.status, 'READY'));
  return within ? counted : sql`case when ${atLeast} >= ${MOST_COUNTED} then ${MOST_COUNTED} else ${counted} end`;
}

/**
 * A list of passage ids for each expression, and then one that holds the number of passages. What users noted is left
 * out: an answer cites only what a paper says.
 */
async function postingsOf({ db, viewer }: Scope, expressions: string[], within?: SQL): Promise<number[][]> {
  const isWithin = within
    ? sql`rowid / ${places} in (select seq from ${documents} where ${within})`
    : sql`rowid / ${places} not in ${privateToOthers(viewer)}`;
  const rows = await db.all<{ ids: string }>(sql`
    select (
      select json_group_array(id) from (
        select rowid as id from search_index where search_index match expression.value and not ${IS_FILING} and ${isWithin}
        order by rowid desc limit ${MOST_POSTINGS})
      ) as ids
    from json_each(${JSON.stringify(expressions)}) expression
    union all
    select json_array(${passageCount(viewer, within)})`);
  return rows.map(({ ids }) => JSON.parse(ids) as number[]);
}

/** For a select from `documents`. */
const kindsOfDocument: SQL<string> = sql`coalesce((
  select said.text from search_passages said where said.id = documents.seq * ${places} + ${kindsPlace}), '')`;

const COLUMNS = {
  id: passages.id,
  page: passages.page,
  start: passages.start,
  section: passages.section,
  text: passageText,
  document: { id: documents.id, title: documents.title, found: documents.found, entered: documents.entered },
  kinds: kindsOfDocument,
};

async function passagesAmong({ db }: Scope, ids: SQL): Promise<StoredPassage[]> {
  const rows = await db
    .select(COLUMNS)
    .from(passages)
    .innerJoin(documents, eq(documents.seq, sql`${passages.id} / ${places}`))
    .where(sql`${passages.id} in ${ids}`);
  return rows.map(({ document, kinds, ...passage }) => ({
    ...passage,
    document: { id: document.id, title: document.title, fields: fieldsOf(document), kinds },
  }));
}

const SERIES = sql`coalesce(${documents.issuer} || ${documents.type}, ${documents.seq})`;
const MOST_OF_A_SERIES = 4;
/** Postings that are walked to find the series of a word, so that its cost does not grow with the archive. */
const MOST_WALKED = 4000;

const firstVisible = ({ viewer }: Scope, ids: readonly number[], limit: number, isByDate: boolean) => sql`(
  select value from (
    select value, key, day, dense_rank() over (partition by series order by day desc, first) as turn from (
      select wanted.value, wanted.key, ${SERIES} as series, ${isByDate ? documents.date : sql`null`} as day,
        min(wanted.key) over (partition by ${documents.seq}) as first
      from json_each(${JSON.stringify(ids)}) wanted cross join ${documents}
      where ${documents.seq} = wanted.value / ${places} and ${listedFor(viewer)}))
  order by turn > ${MOST_OF_A_SERIES}, day desc, key limit ${limit})`;

async function oneOfEachSeries({ db, viewer }: Scope, expression: string, within?: SQL): Promise<number[]> {
  const rows = await db.all<{ id: number }>(sql`
    select max(posting) as id from (
      select rowid as posting from search_index where search_index match ${expression} and not ${IS_FILING}
      order by rowid desc limit ${MOST_WALKED})
    cross join ${documents} where ${documents.seq} = posting / ${places} and ${within ?? listedFor(viewer)}
    group by ${SERIES} order by count(*), 1 desc limit ${MOST_POSTINGS}`);
  return rows.map(({ id }) => id);
}

const chosenBy = ({ viewer }: Scope, documentIds?: readonly string[]) =>
  and(listedFor(viewer), documentIds && hasIdAmong(documentIds));

/**
 * The viewer's index. Checking that each posting is of a listed document is slow, so by default only other members'
 * private ones are left out, which would show in the scores. `isStrict` checks them all, for when deleted documents
 * crowd the others out.
 */
export function storedIndex(scope: Scope, documentIds?: readonly string[], isStrict = false): PassageIndex {
  const prefix = termPrefixOf(scope.viewer);
  const within = isStrict || documentIds ? chosenBy(scope, documentIds) : undefined;
  return {
    words: (probes) => lookUpWords(scope, probes),
    oneOfEachSeries: (groups) => oneOfEachSeries(scope, allOf(groups.map((terms) => anyOf(prefix, terms))), within),
    passages: (ids, limit, order) => passagesAmong(scope, firstVisible(scope, ids, limit, order === 'newest')),

    async postings(alternatives, conjunctions): Promise<Postings> {
      const expressions = [
        ...alternatives.map((terms) => anyOf(prefix, terms)),
        ...conjunctions.map((groups) => allOf(groups.map((terms) => anyOf(prefix, terms)))),
      ];
      const lists = await postingsOf(scope, expressions, within);
      const [size = 0] = lists.pop() ?? [];
      return { size, lists: lists.slice(0, alternatives.length), together: lists.slice(alternatives.length).flat() };
    },
  };
}

/** For a select from `documents`: how its text begins, or null if it has none. */
export const openingOf: SQL<Pick<StoredPassage, 'page' | 'start' | 'text'> | null> = sql`(
  select json_object('page', page, 'start', start, 'text', substr(${passageText}, 1, 100)) from search_passages
  where search_passages.id = documents.seq * ${places} + 1)`.mapWith(JSON.parse);
