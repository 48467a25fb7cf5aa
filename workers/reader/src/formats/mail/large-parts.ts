// Keeps a mail's large attachments away from the MIME parser.
// The parser holds several copies of whatever it decodes, which a mail of 25 MB cannot afford in 128 MB. So it gets
// a short stand-in for each large base64 body, and the body is decoded where it lies, when it is asked for.
import { asciiOf, joinBytes } from '../bytes.ts';

const LARGE_BYTES = 256 * 1024;
const [LINE_FEED, PADDING] = [0x0a, 0x3d];
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const [FILLER, FOREIGN] = [64, 65];
const SEXTETS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  return ALPHABET.includes(character) ? ALPHABET.indexOf(character) : '=\r\n'.includes(character) ? FILLER : FOREIGN;
});

/** One short of a multiple of three, so that a stand-in ends in "=". Quoted-printable drops that, and so gives itself away. */
const NAME_BYTES = 35;
const STAND_IN_LENGTH = 48;

/** By their stand-ins. */
export type LargeBodies = Map<string, Uint8Array>;

/** What an attachment holds, and how many bodies have found their place in it. */
export interface RestoredContent {
  read(): Uint8Array;
  restored: number;
}

export interface StrippedMail {
  source: Uint8Array;
  bodies: LargeBodies;
}

/** Long runs of base64 from after an empty line up to the line break before the next boundary. */
function* largeBodies(bytes: Uint8Array): Generator<[number, number]> {
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) {
    if (!/^\r?\n/.test(asciiOf(bytes, at + 1, 2))) continue;
    const start = bytes.indexOf(LINE_FEED, at + 1) + 1;
    let end = start;
    while (end < bytes.length && SEXTETS[bytes[end] ?? 0] !== FOREIGN) end++;
    if (end - start >= LARGE_BYTES && asciiOf(bytes, end - 1, 3) === '\n--')
      yield [start, end - (asciiOf(bytes, end - 2, 2) === '\r\n' ? 2 : 1)];
    at = Math.max(at, end - 1);
  }
}

export function stripLargeBodies(bytes: Uint8Array): StrippedMail {
  const bodies: LargeBodies = new Map();
  const pieces: Uint8Array[] = [];
  let kept = 0;
  for (const [start, end] of largeBodies(bytes)) {
    const standIn = btoa(crypto.randomUUID().slice(0, NAME_BYTES));
    bodies.set(standIn, bytes.subarray(start, end));
    pieces.push(bytes.subarray(kept, start), new TextEncoder().encode(standIn));
    kept = end;
  }
  return { source: kept ? joinBytes([...pieces, bytes.subarray(kept)]) : bytes, bodies };
}

/** An attachment is a stand-in that the parser has decoded or, like a forwarded mail, holds some as they were written. */
export function restoreLargeBodies(content: Uint8Array, bodies: LargeBodies): RestoredContent {
  const whole = content.length === NAME_BYTES ? bodies.get(btoa(String.fromCharCode(...content))) : undefined;
  if (whole) return { read: () => decodeBase64(whole), restored: 1 };

  const pieces: Uint8Array[] = [];
  let kept = 0;
  for (const start of bodies.size > 0 ? lineStarts(content) : []) {
    const body =
      content[start + STAND_IN_LENGTH - 1] === PADDING && bodies.get(asciiOf(content, start, STAND_IN_LENGTH));
    if (!body) continue;
    pieces.push(content.subarray(kept, start), body);
    kept = start + STAND_IN_LENGTH;
  }
  return { read: () => (kept ? joinBytes([...pieces, content.subarray(kept)]) : content), restored: pieces.length / 2 };
}

function* lineStarts(bytes: Uint8Array): Generator<number> {
  yield 0;
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) yield at + 1;
}

export function decodeBase64(text: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(text.length * 0.75));
  let length = 0;
  for (let at = 0, bits = 0, count = 0; at < text.length; at++) {
    const sextet = SEXTETS[text[at] ?? 0] ?? FILLER;
    // Some mailers pad every line.
    if (text[at] === PADDING) count = 0;
    if (sextet === FILLER) continue;
    bits = ((bits & 255) << 6) | sextet;
    count += 6;
    if (count >= 8) bytes[length++] = bits >> (count -= 8);
  }
  return bytes.subarray(0, length);
}
