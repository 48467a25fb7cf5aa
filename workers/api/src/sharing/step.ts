import { and, eq, sql } from 'drizzle-orm';
import { type DocumentRow, documents, type Step } from '../documents/index.ts';
import type { Statement } from '../platform/storage/index.ts';
import { sharedPapers } from './tables.ts';

/** The file of a mail or ZIP goes on holding what was deleted from it. */
const dropHolders = ({ parentId }: DocumentRow): Statement[] => {
  if (!parentId) return [];
  const holders = sql`with recursive holders(id) as (select ${parentId} union select parent_id
    from holders cross join ${documents} where documents.id = holders.id and parent_id is not null) select id from holders`;
  return [sql`delete from ${sharedPapers} where document_id in (${holders})`];
};

export const sharingStep: Step = {
  /** A paper that turns private leaves its links for good, so that giving it back to the household opens none. */
  relisted({ db }, document) {
    const isIt = eq(sharedPapers.documentId, document.id);
    return [
      document.visibility === 'private'
        ? db.delete(sharedPapers).where(and(isIt, eq(sharedPapers.isPrivate, false)))
        : db.update(sharedPapers).set({ isPrivate: false }).where(isIt),
      ...(document.deletedAt ? dropHolders(document) : []),
    ];
  },
  purge: ({ db }, document) => [
    db.delete(sharedPapers).where(eq(sharedPapers.documentId, document.id)),
    ...dropHolders(document),
  ],
};
