// The German model reads Wałęcka as "Walecka", and is sure of it. Words that may have such letters are read again.
import { sum } from '#schema/language/sum.ts';
import { heightOf, type Rect } from '../layout/rect.ts';
import { isKnownWord } from './engine/models.ts';
import { baselineAt, type ScanLine } from './lines/line.ts';
import { extentsOf } from './lines/word-extents.ts';
import type { PageReader } from './page-reader.ts';
import { ACCENT_MODELS, accented, type AccentModel } from './words/accented.ts';
import { confidenceOf, type OcrWord } from './words/ocr-word.ts';

interface Suspect {
  word: OcrWord;
  /** Its part of its line. */
  segment: ScanLine;
  models: readonly AccentModel[];
}

const FRAMING = { ascent: 0.61, pitch: 0.8, blur: 0, gamma: 1.2 };
/** In worse print, specks pass for accents. */
const CLEAR_PRINT = 0.8;
const MOST_SUSPECTS = 120;
const WORD = /^\P{L}{0,2}(\p{L}[\p{L}&@$*]{1,13}\p{L})\P{L}{0,2}$/u;

const NOT_POLISH = /[äöüßqvx]|sch|e[iu]|au|(\p{Ll})\1|ung|pf|th|dt|[aeo]h|st(?:er|r)|.{14}/iu;

const countOf = (text: string, letters: RegExp): number => text.match(letters)?.length ?? 0;

/** Whether more marks stand above a word, or more letters reach below it, than its letters explain. */
function hasStrayInk(text: string, segment: ScanLine): boolean {
  const { blobs, ascent, x0, x1 } = segment;
  const own = blobs.filter((blob) => blob.x0 >= x0 - 1 && blob.x1 <= x1 + 1);
  const rise = (blob: Rect, y: number): number => (baselineAt(segment, blob.x0) - y) / ascent;
  const above = own.filter((blob) => rise(blob, blob.y1) > 0.65 && heightOf(blob) < 0.4 * ascent);
  const below = own.filter((blob) => rise(blob, blob.y1) < -0.16);
  const dots = countOf(text, /[ij'’‘]/g) + 2 * countOf(text, /[äöü"“”]/gi);
  // An accent may also touch its letter, and make it as tall as a capital.
  const tall = own.filter((blob) => rise(blob, blob.y0) > 0.9 && rise(blob, blob.y1) < 0.3);
  const hasWideMark = !/[äöü"“”]/i.test(text) && above.some((blob) => blob.x1 - blob.x0 > 0.3 * ascent + 1);
  return (
    above.length > dots ||
    hasWideMark ||
    below.length > countOf(text, /[gjpqyJQ,;()/„]/g) ||
    tall.length > countOf(text, /[^acegmnopqrsuvwxyz.,:;]/g)
  );
}

function modelsFor({ text, confidence }: OcrWord, segment: ScanLine): readonly AccentModel[] {
  const [, letters] = WORD.exec(text) ?? [];
  if (!letters) return text === 'ä' ? ['fra'] : [];
  const isKnown = isKnownWord(letters) || isKnownWord(letters.toLowerCase());
  const isAbbreviation = /^\p{Lu}{3,4}$/u.test(letters);
  if ((confidence < (isKnown ? 0.6 : 0.8) && !isAbbreviation) || /[ı&]/.test(letters) || hasStrayInk(text, segment))
    return ACCENT_MODELS;
  if (!isKnown && /^\p{Ll}{0,4}[äü]\p{Ll}{0,4}$/u.test(letters)) return ['fra'];
  // The stroke through an ł shows in no such way.
  return !isKnown && /^(?:L|\p{Lu}\p{Ll}{0,14}[lt])\p{Ll}{0,14}$/u.test(letters) && !NOT_POLISH.test(letters)
    ? ['pol']
    : [];
}

/** Whether the print has lost the dots of its i's, which then say nothing about a name. */
const losesDots = (words: OcrWord[]): boolean =>
  sum(
    words.map(({ text }) =>
      Number(/ı.{0,20}e|e.{0,20}ı|^\p{Ll}.*ı|^ı/u.test(text) && isKnownWord(text.replaceAll('ı', 'i'))),
    ),
  ) > 0;

/** The lines with their accents. A dotless i stays only where the Turkish model sees it too. */
export function readAccents(reader: PageReader, lines: Map<ScanLine, OcrWord[]>): Map<ScanLine, OcrWord[]> {
  const all = [...lines.values()].flat();
  const suspects = (confidenceOf(all) < CLEAR_PRINT ? [] : [...lines])
    .flatMap(([line, words]) => {
      const extents = extentsOf(words, line);
      return words.map((word, index): Suspect => {
        const segment = { ...line, ...extents[index] };
        return { word, segment, models: modelsFor(word, segment) };
      });
    })
    .filter(({ models }) => models.length > 0)
    .slice(0, MOST_SUSPECTS);
  const readings = ACCENT_MODELS.map((model) => {
    const segments = suspects.flatMap(({ segment, models }) => (models.includes(model) ? segment : []));
    return [model, reader.read(segments, { ...FRAMING, model })] as const;
  });
  const isDotless = losesDots(all);
  const mended = new Map<OcrWord, OcrWord | undefined>();
  for (const { word, segment } of suspects) {
    const others = readings.flatMap(([model, read]): Parameters<typeof accented>[1] => {
      const [only, ...more] = read.get(segment) ?? [];
      return only && more.length === 0 ? [[model, only.spellings]] : [];
    });
    const better = accented(word, others);
    if (!isDotless || !better?.text.includes('ı')) mended.set(word, better);
  }
  const settled = (word: OcrWord): OcrWord => mended.get(word) ?? { ...word, text: word.text.replaceAll('ı', 'i') };
  return new Map([...lines].map(([line, words]) => [line, words.map(settled)]));
}
