import { eq } from 'drizzle-orm';
import { ApiError, attachment, type Scope } from '../platform/http/index.ts';
import { originalKey, storedObject } from './file-keys.ts';
import { stemOf } from './intake/names.ts';
import { composePdf } from './pages/compose-pdf.ts';
import { documentStore } from './store.ts';
import { type DocumentRow, files } from './tables.ts';

const PARTLY_PURGED = {
  de: 'Ein Teil dieses Stapels wurde endgültig gelöscht. Bitte laden Sie die übrigen Teile einzeln herunter.',
  en: 'A piece of this stack was deleted for good. Please download the other pieces one by one.',
};

export async function downloadable(scope: Scope, id: string): Promise<DocumentRow> {
  const document = await documentStore(scope).row(id);
  if (document.isPartlyPurged) throw new ApiError('NOT_FOUND', PARTLY_PURGED, { reason: 'piece_purged' });
  return document;
}

const download = (body: ReadableStream | null, mimeType: string, filename: string): Response =>
  new Response(body, { headers: { 'content-type': mimeType, 'content-disposition': attachment(filename) } });

export const asPdf = async (scope: Scope, document: DocumentRow): Promise<Response> =>
  download((await composePdf(scope, document)).body, 'application/pdf', `${stemOf(document.filename)}.pdf`);

export async function asOriginal(scope: Scope, document: DocumentRow): Promise<Response> {
  if (!document.fileId) return asPdf(scope, document);
  const file = await scope.db
    .select({ mimeType: files.mimeType })
    .from(files)
    .where(eq(files.id, document.fileId))
    .get();
  const { body } = await storedObject(scope.env.FILES, originalKey(document.fileId));
  return download(body, file?.mimeType ?? 'application/octet-stream', document.filename);
}
