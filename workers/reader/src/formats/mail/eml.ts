import PostalMime, { type Address, type Email } from 'postal-mime';
import { Refused } from '../../refusal.ts';
import type { FlowFormat } from '../format.ts';
import { decodeHead, decodeText } from '../text/decode.ts';
import { htmlText } from '../text/html-text.ts';
import { childrenOf, documentOf, encryptedMail, type Message, type Person } from './message.ts';
import { sentOn } from './sent-on.ts';

const MIME_LIMITS = { maxPartCount: 1000, maxNestingDepth: 30, maxHeadersSize: 2 ** 20 };
const HEAD_BYTES = 32 * 1024;
const FIELD = /^([!-9;-~]+)[ \t]*:/;
/** Fields that a person who types "From:" and "Subject:" above a note never adds. */
const MACHINE_FIELDS = ['mime-version', 'message-id', 'received', 'return-path', 'content-type', 'delivered-to'];
const HUMAN_FIELDS = ['from', 'to', 'subject', 'date'];
const ENCRYPTED_TYPE = /^(multipart\/encrypted|application\/(x-)?pkcs7-mime)/i;

const tooIntricate = (): Refused =>
  new Refused('TOO_LARGE', 'mail_too_intricate', {
    de: `Diese E-Mail hat mehr als ${MIME_LIMITS.maxPartCount} Teile, mehr als ${MIME_LIMITS.maxNestingDepth} Ebenen oder über 1 MB Kopfzeilen. Bitte speichern Sie die Anhänge einzeln.`,
    en: `This mail has more than ${MIME_LIMITS.maxPartCount} parts, more than ${MIME_LIMITS.maxNestingDepth} levels or over 1 MB of headers. Please save the attachments themselves.`,
  });

function fieldNames(head: string): Set<string> {
  const lines = head
    .trimStart()
    .replace(/^From [^\n]*\n/, '')
    .split(/\r\n?|\n/);
  const end = lines.findIndex((line) => !FIELD.test(line) && !/^[ \t]/.test(line));
  return new Set(lines.slice(0, end < 0 ? undefined : end).map((line) => FIELD.exec(line)?.[1]?.toLowerCase() ?? ''));
}

export function isMail(bytes: Uint8Array, filename: string): boolean {
  const names = fieldNames(decodeHead(bytes, HEAD_BYTES));
  const [machine = 0, human = 0] = [MACHINE_FIELDS, HUMAN_FIELDS].map(
    (all) => all.filter((one) => names.has(one)).length,
  );
  const isTyped = /\.(txt|md|markdown)$/i.test(filename);
  return machine > 1 || (machine > 0 && human > 0) || (human > 1 && names.has('from') && !isTyped);
}

/** Without what an editor or a mailbox put before the first field. Unlike a view, a whole buffer is not copied. */
function sourceOf(bytes: Uint8Array): ArrayBuffer | Uint8Array | string {
  if (bytes.subarray(0, 4).includes(0)) return decodeText(bytes).trimStart();
  const start = bytes.findIndex((byte) => byte > 0x20 && byte < 0x80);
  const isWhole = start === 0 && bytes.length === bytes.buffer.byteLength && bytes.buffer instanceof ArrayBuffer;
  const hasLineFeeds = bytes.includes(0x0a);
  if (isWhole && hasLineFeeds) return bytes.buffer;
  return hasLineFeeds ? bytes.subarray(start) : bytes.subarray(start).map((byte) => (byte === 0x0d ? 0x0a : byte));
}

async function parse(bytes: Uint8Array): Promise<Email> {
  try {
    return await PostalMime.parse(sourceOf(bytes), { ...MIME_LIMITS, forceRfc822Attachments: true });
  } catch (error) {
    throw error instanceof Error && 'code' in error && String(error.code).startsWith('EMAX') ? tooIntricate() : error;
  }
}

const peopleIn = (addresses: Address[] = []): Person[] => addresses.flatMap((one): Person[] => one.group ?? [one]);

export async function readEml(bytes: Uint8Array): Promise<Message> {
  const mail = await parse(bytes);
  const header = (name: string) => mail.headers.find(({ key }) => key === name)?.value;
  if (ENCRYPTED_TYPE.test(header('content-type') ?? '')) throw encryptedMail();
  return {
    from: peopleIn(mail.from && [mail.from])[0],
    to: peopleIn(mail.to),
    cc: peopleIn(mail.cc),
    subject: mail.subject,
    date: sentOn(header('date')),
    // HTML is what the recipient saw; the plain part is often no more than a hint to look at it.
    body: (mail.html && htmlText(mail.html).text) || (mail.text ?? ''),
    attachments: mail.attachments.map(({ filename, mimeType, disposition, related, contentId, content }) => ({
      filename,
      mimeType,
      isInline: related === true || (disposition ? disposition === 'inline' : contentId !== undefined),
      bytes: () => (typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content)),
    })),
  };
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
