// The sentences and rows of a passage, each with what a reader would see around it.
import { isTableRow } from '../../../language/index.ts';
import { bestOf, isHeading, type MatchedPassage, type MatchedSentence, type Strengths } from '../../../search/index.ts';

export interface Line {
  passage: MatchedPassage;
  sentence: MatchedSentence;
  isHeading: boolean;
  heading?: MatchedSentence;
  /** For a table row, the row that names its columns. */
  columns?: MatchedSentence;
  previous?: MatchedSentence;
  next?: MatchedSentence;
}

const namesColumns = ({ text }: MatchedSentence) => isTableRow(text) && !/\d/.test(text.replace(/\b20\d\d\b/g, ''));

export function linesOf(passage: MatchedPassage): Line[] {
  const { sentences, text } = passage;
  const isSetApart = (from?: MatchedSentence, to?: MatchedSentence) =>
    !from || !to || /\n\s*\n/.test(text.slice(from.end, to.start));
  let heading: MatchedSentence | undefined;
  let columns: MatchedSentence | undefined;
  return sentences.map((sentence, at) => {
    const [before, after] = [sentences[at - 1], sentences[at + 1]];
    const previous = isSetApart(before, sentence) ? undefined : before;
    const next = isSetApart(sentence, after) ? undefined : after;
    const opensTable = isTableRow(sentence.text) && !(previous && isTableRow(previous.text));
    const isHeader =
      opensTable && namesColumns(sentence) && next !== undefined && isTableRow(next.text) && !namesColumns(next);
    const isTitle = !previous && isHeading(sentence.text);
    if (!previous && before !== heading) heading = undefined;
    if (opensTable || !isTableRow(sentence.text)) columns = undefined;
    const line = { passage, sentence, isHeading: isTitle || isHeader, heading, columns, previous, next };
    if (isTitle) heading = sentence;
    if (isHeader) columns = sentence;
    return line;
  });
}

/** How much a match counts that is not in the line itself. */
const AROUND = { heading: 0.8, columns: 0.7, head: 0.8, previous: 0.55, next: 0.4, passage: 0.35, document: 0.3 };

/** How well each need is met by the line or, less so, by its surroundings. */
export function metAround({ passage, sentence, heading, columns, previous, next }: Line): Strengths {
  const isRow = isTableRow(sentence.text);
  return bestOf(
    [sentence.strengths, 1],
    [heading?.strengths ?? [], AROUND.heading],
    [columns?.strengths ?? [], AROUND.columns],
    [passage.met.head, AROUND.head],
    [isRow ? [] : (previous?.strengths ?? []), AROUND.previous],
    [isRow ? [] : (next?.strengths ?? []), AROUND.next],
    [passage.met.passage, AROUND.passage],
    [passage.met.document, AROUND.document],
  );
}
