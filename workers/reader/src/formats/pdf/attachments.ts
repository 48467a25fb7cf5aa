import { LIMITS } from '#schema/platform/limits.ts';
import { unpacksTooLarge } from '../archive/errors.ts';
import { embeddedFileName } from '../embedded-file-name.ts';
import { damagedBecause, tooManyChildren } from '../errors.ts';
import { type PdfFile, wideText } from './pdf-file.ts';

export interface Attachment {
  filename: string;
  bytes(): Uint8Array;
}

/** What Acrobat Distiller and signing programs attach for themselves. */
const LITTER = /\.joboptions$|\.c2pa$|^Content Credentials$/i;

function bytesOf({ api, heap }: PdfFile, handle: number): Uint8Array {
  if (!api.FPDFAttachment_GetFile(handle, 0, 0, heap.scratch))
    throw damagedBecause('PDF', { de: 'Von der Anlage ist nur der Name da', en: 'the attachment is only a name' });
  const size = heap.int(heap.scratch);
  if (size > LIMITS.fileBytes) throw unpacksTooLarge(LIMITS.fileBytes);
  return size ? heap.read(size, (to) => api.FPDFAttachment_GetFile(handle, to, size, heap.scratch)) : new Uint8Array();
}

/** The files of the document itself, which are all there is to a portfolio, and those that are pinned to its pages. */
export function attachmentsOf(file: PdfFile, pinned: number[]): Attachment[] {
  const { api, document } = file;
  const count = api.FPDFDoc_GetAttachmentCount(document);
  if (count + pinned.length > LIMITS.children) throw tooManyChildren();
  return [...Array.from({ length: count }, (_, index) => api.FPDFDoc_GetAttachment(document, index)), ...pinned]
    .map((handle, index) => {
      const name = wideText(file, (to, size) => api.FPDFAttachment_GetName(handle, to, size));
      return { filename: embeddedFileName(name, `Anlage ${index + 1}`), bytes: () => bytesOf(file, handle) };
    })
    .filter(({ filename }) => !LITTER.test(filename));
}
