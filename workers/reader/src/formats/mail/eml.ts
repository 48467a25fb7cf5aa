import type { Address } from 'postal-mime';
import { LIMITS } from '#schema/platform/limits.ts';
import type { FlowFormat } from '../format.ts';
import { encryptedContent, withoutSignatures } from '../signed/signed-data.ts';
import { dataUrlsIn } from '../text/data-urls.ts';
import { decodeHead } from '../text/head.ts';
import { htmlText } from '../text/html-text.ts';
import { childrenOf, documentOf, type MailAddress, type MailMessage } from './message.ts';
import { parseMime } from './mime.ts';
import { sentOn } from './sent-on.ts';
import { withWinmail } from './with-winmail.ts';

const HEAD_BYTES = 32 * 1024;
/** Gateways append their notices after the last part. */
const TAIL_BYTES = 32 * 1024;
const FIELD = /^([!-9;-~]+)[ \t]*:/;
/** Fields that a person who types "From:" and "Subject:" above a note never adds. */
const MACHINE_FIELDS = ['mime-version', 'message-id', 'received', 'return-path', 'content-type', 'delivered-to'];
const HUMAN_FIELDS = ['from', 'to', 'subject', 'date'];
const [ENCRYPTED_TYPE, ENVELOPE_TYPE] = [/^multipart\/encrypted/i, /^application\/(x-)?pkcs7-mime/i];
/** What was signed is a mail without sender and subject. */
const BARE_CONTENT = /^content-type:[ \t]*(multipart|text)\//i;

function fieldNames(head: string): Set<string> {
  const lines = head
    .trimStart()
    .replace(/^From [^\n]*\n/, '')
    .split(/\r\n?|\n/);
  const end = lines.findIndex((line) => !FIELD.test(line) && !/^[ \t]/.test(line));
  return new Set(lines.slice(0, end < 0 ? undefined : end).map((line) => FIELD.exec(line)?.[1]?.toLowerCase() ?? ''));
}

export function isMail(bytes: Uint8Array, filename: string): boolean {
  const head = decodeHead(bytes, HEAD_BYTES);
  if (BARE_CONTENT.test(head)) return true;
  const names = fieldNames(head);
  const [machine = 0, human = 0] = [MACHINE_FIELDS, HUMAN_FIELDS].map(
    (all) => all.filter((one) => names.has(one)).length,
  );
  const isTyped = /\.(txt|md|markdown)$/i.test(filename);
  return machine > 1 || (machine > 0 && human > 0) || (human > 1 && names.has('from') && !isTyped);
}

const peopleIn = (addresses: Address[] = []): MailAddress[] =>
  addresses.flatMap((one): MailAddress[] => one.group ?? [one]);

/** Whether a mail of several parts lacks its last boundary. Of any other mail, nothing tells the length. */
function lacksEnd(bytes: Uint8Array, contentType = ''): boolean {
  const [, quoted, bare] = /^multipart\/.*?\bboundary=(?:"([^"]+)"|([^;\s]+))/is.exec(contentType) ?? [];
  const boundary = quoted ?? bare;
  return boundary !== undefined && !decodeHead(bytes.subarray(-TAIL_BYTES), TAIL_BYTES).includes(`--${boundary}--`);
}

/** For a mail whose first attachment is its signed text and attachments. */
export async function withSignedContent(message: MailMessage, depth = 0): Promise<MailMessage> {
  const [envelope, ...others] = message.attachments;
  if (!envelope || depth >= LIMITS.nesting) return message;
  const sealed = envelope.bytes();
  const content = await withoutSignatures(sealed);
  // A signed file that was sent as the whole mail is an attachment like any other.
  if (!fieldNames(decodeHead(content, HEAD_BYTES)).has('content-type')) {
    if (content === sealed) throw encryptedContent();
    return message;
  }
  const { body, attachments, isCutOff } = await readEml(content, depth + 1);
  return { ...message, body, attachments: [...attachments, ...others], isCutOff };
}

async function readEml(bytes: Uint8Array, depth = 0): Promise<MailMessage> {
  const mail = await parseMime(bytes);
  const header = (name: string) => mail.headers.find(({ key }) => key === name)?.value;
  if (ENCRYPTED_TYPE.test(header('content-type') ?? '')) throw encryptedContent();
  const message = {
    from: peopleIn(mail.from && [mail.from])[0],
    to: peopleIn(mail.to),
    cc: peopleIn(mail.cc),
    subject: mail.subject,
    date: sentOn(header('date')),
    // HTML is what the recipient saw; the plain part is often no more than a hint to look at it.
    body: (mail.html && htmlText(mail.html).text) || (mail.text ?? ''),
    attachments: [
      ...mail.attachments.map(({ filename, mimeType, disposition, related, contentId, read }) => ({
        filename,
        mimeType,
        isInline: related === true || (disposition ? disposition === 'inline' : contentId !== undefined),
        bytes: read,
      })),
      ...dataUrlsIn(mail.html ?? '').map((file) => ({ ...file, isInline: true })),
    ],
    isCutOff: lacksEnd(bytes, header('content-type')),
  };
  return ENVELOPE_TYPE.test(header('content-type') ?? '') ? withSignedContent(message, depth) : withWinmail(message);
}

export const EML: FlowFormat = {
  name: 'eml',
  mimeType: 'message/rfc822',
  matches: isMail,
  read: async (bytes) => documentOf(await readEml(bytes)),
  async *children(bytes) {
    yield* childrenOf(await readEml(bytes));
  },
};
