import { openCompoundFile } from '../archive/compound-file.ts';
import { asciiOf } from '../bytes.ts';
import type { DocumentParts } from '../with-parts.ts';
import { fileInObject } from './embedded-objects.ts';
import { rtfTokens } from './rtf-tokens.ts';

const ENDINGS: Record<string, string> = { pngblip: 'png', jpegblip: 'jpg' };
/** Groups that repeat a picture for old programs, or show an object. */
const COPIES = new Set(['nonshppict', 'shprslt', 'result', 'listpicture']);
/** Smaller drawings are logos. */
const LEAST_DRAWING_DIGITS = 64 * 1024;

interface Data {
  word: string;
  depth: number;
  ending?: string;
  hex: Uint8Array[];
}

function fromHex(pieces: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 1) >> 1);
  let digits = 0;
  for (const piece of pieces) {
    for (const byte of piece) {
      if (byte <= 0x20) continue;
      bytes[digits >> 1] = ((bytes[digits >> 1] ?? 0) << 4) | ((byte & 15) + 9 * (byte >> 6));
      digits++;
    }
  }
  return bytes.subarray(0, digits >> 1);
}

function add(parts: DocumentParts, { word, ending, hex }: Data): void {
  const { pictures, files, unread } = parts;
  if (word === 'objdata') {
    const object = fromHex(hex);
    const start = asciiOf(object, 0, 512).indexOf('\xd0\xcf\x11\xe0');
    const file =
      start >= 0 && fileInObject(() => openCompoundFile(object.subarray(start)), `Objekt ${files.length + 1}`);
    if (file) files.push(file);
    else unread.objects = (unread.objects ?? 0) + 1;
  } else if (ending && hex.length > 0)
    pictures.push({ filename: `Bild ${pictures.length + 1}.${ending}`, bytes: () => fromHex(hex) });
  else if (hex.length === 0 || hex.reduce((sum, { length }) => sum + length, 0) > LEAST_DRAWING_DIGITS)
    unread.pictures = (unread.pictures ?? 0) + 1;
}

export function rtfParts(bytes: Uint8Array): DocumentParts {
  const parts: DocumentParts = { pictures: [], files: [], unread: {} };
  let [depth, copyDepth] = [0, Infinity];
  let data: Data | undefined;
  for (const token of rtfTokens(bytes)) {
    if (token.kind === 'open') depth++;
    else if (token.kind === 'word' && depth < copyDepth) {
      const { word } = token;
      if (COPIES.has(word)) copyDepth = depth;
      else if (word === 'annotation') parts.unread.comments = (parts.unread.comments ?? 0) + 1;
      else if (word === 'pict' || word === 'objdata') data = { word, depth, hex: [] };
      else if (data && Object.hasOwn(ENDINGS, word)) data.ending = ENDINGS[word];
    } else if (token.kind === 'bytes' && data?.depth === depth) addHex(data.hex, token.bytes);
    else if (token.kind === 'close') {
      if (data?.depth === depth) add(parts, data);
      if (data?.depth === depth) data = undefined;
      if (depth-- === copyDepth) copyDepth = Infinity;
    }
  }
  return parts;
}

/** Lines that follow each other make one piece, since a scan has hundreds of thousands of them. */
function addHex(hex: Uint8Array[], line: Uint8Array): void {
  const last = hex.at(-1);
  if (last?.buffer !== line.buffer || line.byteOffset - last.byteOffset - last.length > 2) hex.push(line);
  else hex.splice(-1, 1, new Uint8Array(line.buffer, last.byteOffset, line.byteOffset + line.length - last.byteOffset));
}
