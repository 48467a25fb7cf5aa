import type { Box } from '#schema/documents/pages.ts';
import type { OpenedFile } from '#schema/documents/reader.ts';
import type { PlacedWord } from '../layout/placed-word.ts';
import type { Picture } from '../picture/picture.ts';
import type { Plane, Size } from '../picture/plane.ts';
import { withoutSignatures } from './signed/signed-data.ts';

export type Format = PagedFormat | FlowFormat;

/** What every entry in the table of readers has. The first one that matches a file reads it. */
interface Signature {
  name: string;
  mimeType: string;
  matches(bytes: Uint8Array, filename: string): boolean | Promise<boolean>;
}

/** A format whose pages can be shown as images. Pages count from 1. */
export interface PagedFormat extends Signature {
  open(bytes: Uint8Array, password?: string): PagedDocument | Promise<PagedDocument>;
}

export interface PagedDocument {
  pageCount: number;
  /** The page at its working size or, where that is cheaper, with a longer side of at least `length`. */
  picture(page: number, length?: number): Picture | Promise<Picture>;
  textLayer?(page: number): TextLayer;
  /** What the file holds beside its pages. Ask before any page is read, which flattens its annotations. */
  extras?(): Extras;
  /** What a page with a text layer shows beside its text. */
  figures?(page: number): Figure[];
  /** A part of a page, in grey. */
  detail?(page: number, box: Box, size: Size): Plane;
  /** A copy that opens without the password, where one was needed. */
  unlocked?(): Uint8Array | undefined;
  close?(): void;
}

export interface Extras extends Pick<OpenedFile, 'e_invoice' | 'caution'> {
  children?: EmbeddedFile[];
  /** What the file says, where its pages are only a placeholder. */
  text?: string;
}

export interface Figure {
  box: Box;
  isImage: boolean;
  /** The same where a figure is repeated. */
  signature: string;
}

export interface TextLayer extends Size {
  words: PlacedWord[];
  /**
   * `complete`: the words are all that the page says. `partial`: an image, such as a letterhead, may say more.
   * `flawed`: some words have lost letters, which the page still shows.
   * `recognized`: another program's OCR. `useless`: missing, garbled, or a mere stamp on a scan.
   * `damaged`: the page does not load, and cannot be drawn either.
   */
  quality: 'complete' | 'partial' | 'flawed' | 'recognized' | 'useless' | 'damaged';
}

/** A format without pages of its own. `read` and `children` throw a `ReaderError` for what can never be read. */
export interface FlowFormat extends Signature {
  read(bytes: Uint8Array, filename: string): FlowDocument | Promise<FlowDocument>;
  children?(bytes: Uint8Array): Iterable<EmbeddedFile> | AsyncIterable<EmbeddedFile>;
}

export interface FlowDocument extends Pick<OpenedFile, 'title' | 'mail' | 'e_invoice' | 'caution'> {
  /** A form feed is a page break. */
  text: string;
  hasChildren?: boolean;
}

export interface EmbeddedFile {
  filename: string;
  /** Throws a `ReaderError` where this one entry cannot be taken out. */
  bytes(): Uint8Array | Promise<Uint8Array>;
}

export interface IdentifiedFile<One> {
  format: One;
  /** What the format reads: the file, or what is inside its signed envelope. */
  content: Uint8Array;
  /** Of the file itself. */
  mimeType: string;
}

export async function identifyAmong<One extends Signature>(
  formats: readonly One[],
  bytes: Uint8Array,
  filename: string,
): Promise<IdentifiedFile<One> | undefined> {
  const content = await withoutSignatures(bytes);
  for (const format of formats) {
    if (await format.matches(content, filename))
      return { format, content, mimeType: content === bytes ? format.mimeType : 'application/pkcs7-mime' };
  }
  return undefined;
}
