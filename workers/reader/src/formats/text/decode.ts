import { hasAscii, viewOf } from '../bytes.ts';
import { decodeAs, guessSingleByte } from './single-byte.ts';

const HEAD_BYTES = 4096;
const MARKS = [
  ['utf-32le', '\xff\xfe\0\0'],
  ['utf-32be', '\0\0\xfe\xff'],
  ['utf-16le', '\xff\xfe'],
  ['utf-16be', '\xfe\xff'],
] as const;
type WideCharset = (typeof MARKS)[number][0];

/** By its byte-order mark or, without one, by the zeros that Latin letters leave in every other byte. */
function wideCharset(bytes: Uint8Array): WideCharset | undefined {
  const marked = MARKS.find(([, mark]) => hasAscii(bytes, mark));
  if (marked) return marked[0];
  const head = bytes.subarray(0, HEAD_BYTES);
  const zeros = (side: number) => head.filter((byte, at) => byte === 0 && at % 2 === side).length / (head.length / 2);
  if (zeros(1) > 0.5 && zeros(0) < 0.1) return 'utf-16le';
  return zeros(0) > 0.5 && zeros(1) < 0.1 ? 'utf-16be' : undefined;
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = viewOf(bytes);
  return Array.from({ length: Math.floor(bytes.length / 4) - 1 }, (_, index) => {
    const code = view.getUint32(4 + index * 4, littleEndian);
    return String.fromCodePoint(code <= 0x10ffff ? code : 0xfffd);
  }).join('');
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeDeclared(bytes: Uint8Array, declared: string): string | undefined {
  if (/utf|ascii|unicode/i.test(declared)) return undefined;
  try {
    return decodeAs(bytes, declared);
  } catch {
    return undefined;
  }
}

/** Files that two programs have appended to hold lines in UTF-8 beside lines in an older charset. */
function decodeLineByLine(bytes: Uint8Array): string {
  const charset = guessSingleByte(bytes);
  const utf8 = decodeAs(bytes, 'utf-8');
  if (!/[^\0-\x7f\ufffd]/.test(utf8)) return decodeAs(bytes, charset);
  const lines = utf8.split('\n');
  const older = decodeAs(bytes, charset).split('\n');
  const isOlder = (line: string) => line.split('\ufffd').length - 1 >= (line.match(/[^\0-\x7f\ufffd]/g)?.length ?? 1);
  return lines.map((line, index) => (isOlder(line) ? older[index] : line)).join('\n');
}

/**
 * The bytes decide before a `declared` charset does, because editors save a file in another encoding without
 * touching its declaration.
 */
export function decodeText(bytes: Uint8Array, declared = ''): string {
  const wide = wideCharset(bytes);
  if (wide) return wide.startsWith('utf-32') ? decodeUtf32(bytes, wide === 'utf-32le') : decodeAs(bytes, wide);
  // ISO-2022 uses seven bits, so it would pass for UTF-8.
  const utf8 = /2022/.test(declared) ? undefined : strictUtf8(bytes);
  return utf8 ?? decodeDeclared(bytes, declared) ?? decodeLineByLine(bytes);
}

/** Enough of a file's beginning to tell its format. */
export const decodeHead = (bytes: Uint8Array, length = HEAD_BYTES): string => decodeText(bytes.subarray(0, length));
