import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type DocumentRow, documents } from '../documents/index.ts';
import { notFound, type Scope } from '../http/index.ts';
import { groupCases } from './group-cases.ts';
import { type LoadPapers, paperLoader } from './load-papers.ts';
import { referenceKey } from './numbers.ts';
import type { CasePaper } from './paper.ts';

/** From a reply to the agency's letter, to the bill, to its reminders, to their mails. */
const MOST_HOPS = 5;

export interface CaseStore {
  /** Takes a query for ids, in a column `id`. Gives the whole cases of those, and perhaps some that share a number. */
  among(ids: SQL): Promise<CasePaper[][]>;
  /** The same for the documents that meet one of the conditions. Each should be on a column with an index. */
  where(...conditions: (SQL | undefined)[]): Promise<CasePaper[][]>;
  one(documentId: string): Promise<CasePaper | undefined>;
  /** Throws NOT_FOUND. */
  of(documentId: string): Promise<{ paper: CasePaper; papers: CasePaper[] }>;
  /** The case of a paper as it is about to be stored. */
  around(paper: CasePaper): Promise<CasePaper[]>;
}

const each = (values: (string | null | undefined)[]): SQL =>
  sql`select value as id from json_each(${JSON.stringify([...new Set(values.filter(Boolean))])})`;

function neighboursOf({ viewer }: Scope, papers: CasePaper[], known: string[]): SQL {
  const ids = each(papers.map(({ id }) => id));
  const ofHousehold = sql`select document_id as id from case_keys where household_id = ${viewer.householdId}`;
  return sql`select id from (
    ${ofHousehold} and key in (${each(papers.map(({ values }) => referenceKey(values.reference)))})
    union ${ofHousehold} and key in (${each(papers.flatMap(({ mentions }) => mentions))}) and is_own = 1
    union select * from (select document_id from case_choices where with_document_id in (${ids})
      union select document_id from links where kind = 'answer' and target_id in (${ids}))
    union select target_id from links
      where kind = 'child' and document_id in (${each(papers.map(({ id, isMail }) => (isMail ? id : null)))})
    union ${each(papers.flatMap(({ mailId, chosen }) => [mailId, chosen]))}
  ) where id not in (${each(known)})`;
}

/** One short query, which spares most new papers the loading of their case. `keys` are those that it has or mentions. */
export async function mayHaveCase(
  { db }: Scope,
  document: DocumentRow,
  keys: (string | undefined)[],
): Promise<boolean> {
  const { id, householdId, parentId } = document;
  if (parentId !== null) return true;
  const found = await db.all(sql`
    select 1 from case_keys where household_id = ${householdId} and key in (${each(keys)}) and document_id <> ${id}
    union all select 1 from case_choices where document_id = ${id} or with_document_id = ${id}
    union all select 1 from links where document_id = ${id}
    limit 1`);
  return found.length > 0;
}

export function caseStore(scope: Scope): CaseStore {
  let loader: Promise<LoadPapers> | undefined;
  const load: LoadPapers = async (ids) => (await (loader ??= paperLoader(scope)))(ids);

  // The loader drops what the viewer may not see. Asked for here, it would lead SQLite through the whole archive.
  const idsWhere = (condition: SQL | undefined): SQL =>
    sql`select id from ${documents} where ${and(eq(documents.householdId, scope.viewer.householdId), condition)}`;

  async function casesOf(seeds: CasePaper[]): Promise<CasePaper[][]> {
    let [all, newest] = [seeds, seeds];
    for (let hop = 0; hop < MOST_HOPS && newest.length > 0; hop++) {
      newest = await load(
        neighboursOf(
          scope,
          newest,
          all.map(({ id }) => id),
        ),
      );
      all = all.concat(newest);
    }
    return groupCases(all);
  }

  const store: CaseStore = {
    among: async (ids) => casesOf(await load(ids)),
    where: (...conditions) => store.among(sql.join(conditions.map(idsWhere), sql` union `)),
    one: async (documentId) => (await load(each([documentId])))[0],
    around: async (paper) => (await casesOf([paper])).find((papers) => papers.includes(paper)) ?? [paper],

    async of(documentId) {
      const paper = await store.one(documentId);
      if (!paper) throw notFound({ de: 'Dieses Dokument', en: 'This document' });
      return { paper, papers: await store.around(paper) };
    },
  };
  return store;
}
