// Papers that an earlier release stored, or that came in without being read, get their marks here.
import { and, eq, gt, sql } from 'drizzle-orm';
import { documents, fieldsOf, knownTo, storedPages } from '../documents/index.ts';
import type { Env } from '../env.ts';
import { databaseOf, scopeOf } from '../http/index.ts';
import { type JobKinds, scheduleIfLast } from '../jobs/index.ts';
import { commit, guard, insertRows, isAmong, type Statement } from '../storage/index.ts';
import { noteWhetherOpen } from './bills/candidates.ts';
import { readMarks, storeMarks } from './marks.ts';
import { caseMarks, caseSweep, SWEEP, sweptUpTo } from './tables.ts';

const PER_SWEEP = 300;

/** A paper may be an open bill while it waits for its marks, or if its file cannot be read and it passes no step. */
function addBlankMarks(ids: string[]): Statement {
  return sql`insert or ignore into ${caseMarks} (document_id, household_id, opening)
    select id, household_id, '' from ${documents} where ${isAmong(documents.id, ids)}`;
}

/** For the cron: looks at each document once, and hands those without marks to a job. */
export async function markOlderPapers(env: Env): Promise<void> {
  const db = databaseOf(env);
  const { seq, id, householdId, ownerId: userId, status } = documents;
  const rows = await db
    .select({ seq, id, householdId, userId, status, marked: caseMarks.documentId })
    .from(documents)
    .leftJoin(caseMarks, eq(caseMarks.documentId, id))
    .where(gt(seq, sweptUpTo))
    .orderBy(seq)
    .limit(PER_SWEEP);
  const lastSeq = rows.at(-1)?.seq;
  if (lastSeq === undefined) return;
  const ids = rows.map((row) => row.id);
  const orders = rows
    .filter((row) => row.status === 'READY' && !row.marked)
    .map((row) =>
      scheduleIfLast(scopeOf(env, { userId: row.userId, householdId: row.householdId, role: 'member' }), {
        kind: 'mark',
        lane: 'quick',
        subject: row.id,
      }),
    );
  await commit(db, [
    ...orders,
    addBlankMarks(ids),
    noteWhetherOpen({ db }, sql`${isAmong(caseMarks.documentId, ids)} and may_be_open = 1`),
    ...insertRows(caseSweep, [{ id: SWEEP, lastSeq }], 'replace'),
  ]);
}

export const caseJobs: JobKinds = {
  mark: {
    async run(scope, { subject }) {
      const its = eq(documents.id, subject);
      const stored = await scope.db
        .select()
        .from(documents)
        .where(and(its, knownTo(scope.viewer)))
        .get();
      if (!stored) return [];
      const pages = (await storedPages(scope, subject)).map((page) => ({ ...page, words: [] }));
      return [
        guard('revision', sql`exists (select 1 from ${documents} where ${its} and revision = ${stored.revision})`),
        ...storeMarks(scope, stored, readMarks(pages, fieldsOf(stored))),
      ];
    },
  },
};
