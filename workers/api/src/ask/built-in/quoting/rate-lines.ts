import { isTableRow } from '../../../language/index.ts';
import {
  bestOf,
  coverage,
  phrasing,
  type Ranking,
  type Strengths,
  type WeightedNeed,
  weighSigns,
} from '../../../search/index.ts';
import type { FactKind } from '../question/fact-kinds.ts';
import { type Line, linesOf, metAround } from './lines.ts';

export interface RatedLine extends Line {
  met: Strengths;
  hasFact: boolean;
  score: number;
}

const PASSAGES_READ = 8;
const GREETING =
  /^(?:Sehr geehrte|Liebe[rs]? |Guten Tag|Hallo|Dear |(?:Mit )?(?:freundliche|herzliche|viele|beste)n? Grüße|Yours |Kind regards|Seite \d|Page \d)/i;
const ADDRESS = /(?:^|[ ,·])\d{5} \p{Lu}\p{Ll}|^Postfach|^(?:Herrn|Frau) /u;

/** Whether a line says something: it is a row, a labelled value or a sentence, and no part of a letter's frame. */
function isStatement({ sentence: { text }, isHeading }: Line): boolean {
  if (isHeading || GREETING.test(text)) return false;
  return isTableRow(text) || /[.!]\W{0,2}$|: \S/.test(text) || (/\d/.test(text) && !ADDRESS.test(text));
}

export function lineSigns(line: Omit<RatedLine, 'score'>, needs: readonly WeightedNeed[]) {
  const { sentence, passage, met, hasFact } = line;
  // Words that only name the document do not choose among its lines.
  const beyondHead = sentence.strengths.map((strength, need) => strength * (1 - (passage.met.head[need] ?? 0)));
  const isRare = needs.map((_, need) => 1 / (passage.sentences.filter(({ strengths }) => strengths[need]).length || 1));
  return {
    around: coverage(met, needs),
    own: coverage(sentence.strengths, needs),
    beyondHead: coverage(beyondHead, needs),
    alone: coverage(
      sentence.strengths.map((strength, need) => strength * (isRare[need] ?? 0)),
      needs,
    ),
    phrasing: phrasing(sentence.matches, needs),
    passage: passage.score,
    fact: Number(hasFact),
    statement: Number(isStatement(line)),
    figure: Number(/\d/.test(sentence.text)),
    anyMatch: Number(sentence.matches.length > 0),
  };
}

const WEIGHTS = {
  around: 0.27,
  own: 0,
  beyondHead: 0.07,
  alone: 0.04,
  phrasing: 0.03,
  passage: 0.32,
  fact: 0.14,
  statement: 0.09,
  figure: 0,
  anyMatch: 0.04,
};

/** The lines of the best passages, best first. */
export function rateLines({ needs, passages }: Ranking, kind: FactKind | undefined): RatedLine[] {
  const named = needs.map(({ key }) => Number(kind?.names.has(key) ?? false));
  const rate = (line: Line): RatedLine => {
    const hasFact = kind?.isIn(line.sentence.text) ?? false;
    const read = { ...line, hasFact, met: bestOf([metAround(line), 1], [named, hasFact ? 0.7 : 0]) };
    return { ...read, score: weighSigns(lineSigns(read, needs), WEIGHTS) };
  };
  return passages
    .slice(0, PASSAGES_READ)
    .flatMap(linesOf)
    .map(rate)
    .sort((a, b) => b.score - a.score);
}
