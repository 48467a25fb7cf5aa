// The figures in a sentence or row, and which of them a question is after.
import { allMatches, findAmounts, findDays, type Span } from '../../../language/index.ts';
import { CURRENT, FORMER } from '../cues/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import type { Place } from '../papers/places.ts';
import { asksForDay, asksForMoney, type Query } from '../question/query.ts';

export interface Value extends Span {
  /** A day as YYYY-MM-DD, a sum in cents, or else its digits. */
  key: string;
  cents?: number;
  currency?: string;
  /** Its cell's heading, or the words that lead up to it. */
  label: Span;
  age?: 'former' | 'current';
}

const LABEL_LENGTH = 45;
const FIGURE = /\d(?:[\d.,/ -]{0,30}\d)?/g;

function ageOf(label: string, after: string): Value['age'] {
  if (/\bvon (?:\p{L}{1,12} )?$/iu.test(label) && /^[^.]{0,20} auf /.test(after)) return 'former';
  if (/\bauf (?:\p{L}{1,12} )?$/iu.test(label) && !/bezogen|anspruch/i.test(label)) return 'current';
  const [former, current] = [label.search(FORMER), label.search(CURRENT)];
  return former === current ? undefined : former > current ? 'former' : 'current';
}

/** Gives each figure its label. */
export function labelled({ passage: { text, cells } }: Place, figures: Omit<Value, 'label'>[]): Value[] {
  return figures.map((figure, at) => {
    const { start, end } = figure;
    const cell = cells.find((one) => one.start <= start && start < one.end);
    const from = cell?.heading?.start ?? Math.max(figures[at - 1]?.end ?? 0, start - LABEL_LENGTH);
    return {
      ...figure,
      label: { start: from, end: start },
      age: ageOf(text.slice(from, start), text.slice(end, end + 30)),
    };
  });
}

export const amountsIn = ({ passage }: Place): Omit<Value, 'label'>[] =>
  findAmounts(passage.text).map(({ start, end, cents, currency }) => ({
    start,
    end,
    key: String(Math.abs(cents)),
    cents: Math.abs(cents),
    currency: currency?.code,
  }));

/** The figures of the kind that is asked for, without those that the question itself names. */
export function valuesIn(place: Place, { document }: Paper, query: Query): Value[] {
  const { text, cells } = place.passage;
  if (!query.fact || query.fact.nature === 'wording' || !/\d/.test(text)) return [];
  const written = document.fields.date?.value ?? query.today;
  const typed = asksForDay(query)
    ? findDays(text, { written }).map(({ start, end, day }) => ({ start, end, key: day }))
    : asksForMoney(query)
      ? amountsIn(place)
      : [];
  const figures =
    typed.length > 0
      ? typed
      : allMatches(text, FIGURE).map(({ 0: digits, index }) => ({
          start: index,
          end: index + digits.length,
          key: `#${digits.replace(/\D/g, '')}`,
        }));
  const isAsked = ({ start, end }: Span): boolean =>
    place.matches.some(
      (match) => match.start <= start && end <= match.end && /^\d+(?:_\d\d?)?$/.test(match.key) && match.strength === 1,
    );
  const isHeading = ({ start }: Span): boolean =>
    cells.some(({ heading }) => heading && heading.start <= start && start < heading.end);
  return labelled(
    place,
    figures.filter((figure) => !isAsked(figure) && !isHeading(figure)),
  );
}

/** The value whose label has most of the question's words; or else the one in force; or else a row's last. */
export function chooseValue(
  place: Place,
  values: readonly Value[],
  { intents }: Query,
): { value: Value; isNamed: boolean } | undefined {
  const isRow = place.passage.cells.length > 1;
  const [wanted, unwanted] = intents.has('former') ? ['former', 'current'] : ['current', 'former'];
  const rated = values.map((value, at) => {
    const named = place.matches.filter(({ start }) => start >= value.label.start && start < value.end);
    // In a row, the first value's label is that of the whole row, unless it has a heading.
    const isOwnLabel = !isRow || value.label.start > 0;
    const words = isOwnLabel ? new Set(named.map(({ termIndex }) => termIndex)).size : 0;
    const points = words + 0.6 * (Number(value.age === wanted) - Number(value.age === unwanted));
    return { value, points, order: isRow ? at : -at };
  });
  const [best, second] = rated.sort((a, b) => b.points - a.points || b.order - a.order);
  return best && { value: best.value, isNamed: second !== undefined && best.points > second.points && best.points > 0 };
}
