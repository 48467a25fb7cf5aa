import { damaged, passwordNeeded, passwordWrong, unsupportedVariant } from '../../errors.ts';
import { asciiOf } from '../bytes.ts';
import type { Pdfium } from './pdfium.ts';

/** A document that PDFium holds open. */
export interface PdfFile extends Pdfium {
  document: number;
}

const [WRONG_PASSWORD, UNKNOWN_ENCRYPTION] = [4, 5];
/** Web shops and mail gateways put all sorts of things before the header. */
const LATEST_HEADER = 4096;

export function headerOffset(bytes: Uint8Array): number {
  return asciiOf(bytes, 0, LATEST_HEADER).search(/%PDF-[12]\.\d/);
}

export function loadPdf(pdfium: Pdfium, bytes: Uint8Array, password = ''): PdfFile {
  const { api, files, heap } = pdfium;
  const path = new TextEncoder().encode(`${files.offer(bytes.subarray(headerOffset(bytes)))}\0`);
  const document = heap.withCopy(path, (pointer) => api.FPDF_LoadDocument(pointer, password));
  if (document) return { ...pdfium, document };
  const error = api.FPDF_GetLastError();
  if (error === WRONG_PASSWORD) throw password ? passwordWrong() : passwordNeeded();
  throw error === UNKNOWN_ENCRYPTION ? unsupportedVariant('PDF, DRM') : damaged('PDF');
}

export function withPage<Result>({ api, document }: PdfFile, number: number, use: (page: number) => Result): Result {
  const page = api.FPDF_LoadPage(document, number - 1);
  if (!page) throw damaged('PDF');
  try {
    return use(page);
  } finally {
    api.FPDF_ClosePage(page);
  }
}

export function canLoadPage({ api, document }: PdfFile, number: number): boolean {
  const page = api.FPDF_LoadPage(document, number - 1);
  if (page) api.FPDF_ClosePage(page);
  return page !== 0;
}

export function setText({ api, heap }: PdfFile, object: number, text: string): void {
  const units = Uint16Array.from({ length: text.length + 1 }, (_, index) => text.charCodeAt(index));
  heap.withCopy(new Uint8Array(units.buffer), (pointer) => api.FPDFText_SetText(object, pointer));
}

/** The result of a function that is asked first for the size of a UTF-16 text, and then for the text. */
export function wideText({ heap }: Pdfium, get: (to: number, size: number) => number): string {
  const size = get(0, 0);
  return size > 2 ? new TextDecoder('utf-16le').decode(heap.read(size, (to) => get(to, size)).subarray(0, -2)) : '';
}

export function savePdf({ api, heap, document }: PdfFile): Uint8Array {
  const writer = api.PDFiumExt_OpenFileWriter();
  try {
    if (!api.PDFiumExt_SaveAsCopy(document, writer)) throw damaged('PDF');
    const size = api.PDFiumExt_GetFileWriterSize(writer);
    return heap.read(size, (pointer) => api.PDFiumExt_GetFileWriterData(writer, pointer, size));
  } finally {
    api.PDFiumExt_CloseFileWriter(writer);
  }
}
