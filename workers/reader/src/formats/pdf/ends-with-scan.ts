import type { Size } from '../../picture/plane.ts';
import { asciiOf } from '../bytes.ts';
import type { Pdfium } from './pdfium.ts';

const IMAGE = 3;
/** How scanners pack a page. A watermark that lets the text show through is packed otherwise. */
const SCAN_FILTER = /^(DCT|JPX|JBIG2|CCITT)/;

/** Whether a scan is drawn last, over all text. Some OCR programs hide their words so, rather than make them invisible. */
export function endsWithScan({ api, heap }: Pdfium, page: number, { width, height }: Size): boolean {
  const last = api.FPDFPage_GetObject(page, api.FPDFPage_CountObjects(page) - 1);
  if (api.FPDFPageObj_GetType(last) !== IMAGE || api.FPDFPageObj_HasTransparency(last)) return false;
  const at = heap.scratch;
  api.FPDFPageObj_GetBounds(last, at, at + 4, at + 8, at + 12);
  const area = (heap.float(at + 8) - heap.float(at)) * (heap.float(at + 12) - heap.float(at + 4));
  const length = api.FPDFImageObj_GetImageFilter(last, api.FPDFImageObj_GetImageFilterCount(last) - 1, at, 64);
  return area > 0.9 * width * height && length > 0 && length <= 64 && SCAN_FILTER.test(asciiOf(heap.bytes, at, length));
}
