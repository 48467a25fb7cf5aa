import { ReaderError } from '../../reader-error.ts';
import { attachmentsOf as attachmentsOfInvoice, parseInvoice, summarize } from '../e-invoice/index.ts';
import type { Extras } from '../format.ts';
import { unreadParts } from '../unread-parts.ts';
import { type Attachment, attachmentsOf } from './attachments.ts';
import { type PdfFile, wideText } from './pdf-file.ts';
import { type XfaForm, xfaFormOf } from './xfa/packets.ts';

const [MOST_TRIED, LARGEST_XML] = [50, 10 * 2 ** 20];
const FILE_ATTACHMENT = 17;
/** Sticky notes, and the lines, shapes and highlights that can carry one. */
const NOTES = new Set([1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15]);

/** Goes through the annotations without loading any page. */
function annotationsOf(file: PdfFile): { pinned: number[]; comments: number } {
  const { api, document } = file;
  const found = { pinned: [] as number[], comments: 0 };
  for (let page = 0, pages = api.FPDF_GetPageCount(document); page < pages; page++) {
    for (let index = 0, count = api.EPDFPage_GetAnnotCountRaw(document, page); index < count; index++) {
      const annotation = api.EPDFPage_GetAnnotRaw(document, page, index);
      const kind = api.FPDFAnnot_GetSubtype(annotation);
      const note = (to: number, size: number): number => api.FPDFAnnot_GetStringValue(annotation, 'Contents', to, size);
      if (kind === FILE_ATTACHMENT) found.pinned.push(api.FPDFAnnot_GetFileAttachment(annotation));
      else if (NOTES.has(kind) && wideText(file, note).trim()) found.comments++;
      api.FPDFPage_CloseAnnot(annotation);
    }
  }
  return found;
}

/** The first e-invoice speaks for the PDF. Its place among the children goes to the files inside it. */
function withInvoice(attachments: Attachment[]): Extras {
  for (const attachment of attachments.filter(({ filename }) => /\.xml\b/i.test(filename)).slice(0, MOST_TRIED)) {
    try {
      const xml = attachment.bytes();
      const invoice = xml.length <= LARGEST_XML && parseInvoice(xml);
      if (!invoice) continue;
      const others = attachments.filter((other) => other !== attachment);
      return { e_invoice: summarize(invoice), children: [...others, ...attachmentsOfInvoice(invoice)] };
    } catch (error) {
      if (!(error instanceof ReaderError)) throw error;
    }
  }
  return { children: attachments };
}

export function extrasOf(file: PdfFile, wordsOn: (page: number) => string[]): Extras {
  const { pinned, comments } = annotationsOf(file);
  const extras = { ...withInvoice(attachmentsOf(file, pinned)), caution: unreadParts({ comments }) };
  let form: XfaForm | undefined;
  try {
    form = xfaFormOf(file, wordsOn);
  } catch (error) {
    if (!(error instanceof ReaderError)) throw error;
    return { ...extras, caution: unreadParts({ comments, forms: 1 }) };
  }
  if (!form) return extras;
  if (form.replacesPages) return { ...extras, text: form.text };
  const entries = { filename: 'Formular.txt', bytes: () => new TextEncoder().encode(form.text) };
  return { ...extras, children: [...(extras.children ?? []), entries] };
}
