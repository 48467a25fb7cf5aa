// Purges the pages of an imported stack that none of its pieces has. An export holds the whole file of a stack of which
// a piece was deleted for good, and those pages must not come back.
import { and, eq, inArray, or } from 'drizzle-orm';
import { documents, parts, purgeWithSources, type Steps, storedPages } from '../../../documents/index.ts';
import { papersIn } from '../../../library/filing/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { type JobKinds, schedule, scheduleRetry } from '../../../platform/jobs/index.ts';
import type { Statement } from '../../../platform/storage/index.ts';
import { importMarks } from '../../tables.ts';

/** A migration schedules it too, for the stacks of which release 0.3.0 kept everything. */
const orderFor = (subject: string) => ({ kind: 'purge_lost_pages', lane: 'quick' as const, subject });

export const schedulePurgeOfLostPages = (scope: Scope, sourceIds: string[]): Statement[] =>
  [...new Set(sourceIds)].flatMap((id) => schedule(scope, orderFor(id)));

/** Pages are not lost while a piece is still to come, nor on a paper that was here before the import. */
async function mayLackPieces({ db }: Scope, id: string): Promise<boolean> {
  const itsFiles = db.select({ id: parts.fileId }).from(parts).where(eq(parts.documentId, id));
  const family = db.select({ id: parts.documentId }).from(parts).where(inArray(parts.fileId, itsFiles));
  const isTelling = or(eq(importMarks.kind, 'awaited'), eq(importMarks.kind, 'merged'));
  return (await db.$count(importMarks, and(inArray(importMarks.documentId, family), isTelling))) > 0;
}

export const lostPageJobs = (steps: Steps): JobKinds => ({
  purge_lost_pages: {
    async run(scope, { subject }) {
      if (await mayLackPieces(scope, subject)) return [];
      const source = await scope.db.select().from(documents).where(eq(documents.id, subject)).get();
      if (!source?.isReplaced || source.deletedAt) return [];
      const isBeingRead = source.status === 'QUEUED' || source.status === 'READING';
      if (isBeingRead) return [scheduleRetry(scope, orderFor(subject))];
      // No piece ever had the separator sheets.
      const pages = await storedPages(scope, subject);
      const inPapers = new Set(papersIn(pages).flat());
      const sheets = pages.filter(({ number }) => !inPapers.has(number));
      const spared = sheets.map(({ file, filePage }) => ({ fileId: file.id, page: filePage }));
      return purgeWithSources(scope, steps, source, spared);
    },
  },
});
