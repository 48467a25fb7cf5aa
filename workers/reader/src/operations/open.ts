import type { OpenedFile, ReaderOptions, ReadPage } from '#schema/documents/reader.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { damaged, tooManyPages } from '../errors.ts';
import { flowPages } from '../formats/flow-pages.ts';
import type { FlowDocument, PagedDocument, TextLayer } from '../formats/format.ts';
import { identify } from '../formats/formats.ts';
import { charsetCaution } from '../formats/text/foreign-charset.ts';
import { layOut } from '../layout/lay-out.ts';
import type { Picture } from '../picture/picture.ts';
import { PREVIEW_LENGTH, showsMoreText } from '../scan/shows-more-text.ts';
import { FigureReader } from './read-figures.ts';
import { imageOf, LENGTHS } from './render.ts';
import { formReply } from './reply.ts';

const READER_VERSION = 2;
/** A batch ends at whichever comes first, which keeps a reply at a few megabytes. */
const BATCH = { pages: 50, words: 30_000 };

type Kind = Pick<OpenedFile, 'format' | 'mime_type'>;

export async function open(bytes: Uint8Array, options: ReaderOptions['open']): Promise<Response> {
  const { format, content, mimeType } = await identify(bytes, options.filename);
  const kind = { format: format.name, mime_type: mimeType };
  if ('open' in format) return openPaged(kind, await format.open(content, options.password), options.from);
  return formReply(openFlow(kind, await format.read(content, options.filename), options.from));
}

export function textPage(number: number, { words, width, height }: TextLayer): ReadPage {
  return { number, source: 'text', condition: words.length ? 'ok' : 'blank', width, height, ...layOut(words) };
}

async function openPaged(kind: Kind, document: PagedDocument, from: number): Promise<Response> {
  try {
    const head = headOf(kind, document.pageCount);
    // Before any page is read, which flattens its forms.
    const unlocked = document.unlocked?.();
    const { text, children = [], ...stated } = document.extras?.() ?? {};
    const hasChildren = children.length > 0;
    if (text) return formReply(openFlow(kind, { ...stated, text, hasChildren }, from), ['unlocked', unlocked]);
    const { cover, ...batch } = await readBatch(document, Math.max(1, from));
    if (batch.pages.filter(({ condition }) => condition === 'unreadable').length === document.pageCount)
      throw damaged('PDF');
    const opened: OpenedFile = {
      ...head,
      ...batch,
      has_images: true,
      has_children: hasChildren,
      ...stated,
    };
    return formReply(opened, ['thumbnail', cover && imageOf(cover, 'thumbnail')], ['unlocked', unlocked]);
  } finally {
    document.close?.();
  }
}

interface Batch extends Pick<OpenedFile, 'pages' | 'scanned' | 'next'> {
  /** The first page, unless it waits for OCR. */
  cover?: Picture;
}

async function readBatch(document: PagedDocument, from: number): Promise<Batch> {
  const batch: Batch = { pages: [], scanned: [], next: null };
  const figureReader = new FigureReader(document);
  let [number, words] = [from, 0];
  for (; number <= document.pageCount && number < from + BATCH.pages && words < BATCH.words; number++) {
    const layer = document.textLayer?.(number);
    const preview = layer?.quality === 'partial' ? await document.picture(number, PREVIEW_LENGTH) : undefined;
    const isText = layer && (preview ? !showsMoreText(preview.luma, layer) : layer.quality === 'complete');
    const figures = isText ? await figureReader.read(number, layer) : undefined;
    if (layer?.quality === 'damaged') batch.pages.push({ ...textPage(number, layer), condition: 'unreadable' });
    else if (layer && figures && !figures.hasText) {
      batch.pages.push({ ...textPage(number, layer), codes: figures.codes });
      if (number === 1) batch.cover = preview ?? (await document.picture(1, LENGTHS.thumbnail));
    } else batch.scanned.push(number);
    words += layer?.words.length ?? 0;
  }
  return { ...batch, next: number <= document.pageCount ? number : null };
}

function openFlow(kind: Kind, { text, hasChildren = false, ...stated }: FlowDocument, from: number): OpenedFile {
  const pages = flowPages(text);
  const end = Math.max(1, from) + BATCH.pages;
  return {
    ...headOf(kind, pages.length),
    ...stated,
    caution: stated.caution ?? charsetCaution(text),
    has_images: false,
    has_children: hasChildren,
    pages: pages.filter(({ number }) => number >= from && number < end),
    scanned: [],
    next: end <= pages.length ? end : null,
  };
}

function headOf(
  kind: Kind,
  pageCount: number,
): Pick<OpenedFile, 'reader_version' | 'format' | 'mime_type' | 'page_count'> {
  if (pageCount > LIMITS.pages) throw tooManyPages(pageCount);
  return { reader_version: READER_VERSION, ...kind, page_count: pageCount };
}
