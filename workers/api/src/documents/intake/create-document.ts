import { and, eq, notExists } from 'drizzle-orm';
import type { Scope } from '../../platform/http/index.ts';
import { commit, guard, newId, now, seal, StaleError, type Statement } from '../../platform/storage/index.ts';
import { knownTo } from '../access.ts';
import { insertDocument } from '../counts.ts';
import { originalKey, storedObject } from '../file-keys.ts';
import { scheduleOpening } from '../reading/schedule.ts';
import { documentStore, noSuchDocument } from '../store.ts';
import { type DocumentRow, documents, files, parts } from '../tables.ts';
import { applyEdit } from '../values/apply-edit.ts';
import type { EnteredValues } from '../values/parse-values.ts';
import { heldIfWanted } from '../visibility/hold.ts';
import { cleanFilename, stemOf } from './names.ts';
import type { StoredOriginal } from './store-original.ts';
import { verifyOriginal } from './verify-original.ts';

export interface NewDocument {
  filename: string | undefined;
  title?: string;
  password?: string;
  receivedOn?: string;
  /** Fields that count as entered by the user. */
  values?: EnteredValues;
  visibility?: DocumentRow['visibility'];
  /** It is post, which its sender's rules may want to keep private. */
  mayBeHeld?: boolean;
  isSample?: boolean;
  isOwnLetter?: boolean;
  /** The mail or archive that it was found in. */
  parent?: DocumentRow;
  /** More statements for the batch that makes the document. If one of their guards fails, so does this. */
  alongside?: (id: string) => Statement[];
}

export interface AddedDocument {
  id: string;
  isNew: boolean;
}

/**
 * The document that has these bytes. A damaged original is repaired with this copy, which its sender may throw away.
 */
async function duplicateOf(scope: Scope, copy: StoredOriginal): Promise<string> {
  const bucket = scope.env.FILES;
  const known = await documentStore(scope).find(eq(documents.sha256, copy.sha256));
  if (!known) throw noSuchDocument();
  if (known.fileId && (await verifyOriginal(bucket, { ...copy, fileId: known.fileId }))) {
    const { body } = await storedObject(bucket, originalKey(copy.fileId));
    await bucket.put(originalKey(known.fileId), body, { sha256: copy.sha256 });
  }
  return known.id;
}

/** Makes a document of a stored original and schedules its reading, unless the viewer knows these bytes already. */
export async function createDocument(
  scope: Scope,
  original: StoredOriginal,
  given: NewDocument,
): Promise<AddedDocument> {
  const { env, db, viewer } = scope;
  const { fileId, sha256, size } = original;
  const { parent, password, receivedOn = parent?.entered.received_on?.value } = given;
  const values = { ...(receivedOn && { received_on: receivedOn }), ...given.values };
  const id = newId();
  const filename = cleanFilename(given.filename);
  try {
    await commit(db, [
      guard(
        'duplicate',
        notExists(
          db
            .select({ id: documents.id })
            .from(documents)
            .where(and(eq(documents.sha256, sha256), knownTo(viewer))),
        ),
      ),
      db.insert(files).values({
        id: fileId,
        householdId: viewer.householdId,
        sealedPassword: password && (await seal(env, password)),
      }),
      ...insertDocument(scope, {
        id,
        ownerId: viewer.userId,
        ...(given.mayBeHeld && given.visibility !== 'private'
          ? heldIfWanted(scope, id)
          : { visibility: given.visibility ?? parent?.visibility, hold: parent?.hold }),
        createdAt: now(),
        isSample: given.isSample ?? parent?.isSample,
        isOwnLetter: given.isOwnLetter,
        parentId: parent?.id,
        settledOn: parent?.settledOn,
        depth: parent ? parent.depth + 1 : 0,
        fileId,
        filename,
        sha256,
        size,
        status: 'QUEUED',
        title: given.title ?? stemOf(filename),
        entered: applyEdit({}, {}, { values }).entered,
        isTitleEntered: given.title !== undefined,
      }),
      db.insert(parts).values({ documentId: id, position: 0, fileId, firstPage: 1 }),
      ...scheduleOpening(scope, id, 1),
      ...(given.alongside?.(id) ?? []),
    ]);
    return { id, isNew: true };
  } catch (error) {
    // After any other error the batch may have been stored all the same, so the original has to stay.
    if (!(error instanceof StaleError)) throw error;
    try {
      if (error.guard !== 'duplicate') throw error;
      return { id: await duplicateOf(scope, original), isNew: false };
    } finally {
      await env.FILES.delete(originalKey(fileId));
    }
  }
}
