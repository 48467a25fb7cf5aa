import type { TextLayer } from '../formats/format.ts';
import type { PlacedWord } from '../layout/placed-word.ts';
import type { Rect } from '../layout/rect.ts';
import { sum } from '../layout/statistics.ts';
import type { Plane } from '../picture/plane.ts';
import { WHOLE } from '../picture/quad.ts';
import { findLines } from './lines/find-lines.ts';
import type { Line } from './lines/line.ts';
import { PageReader } from './page-reader.ts';
import { type Survey, survey } from './prepare/survey.ts';
import { readScan } from './read-scan.ts';

/** Logos and photos yield stray letters, which have no place among real text. */
const LEAST_CONFIDENCE = 0.4;

/** A quick look at this size shows whether there are lines of letters, though it could not read them. */
export const GLANCE_LENGTH = 800;
/** More than the name in a logo has. */
const FEWEST_LETTERS = 20;

/** Most images beside real text are logos, codes and ornaments, and their pages should not wait for OCR. */
export function showsMoreText(drawn: Plane, layer: TextLayer): boolean {
  const isPrint = ({ marks, x0, x1, ascent }: Line): boolean => marks.length >= 5 && x1 - x0 > 7 * ascent;
  const lines = findLines(surveyBeside(drawn, layer)).lines.filter(isPrint);
  return sum(lines.map(({ x0, x1, ascent }) => (x1 - x0) / (0.75 * ascent))) >= FEWEST_LETTERS;
}

function surveyBeside(drawn: Plane, layer: TextLayer): Survey {
  const whole = survey(drawn, WHOLE);
  const { data, width, height } = whole.ink;
  for (const { box } of layer.words) {
    const [left, right] = [Math.max(0, Math.floor(box[0] * width) - 2), Math.min(width, Math.ceil(box[2] * width) + 2)];
    for (let y = Math.max(0, Math.floor(box[1] * height) - 2); y < box[3] * height + 2; y++)
      data.fill(0, y * width + left, y * width + right);
  }
  return whole;
}

/** What a page's images say beside its real text, such as a letterhead with the sender's name and account. */
export function wordsBeside(drawn: Plane, layer: TextLayer): PlacedWord[] {
  const whole = surveyBeside(drawn, layer);
  const isNew = ({ box }: PlacedWord): boolean => {
    const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    return !layer.words.some(({ box: [x0, y0, x1, y1] }) => x >= x0 && x <= x1 && y >= y0 && y <= y1);
  };
  return readScan(new PageReader(whole))
    .words.filter((word) => word.confidence >= LEAST_CONFIDENCE && isNew(word))
    .map((word) => ({ ...word, ...inPoints(word, layer.width / whole.ink.width) }));
}

function inPoints({ x0, y0, x1, y1 }: Rect, scale: number): Rect {
  return { x0: x0 * scale, y0: y0 * scale, x1: x1 * scale, y1: y1 * scale };
}
