import { sum } from '../layout/statistics.ts';
import type { Engine, Model, SeenWord } from './engine/engine.ts';
import { findLines } from './lines/find-lines.ts';
import { type Framing, LineCutter } from './lines/line-image.ts';
import type { Line } from './lines/line.ts';
import type { Survey } from './prepare/survey.ts';

export interface Attempt extends Framing {
  model: Model;
}

export const FIRST_ATTEMPT: Attempt = { model: 'deu', ascent: 28, stretch: 1, blur: 0 };

/** The mean over the characters; 0 for none. */
export function confidenceOf(words: SeenWord[]): number {
  return (
    sum(words.map(({ text, confidence }) => text.length * confidence)) /
    (sum(words.map(({ text }) => text.length)) || 1)
  );
}

/** Reads the lines of one view of a page. Words are measured on the survey. */
export class PageReader {
  readonly survey: Survey;
  readonly lines: Line[];
  readonly #engine: Engine;
  readonly #cutter: LineCutter;
  readonly #firstReadings = new Map<Line, SeenWord[]>();

  constructor(engine: Engine, survey: Survey) {
    this.survey = survey;
    this.lines = findLines(survey);
    this.#engine = engine;
    this.#cutter = new LineCutter(survey, this.lines);
  }

  firstReading(line: Line): SeenWord[] {
    const words = this.#firstReadings.get(line) ?? this.read(line, FIRST_ATTEMPT);
    this.#firstReadings.set(line, words);
    return words;
  }

  read(line: Line, attempt: Attempt): SeenWord[] {
    const { plane, xOf } = this.#cutter.cut(line, attempt);
    const words = this.#engine
      .readLine(plane, attempt.model)
      .map((word) => ({ ...word, x0: xOf(word.x0), x1: xOf(word.x1) }));
    return words;
  }

  readUpsideDown(line: Line): SeenWord[] {
    const { plane } = this.#cutter.cut(line, FIRST_ATTEMPT);
    plane.data.reverse();
    return this.#engine.readLine(plane, FIRST_ATTEMPT.model);
  }
}
