import { ReaderError } from '../../reader-error.ts';
import { elementsIn, type XmlElement } from '../xml/element.ts';
import { parseXml } from '../xml/parse.ts';
import { readCii } from './cii.ts';
import type { Invoice } from './invoice.ts';
import { summarize } from './summarize.ts';
import { readUbl } from './ubl.ts';

export { attachmentsOf } from './attachments.ts';
export { showInvoice } from './show.ts';
export { summarize };

export function readInvoice(root: XmlElement): Invoice | null {
  // Peppol delivers an invoice inside an envelope.
  const document = root.name === 'StandardBusinessDocument' ? (elementsIn(root).at(-1) ?? root) : root;
  return readCii(document) ?? readUbl(document);
}

/** Null for all that is no readable e-invoice, so that a PDF with a broken attachment is still read by its pages. */
export function parseInvoice(bytes: Uint8Array): Invoice | null {
  try {
    return readInvoice(parseXml(bytes));
  } catch (error) {
    if (error instanceof ReaderError) return null;
    throw error;
  }
}
