import { ReaderError } from '../../reader-error.ts';
import type { MailAttachment, MailMessage } from './message.ts';
import { isTnef, readTnef } from './tnef.ts';

/** One that cannot be read stays an attachment, and so is refused under its own name. */
function contentOf({ filename, mimeType, bytes }: MailAttachment): MailMessage | undefined {
  if (!mimeType.endsWith('ms-tnef') && !/\.dat$/i.test(filename ?? '')) return undefined;
  try {
    const content = bytes();
    return isTnef(content) ? readTnef(content) : undefined;
  } catch (error) {
    if (error instanceof ReaderError) return undefined;
    throw error;
  }
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** Most often it repeats the mail's text. */
function joinBodies(outer: string, inner: string): string {
  const holds = (text: string, part: string): boolean => {
    const words = new Set(wordsIn(text));
    return wordsIn(part).every((word) => words.has(word));
  };
  return holds(outer, inner) ? outer : holds(inner, outer) ? inner : `${outer}\n\n${inner}`;
}

/** The mail as its sender saw it: with the text and the attachments that Outlook has packed into `winmail.dat`. */
export function withWinmail(message: MailMessage): MailMessage {
  let { body } = message;
  const attachments = message.attachments.flatMap((attachment) => {
    const packed = contentOf(attachment);
    if (packed) body = joinBodies(body, packed.body);
    return packed?.attachments ?? attachment;
  });
  return { ...message, body, attachments };
}
