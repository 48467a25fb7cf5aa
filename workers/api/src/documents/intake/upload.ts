import { z } from 'zod';
import { type Document, titleSchema } from '#schema/documents/documents.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { ApiError, parseInput, type Scope } from '../../platform/http/index.ts';
import { restorePurgedPages } from '../assembly/restore-purged-pages.ts';
import { originalKey } from '../file-keys.ts';
import { readAgain } from '../reading/read-again.ts';
import { documentStore } from '../store.ts';
import { restoreFromTrash } from '../trash/trash.ts';
import { setVisibility } from '../visibility/set-visibility.ts';
import { type AddedDocument, createDocument, type NewDocument } from './create-document.ts';
import { fileTooLarge, type StoredOriginal, storeOriginal } from './store-original.ts';
import { type UploadForm, uploadForm } from './upload-form.ts';

/** Room for the form's other fields and its framing. */
const FORM_BYTES = 100_000;

export const passwordSchema = z.string().max(LIMITS.valueLength).optional().describe('Of a locked PDF.');

export const uploadSchema = z.object({
  file: z.string().meta({ format: 'binary' }),
  title: titleSchema.optional(),
  password: passwordSchema,
  received_on: z.iso.date().optional().describe('The day on which the paper arrived.'),
  visibility: z.enum(['household', 'private']).optional().describe('`private`: only the uploader sees it.'),
});

/** Stores the file of a form, and then checks the form's values, which may follow it. If they are refused, it goes again. */
export async function receiveFile<Values>(
  { env }: Scope,
  request: Request,
  fileField: string,
  valuesOf: (form: UploadForm) => Values | Promise<Values>,
): Promise<{ original: StoredOriginal; values: Values }> {
  if (Number(request.headers.get('content-length')) > LIMITS.fileBytes + FORM_BYTES) throw fileTooLarge();
  const form = uploadForm(request, fileField);
  const original = await storeOriginal(env.FILES, form.file);
  try {
    return { original, values: await valuesOf(form) };
  } catch (error) {
    await env.FILES.delete(originalKey(original.fileId));
    throw error;
  }
}

/** Makes a known document private. Another member's stays shared, which is no error: the reply shows the visibility. */
async function hideIfOwn(scope: Scope, id: string): Promise<void> {
  try {
    await setVisibility(scope, [id], 'private');
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** Adds a file that a user sends. If its bytes are known, it brings that document back instead. */
export async function ingest(scope: Scope, original: StoredOriginal, given: NewDocument): Promise<AddedDocument> {
  const added = await createDocument(scope, original, { ...given, mayBeHeld: true });
  if (added.isNew) return added;
  const known = await restoreFromTrash(scope, (await restorePurgedPages(scope, added.id)) ?? added.id);
  if (given.visibility === 'private' && (known.visibility !== 'private' || known.hold))
    await hideIfOwn(scope, known.id);
  if (given.password && known.status === 'FAILED') await readAgain(scope, known.id, given.password);
  return { id: known.id, isNew: false };
}

/** Takes an upload, and returns only when the original is in R2 and its row in D1. */
export async function upload(scope: Scope, request: Request): Promise<{ document: Document; isNew: boolean }> {
  const { original, values: given } = await receiveFile(scope, request, 'file', (form) =>
    parseInput(uploadSchema, Object.fromEntries(form.values)),
  );
  const { file: filename, received_on: receivedOn, ...values } = given;
  const { id, isNew } = await ingest(scope, original, { filename, receivedOn, ...values });
  return { document: await documentStore(scope).get(id), isNew };
}
