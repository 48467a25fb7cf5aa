// Where each figure of a paper stands, and so what it is said of.
import type { Fields } from '#schema/documents/fields.ts';
import { isTableRow, type Span } from '../../language/words/index.ts';
import { findClauses, within } from './content-words.ts';
import { CHANGES, FIELD_WORDS, SIDES_OF_CHANGE } from './cues.ts';
import { type Figure, findFigures, isSameKind, statesFigure } from './figures.ts';

export interface FigurePlace {
  figure: Figure;
  /** What stands with this figure and not with the others of its kind: its stretch of a sentence, or its row. */
  label: string;
  /** The heading of its column, and its own cell. */
  column: string;
}

const cellsOf = (row: string): Span[] =>
  [...row.matchAll(/[^\s|]+(?: [^\s|]+)*/g)].map(({ 0: cell, index }) => ({ start: index, end: index + cell.length }));

/** The cells of a row that heads columns, as "bisher, künftig" or "bis 31.01.2027, ab 01.02.2027" do. */
export function headingsIn(row: string, figures: readonly Figure[]): string[] | undefined {
  const times = figures.filter(({ kind }) => kind === 'date' || kind === 'year');
  const values = figures.filter((one) => !times.includes(one) && one.unit !== 'percent' && one.kind !== 'section');
  const cells = cellsOf(row).map(({ start, end }) => row.slice(start, end));
  const isLabelledDay = times.length === 1 && cells.length === 2;
  return isTableRow(row) && !values.length && !isLabelledDay ? cells : undefined;
}

const UP_TO_NEW_VALUE = /^ ?[\p{L}€%/²³]{0,12}\s(?:auf|to)\s€?\d/u;

/** Which side of a change a figure is on, as a word: "steigt von 158 € auf 171 €". */
export function sideOfChange({ kind, start, end }: Figure, text: string): string {
  const before = text.slice(Math.max(0, start - 80), start);
  if (kind !== 'number') return '';
  if (/(?:von|from)\s€?$/.test(before) && UP_TO_NEW_VALUE.test(text.slice(end, end + 20))) return SIDES_OF_CHANGE.old;
  const isChange =
    CHANGES.test(before) || /(?:von|from)\s€?\d[\d.,]{0,12} ?[\p{L}€%/²³]{0,12}\s(?:auf|to)\s€?$/u.test(before);
  return isChange && /\s(?:auf|to)\s€?$/.test(before) ? SIDES_OF_CHANGE.new : '';
}

/** The stretch of a sentence that belongs to a figure: its clause, cut where another of its kind stands. */
export function stretchOf(figure: Figure, text: string, figures: readonly Figure[]): Span {
  const isOneChange = (other: Figure): boolean =>
    !!sideOfChange(figure, text) && ![sideOfChange(figure, text), ''].includes(sideOfChange(other, text));
  const others = figures.filter((other) => other !== figure && isSameKind(other, figure) && !isOneChange(other));
  if (!others.length) return { start: 0, end: text.length };
  const clause = findClauses(text).find(({ end }) => end > figure.start) ?? { start: 0, end: text.length };
  const near = within(others, clause);
  const [before, after] = [
    near.findLast(({ end }) => end <= figure.start),
    near.find(({ start }) => start >= figure.end),
  ];
  // Words mostly come before their amount, and after their day: "bis zum 8. Oktober mit Skonto".
  if (figure.kind === 'date')
    return { start: before ? leadIn(text, figure) : clause.start, end: after ? leadIn(text, after) : clause.end };
  return { start: before?.end ?? clause.start, end: after ? afterUnit(text, figure, after) : clause.end };
}

const leadIn = (text: string, { start }: Span): number =>
  start - (/(?:\p{Ll}{2,10}\s){1,2}$/u.exec(text.slice(Math.max(0, start - 22), start))?.[0].length ?? 0);

/** A noun straight after an amount names it: "34,96 EUR Versicherungsteuer". */
const afterUnit = (text: string, { end }: Span, next: Span): number =>
  end +
  (/^ ?(?:€|EUR|Euro)(?: \p{Lu}\p{Ll}{2,40}| netto| brutto| kalt| warm)?/u.exec(text.slice(end, next.start))?.[0]
    .length ?? 0);

function placesInRow(row: string, figures: readonly Figure[], headings: readonly string[]): FigurePlace[] {
  const cells = cellsOf(row);
  return figures.map((figure) => {
    const index = cells.findIndex(({ end }) => end > figure.start);
    const { start = 0, end = 0 } = cells[index] ?? {};
    // Figures are set flush right, and an empty corner leaves no trace in the text.
    const heading = headings[index + headings.length - cells.length] ?? '';
    const inCell = within(figures, { start, end });
    const own = stretchOf(figure, row, inCell);
    const cell = row.slice(Math.max(start, own.start), Math.min(end, own.end));
    const words = cells.filter(
      (other, at) =>
        at !== index &&
        !within(figures, other).some(
          (one) => isSameKind(one, figure) && (at > 0 || !/\p{L}{4}/u.test(row.slice(other.start, other.end))),
        ),
    );
    return {
      figure,
      label: words.map((one) => row.slice(one.start, one.end)).join('\t'),
      column: `${heading}\t${cell}`,
    };
  });
}

export function findPlaces(text: string, figures: readonly Figure[], headings: readonly string[]): FigurePlace[] {
  if (isTableRow(text)) return placesInRow(text, figures, headings);
  return figures.map((figure) => {
    const { start, end } = stretchOf(figure, text, figures);
    const stretch = text.slice(start, end);
    // A figure in brackets, or with no word of its own, is said of what comes before.
    const isBare = !/\p{L}{5}/u.test(stretch);
    const from = isBare ? (findClauses(text).findLast((clause) => clause.end <= start)?.start ?? start) : start;
    return { figure, label: text.slice(from, end), column: '' };
  });
}

/** The words for what the product has read a figure to be. The total and the due day also go by the paper's name. */
export function fieldWordsOf(fields: Fields, paperName: string): (figure: Figure) => string {
  const named = FIELD_WORDS.flatMap(({ field, words, namesPaper }) => {
    const value = fields[field]?.value.replace(/^-/, '');
    return findFigures(value ?? '')
      .slice(0, 1)
      .map((figure) => ({ figure, words: namesPaper ? `${words} ${paperName}` : words }));
  });
  return (figure) =>
    named
      .filter(
        (one) => one.figure.kind === figure.kind && statesFigure({ text: figure.value, figures: [figure] }, one.figure),
      )
      .map(({ words }) => words)
      .join(' ');
}
