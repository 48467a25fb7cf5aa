import type { Page } from '#schema/pages.ts';
import { boxOf, type PlacedWord } from '../layout/placed-word.ts';
import { sum } from '../layout/statistics.ts';
import type { SeenWord } from './engine/engine.ts';
import { bandOf, type Line } from './lines/line.ts';
import { confidenceOf, type PageReader } from './page-reader.ts';

export interface Recognized extends Pick<Page, 'condition'> {
  words: PlacedWord[];
}

export function readScan(reader: PageReader): Recognized {
  const words = reader.lines.flatMap((line) => {
    const seen = reader.firstReading(line);
    return isNoise(seen) ? [] : seen.map((word) => placed(word, line, reader));
  });
  const legible = sum(words.filter(({ confidence }) => confidence > 0.7).map(({ text }) => text.length));
  if (legible >= 4) return { condition: 'ok', words };
  return { condition: reader.lines.length > 3 ? 'unreadable' : 'blank', words: [] };
}

function isNoise(words: SeenWord[]): boolean {
  const characters = words
    .map(({ text }) => text)
    .join('')
    .replace(/[^\p{L}\p{N}€$£%]/gu, '').length;
  return confidenceOf(words) < (characters > 3 ? 0.15 : 0.55) || characters === 0;
}

function placed({ text, confidence, x0, x1 }: SeenWord, line: Line, { survey }: PageReader): PlacedWord {
  const rect = bandOf(line, Math.max(line.x0, x0), Math.min(line.x1, x1));
  return { ...rect, text, confidence: Math.round(confidence * 100) / 100, box: boxOf(rect, survey.ink) };
}
