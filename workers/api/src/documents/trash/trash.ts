import { and, eq, lt, sql } from 'drizzle-orm';
import { LIMITS } from '#schema/limits.ts';
import type { Env } from '../../env.ts';
import { databaseOf, type Scope, scopeOf } from '../../http/index.ts';
import { scheduleIfLast } from '../../jobs/index.ts';
import { commit, now, untilFresh } from '../../storage/index.ts';
import { listedFor } from '../access.ts';
import { revise } from '../run-steps.ts';
import { documentStore, noSuchDocument } from '../store.ts';
import { type DocumentRow, documents, parts } from '../tables.ts';

export const moveToTrash = (scope: Scope, id: string): Promise<void> =>
  untilFresh('revision', async () =>
    commit(scope.db, revise(scope, await documentStore(scope).row(id), { deletedAt: now() })),
  );

/** Makes a document show in lists again. One that lives on in a joined or split document gives that one instead. */
export const bringBack = (scope: Scope, id: string): Promise<DocumentRow> =>
  untilFresh('revision', async () => {
    const store = documentStore(scope);
    const document = await store.find(eq(documents.id, id));
    if (!document) throw noSuchDocument();
    const usesItsFile = sql`${documents.id} in (select document_id from ${parts} where file_id = ${document.fileId})`;
    const successor = document.isReplaced && (await store.find(sql`${usesItsFile} and ${listedFor(scope.viewer)}`));
    if (successor) return successor;
    if (document.deletedAt || document.isReplaced)
      await commit(scope.db, revise(scope, document, { deletedAt: null, isReplaced: false }));
    return document;
  });

const trashedBefore = (time: number): string => new Date(time - LIMITS.trashDays * 86_400_000).toISOString();

/** For the cron: schedules the purge of some documents whose time in the trash is over. */
export async function emptyTrash(env: Env, time: number): Promise<void> {
  const db = databaseOf(env);
  const expired = await db
    .select({ id: documents.id, householdId: documents.householdId, userId: documents.ownerId })
    .from(documents)
    .where(and(sql`${documents.deletedAt} is not null`, lt(documents.deletedAt, trashedBefore(time))))
    .limit(50);
  const orders = expired.map(({ id, ...owner }) =>
    scheduleIfLast(scopeOf(env, { ...owner, role: 'member' }), { kind: 'purge', lane: 'quick', subject: id }),
  );
  await commit(db, orders);
}
