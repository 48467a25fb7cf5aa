import { LIMITS } from '#schema/limits.ts';
import { tooMuchText } from '../flow-refusals.ts';
import type { FlowFormat } from '../format.ts';
import { cleanText, titleOf } from './clean.ts';
import { decodeHead, decodeText } from './decode.ts';

const MAX_BYTES_PER_CHARACTER = 4;

/** Random bytes hold one control character in ten; text holds next to none, padding at its end aside. */
export function isText(bytes: Uint8Array): boolean {
  const head = decodeHead(bytes);
  const content = head.slice(0, head.split('').findLastIndex((character) => character !== '\0') + 1);
  // oxlint-disable-next-line no-control-regex
  const controls = content.match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return content.length > 0 ? controls <= content.length / 100 : !head;
}

export function readText(bytes: Uint8Array): string {
  if (bytes.length > LIMITS.textLength * MAX_BYTES_PER_CHARACTER) throw tooMuchText();
  return cleanText(decodeText(bytes));
}

export const PLAIN_TEXT: FlowFormat = {
  name: 'text',
  mimeType: 'text/plain',
  matches: isText,
  read: (bytes) => ({ text: readText(bytes) }),
};

/** Markdown is made to be read as it is typed, so its marks stay. */
export const MARKDOWN: FlowFormat = {
  name: 'markdown',
  mimeType: 'text/markdown',
  matches: (bytes, filename) => /\.(md|markdown)$/i.test(filename) && isText(bytes),
  read(bytes) {
    const text = readText(bytes);
    return { text, title: titleOf(/^# (.+)/.exec(text.trimStart())?.[1]) };
  },
};
