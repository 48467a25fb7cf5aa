// Adobe's XFA forms keep their layout and their entries as XML, which most viewers and PDFium do not draw.
import { shareOf } from '../../../layout/statistics.ts';
import { asciiOf } from '../../bytes.ts';
import { markupTooLarge } from '../../errors.ts';
import { FLOW_LIMITS } from '../../flow-limits.ts';
import { elementsIn, find, outermost, type XmlElement } from '../../xml/element.ts';
import { parseXml } from '../../xml/parse.ts';
import { ReaderError } from '../../../reader-error.ts';
import type { PdfFile } from '../pdf-file.ts';
import { entriesIn, showForm } from './show-form.ts';

const [DYNAMIC, STATIC] = [2, 3];
/** A form's data also holds what it never shows, so the pages need not have all of it. */
const LEAST_SHOWN = 0.3;
const MOST_PAGES_SEARCHED = 50;

function packetOf({ api, heap, document }: PdfFile, name: string): XmlElement | undefined {
  for (let index = 0, count = api.FPDF_GetXFAPacketCount(document); index < count; index++) {
    const length = api.FPDF_GetXFAPacketName(document, index, heap.scratch, 64);
    // A form in one piece has no name.
    if (count > 1 && asciiOf(heap.bytes, heap.scratch, Math.min(64, length - 1)) !== name) continue;
    if (!api.FPDF_GetXFAPacketContent(document, index, 0, 0, heap.scratch) || !heap.int(heap.scratch)) continue;
    const size = heap.int(heap.scratch);
    if (size > FLOW_LIMITS.markupBytes) throw markupTooLarge('XFA');
    const root = parseXml(
      heap.read(size, (to) => api.FPDF_GetXFAPacketContent(document, index, to, size, heap.scratch)),
    );
    return root.name === name ? root : outermost(root, name)[0];
  }
  return undefined;
}

/** Without its template, a form's entries are still listed under their names. */
function templateOf(file: PdfFile): XmlElement | undefined {
  try {
    return packetOf(file, 'template');
  } catch (error) {
    if (error instanceof ReaderError) return undefined;
    throw error;
  }
}

const wordsIn = (texts: string[]): string[] => texts.join(' ').match(/\p{L}{4,}/gu) ?? [];

export interface XfaForm {
  text: string;
  /** Its one page only asks for another viewer. */
  replacesPages: boolean;
}

/** The form as text, unless the pages show its entries. */
export function xfaFormOf(file: PdfFile, wordsOn: (page: number) => string[]): XfaForm | undefined {
  const type = file.api.FPDF_GetFormType(file.document);
  if (type !== DYNAMIC && type !== STATIC) return undefined;
  const data = find(packetOf(file, 'datasets'), 'data');
  const entered = wordsIn(
    data
      ? elementsIn(data)
          .flatMap(entriesIn)
          .map(({ value }) => value)
      : [],
  );
  const pageCount = file.api.FPDF_GetPageCount(file.document);
  const replacesPages = type === DYNAMIC && pageCount === 1;
  if (entered.length > 0) {
    const pages = Array.from({ length: Math.min(pageCount, MOST_PAGES_SEARCHED) }, (_, index) => wordsOn(index + 1));
    const shown = new Set(wordsIn(pages.flat()));
    if (shareOf(entered, (word) => shown.has(word)) >= (replacesPages ? 1 - LEAST_SHOWN : LEAST_SHOWN))
      return undefined;
  } else if (!replacesPages) return undefined;
  const text = showForm(templateOf(file), data);
  return text ? { text, replacesPages } : undefined;
}
