// A mail from Outlook's properties, whether they come from an MSG or from `winmail.dat`.
import { decompressRTF } from '@kenjiuno/decompressrtf';
import { LIMITS } from '#schema/platform/limits.ts';
import { ReaderError } from '../../reader-error.ts';
import { dataViewOf, hasAscii } from '../bytes.ts';
import { damagedBecause } from '../errors.ts';
import { rtfText } from '../office/rtf.ts';
import { charsetOf } from '../text/code-pages.ts';
import { decodeHtml } from '../text/html.ts';
import { htmlText } from '../text/html-text.ts';
import type { MailAddress, MailAttachment, MailMessage } from './message.ts';
import type { MsgProperty, OutlookProperties } from './msg-properties.ts';
import { sentOn } from './sent-on.ts';
import { writeEml } from './write-eml.ts';

const RECIPIENT = { to: 1, cc: 2 };
const SHOWN_IN_BODY = 4;
/** The library takes eight bytes of memory for each one that it unpacks, and RTF grows eightfold at most. */
const MAX_COMPRESSED_RTF_BYTES = 2 ** 19;

const nestedMails = (): ReaderError =>
  new ReaderError('TOO_LARGE', 'nested_too_deeply', {
    de: `Hier stecken mehr als ${LIMITS.nesting} E-Mails ineinander. Bitte speichern Sie die innere E-Mail einzeln.`,
    en: `More than ${LIMITS.nesting} mails are inside each other here. Please save the inner mail by itself.`,
  });

const notAFile = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'attachment_not_a_file', {
    de: 'Dieser Anhang ist nur ein Verweis oder ein eingebettetes Objekt. Bitte öffnen Sie ihn in Outlook und speichern Sie ihn als Datei.',
    en: 'This attachment is only a link or an embedded object. Please open it in Outlook and save it as a file.',
  });

function rtfBody(compressed: Uint8Array | undefined): string {
  if (!compressed || compressed.length < 16) return '';
  if (hasAscii(compressed, 'MELA', 8)) return rtfText(compressed.subarray(16));
  const length = dataViewOf(compressed).getUint32(0, true) + 4;
  if (!hasAscii(compressed, 'LZFu', 8) || length > Math.min(compressed.length, MAX_COMPRESSED_RTF_BYTES)) {
    throw damagedBecause('Outlook', {
      de: 'Ihr RTF-Text ist unlesbar oder zu groß',
      en: 'its RTF body is unreadable or too large',
    });
  }
  return rtfText(Uint8Array.from(decompressRTF(Array.from(compressed.subarray(0, length)))));
}

function bodyOf(message: OutlookProperties): string {
  const bytes = message.binary('html');
  const html = bytes ? decodeHtml(bytes, charsetOf(message.integer('internetCodePage'))) : message.text('html');
  return (html && htmlText(html).text) || (message.text('body') ?? rtfBody(message.binary('compressedRtf')));
}

/** Exchange's own addresses are directory paths, of no use to a reader. */
const addressOf = (owner: OutlookProperties, ...properties: MsgProperty[]): string | undefined =>
  properties.map((property) => owner.text(property)).find((address) => address?.includes('@'));

/** Outlook keeps UTC, so without the original header the day is that of German time. */
function dateOf(message: OutlookProperties): string | undefined {
  const header = /^Date:[ \t]*(.*)/im.exec(message.text('transportHeaders') ?? '')?.[1];
  const time = message.time('submitTime') ?? message.time('deliveryTime');
  return sentOn(header) ?? sentOn(time?.toLocaleDateString('sv', { timeZone: 'Europe/Berlin' }));
}

/** Some mail services give every attachment a content id, so the flags count where there are any. */
function isInline(attachment: OutlookProperties): boolean {
  const flags = attachment.integer('attachmentFlags') ?? SHOWN_IN_BODY;
  return attachment.has('attachmentData') && attachment.text('contentId') !== undefined && (flags & SHOWN_IN_BODY) > 0;
}

function attachmentOf(attachment: OutlookProperties, depth: number): MailAttachment {
  const inner = attachment.object('attachmentData');
  const filename = attachment.text('filename') ?? attachment.text('shortFilename') ?? attachment.text('displayName');
  if (inner?.text('messageClass')) {
    const bytes = () => writeEml(messageOf(inner, depth + 1));
    const name = (inner.text('subject') ?? 'E-Mail').replace(/[/\\]/g, '-');
    return { filename: `${name}.eml`, mimeType: 'message/rfc822', isInline: false, bytes };
  }
  return {
    filename,
    mimeType: attachment.text('mimeType')?.toLowerCase() ?? '',
    isInline: isInline(attachment),
    bytes() {
      const bytes = attachment.binary('attachmentData');
      if (!bytes) throw notAFile();
      return bytes;
    },
  };
}

export function messageOf(message: OutlookProperties, depth = 0): MailMessage {
  if (depth > LIMITS.nesting) throw nestedMails();
  const recipients = message.list('RECIP');
  const people = (type: number): MailAddress[] =>
    recipients
      .filter((one) => (one.integer('recipientType') ?? RECIPIENT.to) === type)
      .map((one) => ({ name: one.text('displayName'), address: addressOf(one, 'smtpAddress', 'address') }));
  return {
    from: {
      name: message.text('senderName') ?? message.text('representingName'),
      address: addressOf(message, 'senderSmtpAddress', 'senderAddress', 'representingAddress'),
    },
    to: people(RECIPIENT.to),
    cc: people(RECIPIENT.cc),
    subject: message.text('subject'),
    date: dateOf(message),
    body: bodyOf(message),
    attachments: message.list('ATTACH').map((attachment) => attachmentOf(attachment, depth)),
  };
}
