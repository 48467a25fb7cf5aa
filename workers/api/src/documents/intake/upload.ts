import { z } from 'zod';
import { type Document, titleSchema } from '#schema/documents.ts';
import { LIMITS } from '#schema/limits.ts';
import { parseInput, type Scope } from '../../http/index.ts';
import { originalKey } from '../file-keys.ts';
import { readAgain } from '../reading/read-again.ts';
import { documentStore } from '../store.ts';
import { bringBack } from '../trash/trash.ts';
import { admit } from './admit.ts';
import { fileTooLarge, storeOriginal } from './store-original.ts';
import { uploadForm } from './upload-form.ts';

/** Room for the form's other fields and its framing. */
const FORM_BYTES = 100_000;

export const passwordSchema = z.string().max(LIMITS.valueLength).optional().describe('Of a locked PDF.');

export const uploadSchema = z.object({
  file: z.string().meta({ format: 'binary' }),
  title: titleSchema.optional(),
  password: passwordSchema,
  received_on: z.iso.date().optional().describe('The day on which the paper arrived.'),
});

/** Returns only when the original is in R2 and its row in D1. */
export async function upload(scope: Scope, request: Request): Promise<{ document: Document; isNew: boolean }> {
  if (Number(request.headers.get('content-length')) > LIMITS.fileBytes + FORM_BYTES) throw fileTooLarge();
  const form = uploadForm(request);
  const original = await storeOriginal(scope.env.FILES, form.file);
  const values = Object.fromEntries(form.values);
  if (!uploadSchema.safeParse(values).success) await scope.env.FILES.delete(originalKey(original.fileId));
  const { file: filename, title, password, received_on: receivedOn } = parseInput(uploadSchema, values);

  const store = documentStore(scope);
  const { id, isNew } = await admit(scope, original, { filename, title, password, receivedOn });
  if (isNew) return { document: await store.get(id), isNew };

  const known = await bringBack(scope, id);
  if (password && known.status === 'FAILED') await readAgain(scope, known.id, password);
  return { document: await store.get(known.id), isNew };
}
