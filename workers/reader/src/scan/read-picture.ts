import { sum } from '#schema/language/sum.ts';
import type { PlacedWord } from '../layout/placed-word.ts';
import { enlarged, heightOf, overlapX, overlapY, type Rect, widthOf } from '../layout/rect.ts';
import type { Plane, Size } from '../picture/plane.ts';
import type { Quad } from '../picture/quad.ts';
import { bandOf, type ScanLine } from './lines/line.ts';
import { PageReader } from './page-reader.ts';
import { darkModeOf, inverted } from './prepare/dark-mode.ts';
import { prepareScan } from './prepare/prepare-scan.ts';
import { type SecondLook, secondLooksAt } from './prepare/second-looks.ts';
import { type OcrResult, readScan } from './read-scan.ts';
import { uprightReader } from './upright.ts';

export interface ReadPicture extends OcrResult {
  /** The part of the picture that is the page, and its size in the words' units. */
  quad: Quad;
  size: Size;
  /** So many of the picture's pixels go to one of those. */
  factor: number;
}

/** With fewer letters read, it is not known which way is up. */
const ENOUGH_LETTERS = 40;
/** Of a word where the first reading saw none. */
const LIKELY = 0.7;
const DOUBTED = 0.6;

const worthOf = (words: PlacedWord[]): number =>
  sum(words.map(({ text, confidence }) => text.length * confidence ** 2));

const areaShared = (a: Rect, b: Rect): number => Math.max(0, overlapX(a, b)) * Math.max(0, overlapY(a, b));
const areaOf = (rect: Rect): number => widthOf(rect) * heightOf(rect);

const withDoubt = (word: PlacedWord, { doubted }: SecondLook): PlacedWord =>
  doubted?.test(word.text) ? { ...word, confidence: Math.min(word.confidence, DOUBTED) } : word;

function readWith(reader: PageReader): ReadPicture {
  const { quad, ink, factor } = reader.prepared;
  return { ...readScan(reader), quad, size: { width: ink.width, height: ink.height }, factor };
}

/** The first reading, with the words that a second look reads better. */
function mended(first: ReadPicture, look: SecondLook): ReadPicture {
  const { plane, isFor, weight } = look;
  const prepared = prepareScan(plane(), first.quad);
  const scale = first.size.width / prepared.ink.width;
  const isOpen = (line: ScanLine): boolean => isFor(enlarged(bandOf(line, line.x0, line.x1), scale));
  let { words } = first;
  for (const seen of readScan(new PageReader(prepared, isOpen)).words) {
    const word = enlarged(seen, scale);
    const covered = words.filter((other) => areaShared(word, other) > 0.3 * Math.min(areaOf(word), areaOf(other)));
    const isBetter =
      covered.length > 0 ? weight * worthOf([word]) > worthOf(covered) : weight * word.confidence >= LIKELY;
    if (isBetter) words = [...words.filter((other) => !covered.includes(other)), withDoubt(word, look)];
  }
  const isMostlyNew = worthOf(words) > 2 * worthOf(first.words);
  return { ...first, words, condition: isMostlyNew ? 'ok' : first.condition };
}

function firstLookAt(scan: Plane): [ReadPicture, SecondLook[]] {
  const reader = uprightReader(scan);
  return [readWith(reader), secondLooksAt(scan, reader.prepared)];
}

function readDarkPrint(scan: Plane): ReadPicture {
  const [first, looks] = firstLookAt(scan);
  return looks.reduce((best, look) => {
    if (worthOf(best.words) >= ENOUGH_LETTERS) return mended(best, look);
    const other = readWith(uprightReader(look.plane()));
    return worthOf(other.words) > worthOf(best.words)
      ? { ...other, words: other.words.map((word) => withDoubt(word, look)) }
      : best;
  }, first);
}

/** Reads a scan, a photo or a screenshot. */
export function readPicture(picture: Plane): ReadPicture {
  const darkMode = darkModeOf(picture);
  if (darkMode === 'none') return readDarkPrint(picture);
  const light = readDarkPrint(inverted(picture));
  if (darkMode === 'wholly' && worthOf(light.words) >= ENOUGH_LETTERS) return light;
  const dark = readDarkPrint(picture);
  return worthOf(light.words) > worthOf(dark.words) ? light : dark;
}
