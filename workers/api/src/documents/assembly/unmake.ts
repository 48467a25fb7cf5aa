import { and, eq, inArray } from 'drizzle-orm';
import type { Scope } from '../../http/index.ts';
import { commit, isAmong, untilFresh } from '../../storage/index.ts';
import { knownTo } from '../access.ts';
import { revise } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { documentStore } from '../store.ts';
import { documents, links } from '../tables.ts';
import { purgeStatements } from '../trash/purge.ts';
import { refusal } from './refusals.ts';

/**
 * Undoes a join or split, and gives the ids of its sources. What it made is deleted for good: it has no pages of its own,
 * and brought back from the trash it would stand beside its sources.
 */
export const unmake = (scope: Scope, steps: Steps, id: string): Promise<string[]> =>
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
        .where(and(inArray(documents.id, madeIds), knownTo(viewer))),
      db
        .select()
        .from(documents)
        .where(and(isAmong(documents.id, madeFrom), knownTo(viewer))),
    ]);
    if (made.some((document) => document.isReplaced)) throw refusal('replaced');
    await commit(db, [
      ...(await purgeStatements(scope, steps, made)),
      ...sources.flatMap((document) => revise(scope, document, { isReplaced: false })),
    ]);
    return madeFrom;
  });
