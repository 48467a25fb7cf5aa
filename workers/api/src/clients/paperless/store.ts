import { and, eq, getTableColumns, inArray, type SQL, sql } from 'drizzle-orm';
import { type DocumentRow, documents, files, openTo, storedPages, textOfPage } from '../../documents/index.ts';
import { notFound, type Scope } from '../../platform/http/index.ts';
import { conditionFor, CREATED, MODIFIED, type Query } from './filters.ts';
import { orderFor } from './ordering.ts';
import type { Page } from './paging.ts';

/** Of the first page's text in a list, with and without `truncate_content`. */
const LISTED_CHARACTERS = { truncated: 550, otherwise: 5000 };

export interface Paper extends DocumentRow {
  created: string;
  modified: string;
  mimeType: string | null;
  isLocked: boolean | null;
  content: string;
}

const select = ({ db }: Scope, content: SQL<string>, condition: SQL | undefined) =>
  db
    .select({
      ...getTableColumns(documents),
      created: CREATED.as('created'),
      modified: MODIFIED.as('modified'),
      mimeType: files.mimeType,
      isLocked: files.hasUnlockedCopy,
      content: content.as('content'),
    })
    .from(documents)
    .leftJoin(files, eq(files.id, documents.fileId))
    .where(condition);

/** Without its text. Throws NOT_FOUND. */
export async function paperWith(scope: Scope, id: string | undefined): Promise<Paper> {
  const paper = await select(scope, sql`''`, and(eq(documents.seq, Number(id)), openTo(scope.viewer))).get();
  if (!paper) throw notFound({ de: 'Dieses Dokument', en: 'This document' });
  return paper;
}

export const withText = async (scope: Scope, paper: Paper): Promise<Paper> => ({
  ...paper,
  content: (await storedPages(scope, paper.id)).map(({ text }) => text).join('\n\n'),
});

/** With `fields=id`, only their `seq`. */
export async function listPapers(
  scope: Scope,
  query: Query,
  { limit, offset }: Page,
): Promise<{ count: number; papers: (Paper | Pick<Paper, 'seq'>)[] }> {
  const { db } = scope;
  const condition = await conditionFor(scope, query);
  const order = await orderFor(scope, query);
  const page = db
    .select({ seq: documents.seq })
    .from(documents)
    .where(condition)
    .orderBy(...order)
    .limit(limit)
    .offset(offset);
  const length = LISTED_CHARACTERS[/^(true|1)$/i.test(query.truncate_content ?? '') ? 'truncated' : 'otherwise'];
  const opening = sql<string>`coalesce(substr(${textOfPage(sql`${documents.seq}`, sql`1`)}, 1, ${length}), '')`;
  const [count, papers] = await Promise.all([
    db.$count(documents, condition),
    query.fields === 'id' ? page : select(scope, opening, inArray(documents.seq, page)).orderBy(...order),
  ]);
  return { count, papers };
}
