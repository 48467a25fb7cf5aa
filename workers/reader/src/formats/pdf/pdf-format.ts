import { damaged } from '../../errors.ts';
import { asciiOf } from '../bytes.ts';
import type { PagedDocument, PagedFormat, TextLayer } from '../format.ts';
import { drawDetail, drawPage } from './draw-page.ts';
import { extrasOf } from './extras.ts';
import { figuresOf } from './figures.ts';
import { flattenForms } from './forms.ts';
import { headerOffset, loadPdf, type PdfFile, savePdf } from './pdf-file.ts';
import { startPdfium, stopPdfiumIfLarge } from './pdfium.ts';
import { textLayerOf } from './text-layer.ts';

/** Text may stand before a PDF. Binary data or a mail's header belong to a container, which may hold more or hold it in pieces. */
// oxlint-disable-next-line no-control-regex
const CONTAINER = /[\0-\x08]|^\{\\rtf|^(?:from|received|mime-version):|^content-type:[ \t]*multipart/im;

const DAMAGED_PAGE: TextLayer = { width: 595, height: 842, words: [], quality: 'damaged' };

export const PDF: PagedFormat = {
  name: 'pdf',
  mimeType: 'application/pdf',
  matches(bytes) {
    const offset = headerOffset(bytes);
    if (offset <= 0) return offset === 0;
    return (
      !CONTAINER.test(asciiOf(bytes, 0, offset).replace(/^\0+/, '')) && /\d obj\b/.test(asciiOf(bytes, offset, 1024))
    );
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
  // Loading parses a page's fonts and images, so the last one stays open for whatever is asked of it next.
  let loaded = { number: 0, page: 0 };
  const unload = (): void => void (loaded.page && api.FPDF_ClosePage(loaded.page));
  function load(number: number): number {
    if (loaded.number === number) return loaded.page;
    unload();
    if (!flattened.has(number)) flattenForms(file, number);
    flattened.add(number);
    loaded = { number, page: api.FPDF_LoadPage(document, number - 1) };
    return loaded.page;
  }
  const textLayer = (number: number): TextLayer => (load(number) ? textLayerOf(file, loaded.page) : DAMAGED_PAGE);
  return {
    pageCount: api.FPDF_GetPageCount(document),
    picture(number, length) {
      if (!load(number)) throw damaged('PDF');
      return drawPage(file, loaded.page, length);
    },
    textLayer,
    figures: (number) => (load(number) ? figuresOf(file, loaded.page) : []),
    detail: (number, box, size) => drawDetail(file, load(number), box, size),
    extras: () => extrasOf(file, (number) => textLayer(number).words.map(({ text }) => text)),
    unlocked: () =>
      wasLocked && api.EPDF_IsEncrypted(document) && api.EPDF_RemoveEncryption(document) ? savePdf(file) : undefined,
    close() {
      unload();
      api.FPDF_CloseDocument(document);
      stopPdfiumIfLarge();
    },
  };
}
