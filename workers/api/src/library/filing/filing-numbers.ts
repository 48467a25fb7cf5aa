// Only the documents that the viewer knows count: a refusal or a gap would tell of another member's private one.
import { and, desc, eq, isNotNull, ne, notExists } from 'drizzle-orm';
import { type DocumentRow, documents, knownTo } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { guard, type Statement } from '../../platform/storage/index.ts';
import { numberTaken } from './errors.ts';

/**
 * The filing number after the highest. Gaps are not filled, since the paper of a deleted document may still lie in the
 * binder.
 */
export async function nextNumber({ db, viewer }: Scope): Promise<number> {
  const highest = await db
    .select({ number: documents.filingNumber })
    .from(documents)
    .where(and(knownTo(viewer), isNotNull(documents.filingNumber)))
    .orderBy(desc(documents.filingNumber))
    .limit(1)
    .get();
  return (highest?.number ?? 0) + 1;
}

/** The other documents that have a number. */
export const holdersOf = ({ db, viewer }: Scope, { id }: DocumentRow, number: number) =>
  db
    .select({ id: documents.id, title: documents.title, deletedAt: documents.deletedAt })
    .from(documents)
    .where(
      and(knownTo(viewer), eq(documents.filingNumber, number), eq(documents.isReplaced, false), ne(documents.id, id)),
    );

/** Throws if another document has the number, and gives the statement that fails a batch if one gets it meanwhile. */
export async function claimNumber(scope: Scope, document: DocumentRow, number: number): Promise<Statement> {
  const holder = await holdersOf(scope, document, number).get();
  if (holder) throw numberTaken(number, holder);
  return guard('revision', notExists(holdersOf(scope, document, number)));
}
