import { and, eq, inArray } from 'drizzle-orm';
import type { Scope } from '../../http/index.ts';
import { commit, isAmong, now, untilFresh } from '../../storage/index.ts';
import { openTo } from '../access.ts';
import { revise } from '../run-steps.ts';
import { documentStore } from '../store.ts';
import { documents, links } from '../tables.ts';
import { refusal } from './refusals.ts';

/** Undoes a join or split: its sources return, and all that it made goes to the trash. Gives the sources' ids. */
export const unmake = (scope: Scope, id: string): Promise<string[]> =>
  untilFresh('revision', async () => {
    const { db, viewer } = scope;
    const { madeFrom } = await documentStore(scope).row(id);
    if (madeFrom.length === 0) throw refusal('not_made');
    const madeIds = db
      .select({ id: links.documentId })
      .from(links)
      .where(and(eq(links.kind, 'source'), isAmong(links.targetId, madeFrom)));
    const [made, sources] = await db.batch([
      db
        .select()
        .from(documents)
        .where(and(inArray(documents.id, madeIds), openTo(viewer))),
      db
        .select()
        .from(documents)
        .where(and(isAmong(documents.id, madeFrom), openTo(viewer))),
    ]);
    if (made.some((document) => document.isReplaced)) throw refusal('replaced');
    await commit(db, [
      ...made.flatMap((document) => revise(scope, document, { deletedAt: now() })),
      ...sources.flatMap((document) => revise(scope, document, { isReplaced: false })),
    ]);
    return madeFrom;
  });
