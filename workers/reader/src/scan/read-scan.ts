import type { Page } from '#schema/documents/pages.ts';
import { sum } from '#schema/language/sum.ts';
import { boxOf, type PlacedWord } from '../layout/placed-word.ts';
import type { Size } from '../picture/plane.ts';
import { bandOf, type ScanLine } from './lines/line.ts';
import { extentsOf } from './lines/word-extents.ts';
import type { PageReader } from './page-reader.ts';
import { readAccents } from './read-accents.ts';
import { readLines } from './read-lines.ts';
import { correctWords } from './words/correct-words.ts';
import { isForeign } from './words/is-foreign.ts';
import { confidenceOf, type OcrWord } from './words/ocr-word.ts';

export interface OcrResult extends Pick<Page, 'condition'> {
  words: PlacedWord[];
}

export function readScan(reader: PageReader): OcrResult {
  const lines = [...readAccents(reader, readLines(reader))];
  const words = lines.flatMap(([line, seen]) =>
    isNoise(seen) ? [] : correctWords(placed(seen, line, reader.prepared.ink)),
  );
  const legible = words.filter(({ confidence }) => confidence > 0.7);
  if (lengthOf(legible) < 4) return { condition: lines.length > 3 ? 'unreadable' : 'blank', words: [] };
  const isMostlyGuessed = lengthOf(legible) < 0.08 * lengthOf(lines.flatMap(([, seen]) => seen));
  if (isMostlyGuessed) return { condition: 'unreadable', words: legible };
  const isPartlyRead = reader.isCutShort || isForeign(lines.map(([, seen]) => seen));
  return { condition: isPartlyRead ? 'unreadable' : 'ok', words };
}

const lengthOf = (words: { text: string }[]): number => sum(words.map(({ text }) => text.length));

/** Whether a line is only unsure scraps of a logo or a signature. An unsure amount is worth a question, so it stays. */
function isNoise(words: OcrWord[]): boolean {
  const text = words.map((word) => word.text).join('');
  const characters = text.replace(/[^\p{L}\p{N}€$£%]/gu, '').length;
  if (/\d[.,]\d\d/.test(text)) return false;
  return characters === 0 || confidenceOf(words) < (characters > 3 ? 0.08 : 0.35);
}

function placed(words: OcrWord[], line: ScanLine, page: Size): PlacedWord[] {
  const extents = extentsOf(words, line);
  return words.map((word, index) => {
    const { x0, x1 } = extents[index] ?? word;
    const rect = bandOf(line, x0, x1);
    return { ...rect, text: word.text, confidence: Math.round(word.confidence * 100) / 100, box: boxOf(rect, page) };
  });
}
