import { and, desc, eq, getTableColumns, inArray, lt, type SQL, sql } from 'drizzle-orm';
import type { Document } from '#schema/documents/documents.ts';
import type { ArchiveQuery } from '#schema/library/search.ts';
import type { List } from '#schema/platform/lists.ts';
import { ApiError, cursorOf, notFound, type Scope, type Viewer } from '../platform/http/index.ts';
import { knownTo, listedFor } from './access.ts';
import { type DocumentFilter, matching, orderOf } from './filter.ts';
import { countOf, listedAmong } from './listing.ts';
import { type LinkedRow, presentDocument } from './present.ts';
import { hasIdAmong } from './query-parts.ts';
import { type DocumentRow, documents, type links } from './tables.ts';

/**
 * The ids of linked documents. The SQL is written out, because Drizzle leaves the columns of a single table
 * unqualified.
 */
const linked = (kind: typeof links.$inferSelect.kind, { userId }: Viewer): SQL<string[]> =>
  sql`(select json_group_array(id) from (
    select target.id from links join documents target on target.id = links.target_id
    where links.document_id = documents.id and links.kind = ${kind} and target.deleted_at is null
      and (target.visibility = 'household' or target.owner_id = ${userId})
    order by links.position))`.mapWith((ids: string): string[] => JSON.parse(ids));

/** What stands in its place now, through any number of joins and splits. Those in the trash are among them. */
const successors = ({ userId }: Viewer): SQL<string[]> =>
  sql`iif(documents.is_replaced, (select json_group_array(id) from (
    with recursive made(id) as (select documents.id
      union select document_id from made cross join links where target_id = made.id and kind = 'source')
    select successor.id from made cross join documents successor
    where successor.id = made.id and not successor.is_replaced and (successor.visibility = 'household' or successor.owner_id = ${userId})
      and exists (select 1 from parts own cross join parts its where own.document_id = documents.id and its.document_id = successor.id
        and its.file_id = own.file_id and its.last_page >= own.first_page and its.first_page <= coalesce(own.last_page, its.first_page))
    order by successor.seq)), '[]')`.mapWith((ids: string): string[] => JSON.parse(ids));

const knownParent = ({ userId }: Viewer): SQL<string | null> =>
  sql`(select parent.id from documents parent
    where parent.id = documents.parent_id and (parent.visibility = 'household' or parent.owner_id = ${userId}))`;

type ListOrder = Pick<ArchiveQuery, 'limit' | 'cursor' | 'offset' | 'sort'>;

export interface DocumentStore {
  /** The first row that meets the condition, also from the trash. */
  find(condition: SQL): Promise<LinkedRow | undefined>;
  /** Throws NOT_FOUND. */
  row(id: string): Promise<LinkedRow>;
  /** Also refuses one that has been joined or split. */
  editable(id: string): Promise<LinkedRow>;
  get(id: string): Promise<Document>;
  /** The listed ones among these that pass the filter, in the order of `ids`. */
  byIds(ids: string[], filter?: DocumentFilter): Promise<Document[]>;
  /** Newest first, unless sorted. */
  list(filter: DocumentFilter, paging: ListOrder): Promise<List<Document>>;
}

export const noSuchDocument = (): Error => notFound({ de: 'Dieses Dokument', en: 'This document' });

/** The `deletedAt` of a document that waits for its purge: its time is over, or the trash was emptied. */
export const LONG_AGO = new Date(0).toISOString();

const IN_TRASH = {
  de: 'Dieses Dokument liegt im Papierkorb.',
  en: 'This document is in the trash.',
};

const REPLACED = {
  de: 'Dieses Dokument wurde zusammengefügt oder geteilt und lässt sich nicht mehr ändern. Öffnen Sie, was daraus entstanden ist.',
  en: 'This document has been joined or split, and can no longer be changed. Open what was made of it.',
};

export function unlessReplaced<Row extends Pick<DocumentRow, 'isReplaced'>>(row: Row): Row {
  if (row.isReplaced) throw new ApiError('CONFLICT', REPLACED, { reason: 'replaced' });
  return row;
}

export function documentStore({ db, viewer, language }: Scope): DocumentStore {
  const select = (...conditions: (SQL | undefined)[]) =>
    db
      .select({
        ...getTableColumns(documents),
        parentId: knownParent(viewer).as('known_parent_id'),
        children: linked('child', viewer).as('children'),
        madeFrom: linked('source', viewer).as('made_from'),
        replacedBy: successors(viewer).as('replaced_by'),
      })
      .from(documents)
      .where(and(...conditions));

  async function row(id: string): Promise<LinkedRow> {
    const found = await select(eq(documents.id, id), knownTo(viewer)).get();
    // Once the trash is emptied, a document only waits for its purge.
    if (!found || found.deletedAt === LONG_AGO) throw noSuchDocument();
    if (found.deletedAt) throw new ApiError('NOT_FOUND', IN_TRASH, { reason: 'in_trash', document_id: id });
    return found;
  }

  async function byIds(ids: string[], filter: DocumentFilter = {}): Promise<Document[]> {
    const rows = await select(hasIdAmong(ids), listedFor(viewer), matching(filter));
    return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)).map((one) => presentDocument(one, language));
  }

  /** The page is chosen in the index alone, so that no row is read but those that are shown. */
  async function list(filter: DocumentFilter, { sort, offset = 0, ...paging }: ListOrder): Promise<List<Document>> {
    const cursor = cursorOf(paging);
    // Newest first, the cursor is the last row's key, which arrivals do not shift. Sorted, it counts rows.
    const [before, skipped] = cursor === undefined ? [undefined, offset] : sort ? [undefined, cursor] : [cursor, 0];
    const order = sql.join([...(sort ? [orderOf(sort, filter)] : []), desc(documents.seq)], sql`, `);
    const page = sql`(select seq from ${listedAmong(viewer, filter)} and ${before === undefined ? sql`1` : lt(documents.seq, before)}
      order by ${order} limit ${paging.limit + 1} offset ${skipped})`;
    const [rows, [counted]] = await db.batch([
      select(inArray(documents.seq, page)).orderBy(order),
      db.select({ total: countOf(viewer, filter).as('total') }).from(sql`(select 1)`),
    ]);
    const shown = rows.slice(0, paging.limit);
    return {
      items: shown.map((one) => presentDocument(one, language)),
      total: counted?.total ?? 0,
      next_cursor: rows.length > paging.limit ? String(sort ? skipped + paging.limit : shown.at(-1)?.seq) : null,
    };
  }

  return {
    find: (condition) => select(condition, knownTo(viewer)).limit(1).get(),
    row,
    editable: async (id) => unlessReplaced(await row(id)),
    get: async (id) => presentDocument(await row(id), language),
    byIds,
    list,
  };
}
