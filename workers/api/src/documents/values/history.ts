import { count, desc, eq, sql } from 'drizzle-orm';
import type { HistoryEntry } from '#schema/documents/documents.ts';
import type { List, Paging } from '#schema/platform/lists.ts';
import { users } from '../../accounts/index.ts';
import { cursorOf, listAt, type Scope } from '../../platform/http/index.ts';
import { insertRows, now, type Statement } from '../../platform/storage/index.ts';
import { documentStore } from '../store.ts';
import { history } from '../tables.ts';

export type HistoryEdit = Pick<HistoryEntry, 'field' | 'from' | 'to'>;

/** A `userId` of null is the system. */
export const recordHistory = (documentId: string, userId: string | null, edits: HistoryEdit[]): Statement[] =>
  insertRows(
    history,
    edits.map(({ field, from, to }) => ({ documentId, at: now(), userId, field, from, to })),
  );

/** Newest first. */
export async function listHistory(scope: Scope, documentId: string, paging: Paging): Promise<List<HistoryEntry>> {
  const { db } = scope;
  const its = eq(history.documentId, (await documentStore(scope).row(documentId)).id);
  const [rows, [counted]] = await db.batch([
    db
      .select({
        at: history.at,
        userId: history.userId,
        name: sql<string | null>`coalesce(${users.name}, ${history.userName})`,
        field: history.field,
        from: history.from,
        to: history.to,
        rule: history.rule,
      })
      .from(history)
      .leftJoin(users, eq(users.id, history.userId))
      .where(its)
      .orderBy(desc(history.id))
      .limit(paging.limit)
      .offset(cursorOf(paging) ?? 0),
    db.select({ total: count() }).from(history).where(its),
  ]);
  const items = rows.map(({ userId, name, ...edit }): HistoryEntry => ({
    ...edit,
    actor: { kind: (userId ?? name) ? 'user' : 'system', id: userId, name: name ?? 'Zettelwirtschaft' },
  }));
  return listAt(items, counted?.total ?? 0, paging);
}
