import { showDate } from '#schema/documents/show-value.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { hasAscii } from '../bytes.ts';
import { embeddedFileName } from '../embedded-file-name.ts';
import { tooManyChildren } from '../errors.ts';
import type { EmbeddedFile, FlowDocument } from '../format.ts';
import { pictureSize } from '../image/picture-size.ts';
import { cleanText, oneLine, titleOf } from '../text/clean.ts';

export interface MailAddress {
  name?: string;
  address?: string;
}

export interface MailAttachment {
  filename?: string | null;
  mimeType: string;
  /** Whether it is shown within the body rather than listed beside it. */
  isInline: boolean;
  bytes(): Uint8Array;
}

/** A mail, whichever file it was saved as. */
export interface MailMessage {
  from?: MailAddress;
  to: MailAddress[];
  cc: MailAddress[];
  subject?: string;
  /** YYYY-MM-DD, as the sender's calendar had it. */
  date?: string;
  body: string;
  attachments: MailAttachment[];
  isCutOff?: boolean;
}

/** Signatures, keys, and what a page is styled with. */
const NO_DOCUMENT = /^(application\/((x-)?pkcs7-signature|pgp-signature|pgp-keys|applefile)$|text\/css$|font\/)/;
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|bmp|svg|[ew]m[fz])$/i;
const MAX_LOGO_BYTES = 32 * 1024;
const MAX_LOGO_HEIGHT = 300;

const CUT_OFF = {
  de: 'Diese E-Mail bricht vor ihrem Ende ab; es können Text oder Anhänge fehlen. Bitte speichern Sie sie noch einmal.',
  en: 'This mail breaks off before its end; text or attachments may be missing. Please save it again.',
};

/** Whether it is a small image in the body. A screenshot of text packs as small, so all but a JPEG is judged by its pixels. */
function isLogo({ filename, mimeType, isInline, bytes: read }: MailAttachment): boolean {
  if (!isInline || !(mimeType.startsWith('image/') || IMAGE_NAME.test(filename ?? ''))) return false;
  const bytes = read();
  const size = hasAscii(bytes, '\xff\xd8') ? undefined : pictureSize(bytes);
  return size ? size.height < MAX_LOGO_HEIGHT : bytes.length < MAX_LOGO_BYTES;
}

export function childrenOf({ attachments }: MailMessage): EmbeddedFile[] {
  const documents = attachments.filter((one) => !NO_DOCUMENT.test(one.mimeType) && !isLogo(one));
  if (documents.length > LIMITS.children) throw tooManyChildren();
  return documents.map(({ filename, mimeType, bytes }, index) => ({
    filename: embeddedFileName(filename, `Anhang ${index + 1}${mimeType === 'message/rfc822' ? '.eml' : ''}`),
    bytes,
  }));
}

const showPeople = (people: (MailAddress | undefined)[]): string =>
  people
    .map(({ name, address } = {}) => (name && address && name !== address ? `${name} <${address}>` : name || address))
    .filter(Boolean)
    .join(', ');

export function documentOf(message: MailMessage): FlowDocument {
  const { from, date, subject } = message;
  const children = childrenOf(message);
  const logos = message.attachments.filter(isLogo).length;
  const head = Object.entries({
    Von: showPeople([from]),
    An: showPeople(message.to),
    Kopie: showPeople(message.cc),
    Datum: date && showDate(date, 'de'),
    Betreff: subject,
    Anhänge: children.map(({ filename }) => filename).join(', '),
    'Nicht gelesen': logos > 0 && (logos === 1 ? 'ein kleines Bild' : 'kleine Bilder'),
  }).flatMap(([label, value]) => (value ? [`${label}: ${oneLine(value)}`] : []));
  return {
    text: cleanText(`${head.join('\n')}\n\n${message.body}`).trim(),
    title: titleOf(subject),
    mail: { sender: titleOf(from?.name || from?.address), date },
    hasChildren: children.length > 0,
    caution: message.isCutOff ? CUT_OFF : undefined,
  };
}
