import { damaged } from '../../refusals.ts';
import { asciiOf } from '../bytes.ts';
import type { PagedDocument, PagedFormat } from '../format.ts';
import { embeddedInvoice } from './attachments.ts';
import { drawPage } from './draw-page.ts';
import { flattenForms } from './forms.ts';
import { headerOffset, loadPdf, type PdfFile, savePdf, withPage } from './pdf-file.ts';
import { startPdfium, stopPdfiumIfLarge } from './pdfium.ts';
import { textLayerOf } from './text-layer.ts';

/** The beginnings of ZIP, Outlook and mail files, any of which may hold a PDF in plain sight. */
const CONTAINER = /^(?:PK|\xd0\xcf)|^(?:from|received|mime-version):/im;

export const PDF: PagedFormat = {
  name: 'pdf',
  mimeType: 'application/pdf',
  matches(bytes) {
    const offset = headerOffset(bytes);
    if (offset <= 0) return offset === 0;
    return !CONTAINER.test(asciiOf(bytes, 0, offset)) && /\d obj\b/.test(asciiOf(bytes, offset, 1024));
  },
  async open(bytes, password) {
    const file = loadPdf(await startPdfium(), bytes, password);
    const document = documentOf(file, Boolean(password));
    if (document.pageCount > 0) return document;
    document.close?.();
    throw damaged('PDF');
  },
};

function documentOf(file: PdfFile, wasLocked: boolean): PagedDocument {
  const { api, document } = file;
  const flattened = new Set<number>();
  const withFlatPage = <Result>(number: number, use: (page: number) => Result): Result => {
    if (!flattened.has(number)) flattenForms(file, number);
    flattened.add(number);
    return withPage(file, number, use);
  };
  return {
    pageCount: api.FPDF_GetPageCount(document),
    picture: (number, length) => withFlatPage(number, (page) => drawPage(file, page, length)),
    textLayer: (number) => withFlatPage(number, (page) => textLayerOf(file, page)),
    eInvoice: () => embeddedInvoice(file),
    unlocked: () =>
      wasLocked && api.EPDF_IsEncrypted(document) && api.EPDF_RemoveEncryption(document) ? savePdf(file) : undefined,
    close() {
      api.FPDF_CloseDocument(document);
      stopPdfiumIfLarge();
    },
  };
}
