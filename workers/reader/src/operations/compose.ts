import type { ComposedPage, ReadPage } from '#schema/documents/reader.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { composedTooLarge, tooManyPages } from '../errors.ts';
import { identify } from '../formats/formats.ts';
import { PDF } from '../formats/pdf/pdf-format.ts';
import { PdfWriter } from '../formats/pdf/pdf-writer.ts';
import { startPdfium } from '../formats/pdf/pdfium.ts';
import { READER_LIMITS } from '../limits.ts';
import { imageOf } from './render.ts';
import { withDocument } from './with-document.ts';

interface Run {
  file: string;
  pages: ReadPage[];
}

export async function compose(form: FormData): Promise<Response> {
  const wanted = JSON.parse(await partOf(form, 'json').text()) as ComposedPage[];
  if (wanted.length > LIMITS.pages) throw tooManyPages(wanted.length);
  let size = 0;
  const grow = (bytes: number): void => {
    size += bytes;
    if (size > READER_LIMITS.composedBytes) throw composedTooLarge(READER_LIMITS.composedBytes);
  };
  const writer = new PdfWriter(await startPdfium());
  try {
    for (const { file, pages } of runsOf(wanted)) {
      const { format, content: bytes } = await identify(new Uint8Array(await partOf(form, file).arrayBuffer()));
      if (format === PDF) writer.addPdfPages(bytes, pages, (share) => grow(share * bytes.length));
      else for (const page of pages) grow(await addImage(writer, bytes, page));
    }
    return new Response(writer.save(), { headers: { 'content-type': PDF.mimeType } });
  } finally {
    writer.close();
  }
}

/** Gives the number of bytes that it has added. */
async function addImage(writer: PdfWriter, bytes: Uint8Array, page: ReadPage): Promise<number> {
  const picture = await withDocument(bytes, page.number, (document) => document.picture(page.number));
  const jpeg = imageOf(picture, 'page', page.view);
  writer.addImagePage(jpeg, page);
  return jpeg.length;
}

function partOf(form: FormData, name: string): Blob {
  const part = form.get(name);
  if (part === null) throw new Error(`The form has no part named ${name}.`);
  return typeof part === 'string' ? new Blob([part]) : part;
}

/** Pages that follow each other from one file are taken over together, so that they share its fonts. */
function runsOf(wanted: ComposedPage[]): Run[] {
  const runs: Run[] = [];
  for (const { file, page } of wanted) {
    const run = runs.at(-1);
    if (run?.file === file) run.pages.push(page);
    else runs.push({ file, pages: [page] });
  }
  return runs;
}
