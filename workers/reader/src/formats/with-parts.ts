import { LIMITS } from '#schema/platform/limits.ts';
import { ReaderError } from '../reader-error.ts';
import { tooManyChildren } from './errors.ts';
import type { EmbeddedFile, FlowFormat } from './format.ts';
import { pictureSize } from './image/picture-size.ts';
import { type UnreadCounts, unreadParts } from './unread-parts.ts';

/** What a document holds beside its text. */
export interface DocumentParts {
  pictures: EmbeddedFile[];
  files: EmbeddedFile[];
  unread: UnreadCounts;
}

export interface TextWithParts extends DocumentParts {
  text: string;
  title?: string;
}

/** In pixels: the least of a scanned page, and the most of a logo or a signature. */
const [PAGE, LOGO] = [
  { shorter: 500, longer: 700 },
  { width: 600, height: 300 },
];
/** For pictures that do not tell their size at once, such as TIFFs. */
const LARGEST_LOGO_BYTES = 32 * 1024;

async function kindOf(picture: EmbeddedFile): Promise<'page' | 'other' | 'logo'> {
  let bytes: Uint8Array;
  try {
    bytes = await picture.bytes();
  } catch (error) {
    if (error instanceof ReaderError) return 'other';
    throw error;
  }
  const size = pictureSize(bytes);
  if (!size) return bytes.length > LARGEST_LOGO_BYTES ? 'page' : 'logo';
  const { width, height } = size;
  if (Math.min(width, height) >= PAGE.shorter && Math.max(width, height) >= PAGE.longer) return 'page';
  return width > LOGO.width || height > LOGO.height ? 'other' : 'logo';
}

/** People paste scans into a document to send them. Without any text, every picture is taken for one. */
async function sortOut({ text, pictures, files, unread }: TextWithParts) {
  if (pictures.length + files.length > LIMITS.children) throw tooManyChildren();
  const [children, counts] = [[...files], { ...unread }];
  for (const picture of pictures) {
    const kind = text ? await kindOf(picture) : 'page';
    if (kind === 'page') children.push(picture);
    else if (kind === 'other') counts.pictures = (counts.pictures ?? 0) + 1;
  }
  return { children, caution: unreadParts(counts) };
}

/** The reader of a format whose parts become documents or are named. */
export function withParts(
  open: (bytes: Uint8Array) => TextWithParts | Promise<TextWithParts>,
): Pick<FlowFormat, 'read' | 'children'> {
  return {
    async read(bytes) {
      const document = await open(bytes);
      const { children, caution } = await sortOut(document);
      return { text: document.text, title: document.title, hasChildren: children.length > 0, caution };
    },
    async *children(bytes) {
      yield* (await sortOut(await open(bytes))).children;
    },
  };
}
