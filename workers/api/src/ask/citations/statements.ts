// Cuts a model's sentence into what it states.
import type { Span } from '../../language/words/index.ts';
import { findClauses, within } from './content-words.ts';
import { BESIDE_THE_AMOUNT, BEFORE_A_TIME, SIDES_OF_CHANGE, TIME_UNITS } from './cues.ts';
import { saysOpposite } from './contradictions.ts';
import { type Figure, isMoney, isSameKind } from './figures.ts';
import type { Notion } from './notions.ts';
import { sideOfChange, stretchOf } from './places.ts';

/** A day, month or year, and how a sentence means it: as the paper's date, the period that it is for, or a start. */
export interface StatedTime extends Figure {
  relation: keyof typeof BEFORE_A_TIME | 'in';
}

/** A figure, and what a sentence says it of. */
export interface StatedFigure {
  figure: Figure;
  subject: Notion[];
  /** The sentence's words for it. */
  wording: string;
  /** The days, months and years that it is said to hold for. */
  times: StatedTime[];
  /** Other figures that it is said to belong to: a bill's number, or for a day its amount. */
  companions: Figure[];
  /** It is the only one that the sentence states, so all the words are about it. */
  isAlone: boolean;
  /** The sentence states another of its kind. */
  isOneOfSeveral: boolean;
}

/** Clauses with figures that must all come from one paper. */
export interface Statement {
  stated: StatedFigure[];
  /** Figures that only say which paper or period is meant: "Rechnung 4417 vom 5. Oktober", "für 2025". */
  pointers: Figure[];
  words: Notion[];
}

const isTime = ({ kind }: Figure): boolean => kind === 'date' || kind === 'year';
const textBefore = (text: string, { start }: Span): string => text.slice(Math.max(0, start - 30), start);
const relationOf = (time: Figure, text: string): StatedTime['relation'] =>
  (['dated', 'for', 'from'] as const).find((one) => BEFORE_A_TIME[one].test(textBefore(text, time))) ?? 'in';

function isPointer(figure: Figure, text: string): boolean {
  if (figure.kind === 'date') return figure.value.endsWith('?') || relationOf(figure, text) === 'dated';
  if (figure.kind === 'year' || figure.kind === 'section') return true;
  return (
    !figure.unit &&
    !figure.hasCents &&
    (figure.kind === 'number' || /\p{Lu}[\p{L}.-]{0,30} ?$/u.test(textBefore(text, figure)))
  );
}

/** The name of a month, or the unit after a number. */
export const isPartOfFigure = (word: Notion, figures: readonly Figure[]): boolean =>
  figures.some(({ start, end }) => word.start >= start && word.start < end + (TIME_UNITS.has(word.key) ? 2 : 0));

/** Each span holds one clause with a figure that is stated, and the clauses without any that lead up to it. */
function spansOf(text: string, stated: readonly Figure[]): Span[] {
  const ends = findClauses(text).flatMap((clause) => (within(stated, clause).length ? [clause.end] : []));
  return ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end }));
}

export function findStatements(text: string, figures: readonly Figure[], notions: readonly Notion[]): Statement[] {
  const values = figures.filter((figure) => !isPointer(figure, text));
  const named = figures.filter(({ kind }) => kind !== 'year' && kind !== 'section');
  const stated = values.length ? values : named.slice(-1);
  const spans = stated.length || !figures.length ? spansOf(text, stated) : [{ start: 0, end: text.length }];
  const words = notions.filter((notion) => !isPartOfFigure(notion, figures));
  let earlier: Notion[] = [];

  return spans.map((span, index) => {
    const own = within(stated, span);
    const reach = index === spans.length - 1 ? { ...span, end: text.length } : span;
    const pointers = within(figures, reach).filter((figure) => !own.includes(figure));
    const nouns = within(words, span).filter(({ isNoun }) => isNoun);
    const inherited = nouns.length ? [] : earlier;
    earlier = nouns.length ? nouns : earlier;
    const describe = (figure: Figure): StatedFigure => {
      const { start, end } = stretchOf(figure, text, own);
      const stretch = { start: Math.max(start, span.start), end: Math.min(end, span.end) };
      const isAside = (word: Notion): boolean => !isTime(figure) && BESIDE_THE_AMOUNT.test(textBefore(text, word));
      const said = within(words, stretch).filter((word) => !isAside(word));
      const wording = `${text.slice(stretch.start, stretch.end)} ${sideOfChange(figure, text)}`;
      // The day of a change is not that of the old price.
      const isOld = saysOpposite(wording, SIDES_OF_CHANGE.new);
      const times = (isTime(figure) ? pointers : isOld ? [] : within(figures, span)).filter(isTime);
      return {
        figure,
        subject: [...inherited, ...(said.length ? said : within(words, span))],
        wording,
        isOneOfSeveral: stated.some((other) => other !== figure && isSameKind(other, figure)),
        isAlone: stated.length === 1,
        companions: [...pointers.filter((one) => !isTime(one)), ...(isTime(figure) ? own.filter(isMoney) : [])],
        times: times.map((time) => ({ ...time, relation: relationOf(time, text) })),
      };
    };
    return {
      stated: own.map(describe),
      pointers,
      words: within(words, span),
    };
  });
}
