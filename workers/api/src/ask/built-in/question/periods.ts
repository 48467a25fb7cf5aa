// The period that a question names.
import type { DayRange } from '#schema/ask/reading.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import type { Span } from '../../../language/index.ts';
import { addMonths } from '../../../understanding/demands/index.ts';
import { listsIn, type Mention } from './mentions.ts';
import type { Days } from './stretches.ts';

export interface AskedPeriod extends Span {
  ranges: DayRange[];
  /** It goes by today, as "dieses Jahr" does. */
  isRelative: boolean;
  /** The question says more of time than the ranges do, or can be read in another way. */
  isPartial?: true;
}

/** Where a month or day without a year lies: what was paid looks back, what is due looks ahead. */
export type Outlook = 'back' | 'ahead';

/** One without a year lies just before the next in its list, or else as near to today as the outlook allows. */
function daysOf({ days }: Mention, next: Days | undefined, today: string, outlook: Outlook): Days {
  if (typeof days !== 'function') return days;
  const anchor = next?.to ?? today;
  const year = Number(anchor.slice(0, 4));
  if (!next && outlook === 'ahead') return days(days(year).to < today ? year + 1 : year);
  return days(days(year).from > anchor ? year - 1 : year);
}

/** Words of time that no stretch is read from. */
const UNREAD =
  /(?<!\p{L})(?:(?:im|in|seit|since|ab|bis|until|letzten|last|diesen|this) (?:the )?(?:früh(?:jahr|ling)|sommer|herbst|winter|spring|summer|autumn|fall)|(?:vor)?gestern|yesterday|vormonat|jahres(?:anfang|beginn|mitte|ende)|kw ?\d+|vor \S+ (?:tag|woche|monat|jahr)(?:e?n)?|(?:day|week|month|year)s? ago)(?!\p{L})/iu;

/**
 * Where a period starts or ends that is bounded by the beginning, middle or end of these days. Beginning and end are
 * taken in: the first or last month of a longer stretch, and about a third of a shorter one.
 */
function boundsAt(edge: Mention['edge'], { from, to }: Days): Days {
  const length = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;
  const [months, third] = [Math.round(length / 30.4), Math.max(1, Math.round(length / 3))];
  if (edge === 'beginning') return { from, to: dayAfter(months > 1 ? addMonths(from, 1) : dayAfter(from, third), -1) };
  if (edge === 'end') return { from: months > 1 ? addMonths(dayAfter(to, 1), -1) : dayAfter(to, 1 - third), to };
  if (!edge) return { from, to };
  if (months > 1 && months % 2 === 0) {
    const secondHalf = addMonths(from, months / 2);
    return { from: secondHalf, to: dayAfter(secondHalf, -1) };
  }
  const middle = dayAfter(from, months === 1 ? 14 : Math.floor(length / 2));
  return { from: middle, to: middle };
}

function withOpening({ opening, edge }: Mention, days: Days, outlook: Outlook): DayRange {
  const { from, to } = boundsAt(edge, days);
  if (opening === 'since') return { from };
  if (opening === 'until') return { to };
  if (opening === 'before') return { to: edge && edge !== 'beginning' ? to : dayAfter(from, -1) };
  if (opening === 'after' && outlook === 'back') return { from: edge && edge !== 'end' ? from : dayAfter(to, 1) };
  return days;
}

function rangesOf(list: Mention[], today: string, outlook: Outlook): DayRange[] {
  const ranges: DayRange[] = [];
  let next: { mention: Mention; days: Days } | undefined;
  for (const mention of list.toReversed()) {
    const days = daysOf(mention, next?.days, today, mention.opening === 'since' ? 'back' : outlook);
    const [own, later] = [withOpening(mention, days, outlook), ranges[0]];
    if (next?.mention.joint === 'to') {
      const from = own.to ? boundsAt(mention.edge, days).from : own.from;
      const to = later?.from && next.mention.edge === undefined ? later.to : boundsAt(next.mention.edge, next.days).to;
      ranges[0] = from && to && from <= to ? { from, to } : outerRange([days, next.days]);
    } else if (own.from && !own.to && later?.to && !later.from && own.from <= later.to) later.from = own.from;
    else ranges.unshift(own);
    next = { mention, days };
  }
  return ranges;
}

/** Whether one of a list leaves open what is meant: "Anfang 2026" by itself, "seit 2024 und 2025", "März 2024 und 2025". */
function isVague(mention: Mention, next: Mention | undefined): boolean {
  const { edge, opening, joint, year, isDoubtful } = mention;
  if (isDoubtful) return true;
  if (next?.joint === 'to') return year !== undefined && typeof next.days === 'function';
  if (edge && !opening && joint !== 'to') return true;
  if (!next || next.opening) return false;
  return (opening !== undefined && joint !== 'to') || (year === undefined) !== (next.year === undefined);
}

/**
 * The first period that a question names, with those that are listed with it. `today` is YYYY-MM-DD.
 * Where it names only what to leave out, there are no ranges and the period is partial.
 */
export function findPeriod(text: string, today: string, outlook: Outlook = 'back'): AskedPeriod | undefined {
  const lists = listsIn(text, today);
  const wanted = lists.find(([head]) => !head?.isExcluded);
  const list = wanted ?? lists[0] ?? [];
  const [first, last] = [list[0], list.at(-1)];
  if (!first || !last) return undefined;

  const isPartial =
    !wanted ||
    lists.length > 1 ||
    list.some((mention, at) => isVague(mention, list[at + 1])) ||
    UNREAD.test(`${text.slice(0, first.start)}\n${text.slice(last.end)}`);
  return {
    start: first.start,
    end: last.end,
    ranges: wanted ? rangesOf(wanted, today, outlook) : [],
    isRelative: list.some(({ isRelative }) => isRelative),
    ...(isPartial && { isPartial }),
  };
}

export const isWithin = (day: string, ranges: readonly DayRange[]): boolean =>
  ranges.length === 0 || ranges.some(({ from = '', to = '9999' }) => from <= day && day <= to);

/** The first and the last day of all the ranges. An end that is missing is open. */
export function outerRange(ranges: readonly DayRange[]): Days {
  const [firsts, lasts] = [ranges.map(({ from = '' }) => from), ranges.map(({ to = '9999' }) => to)];
  return { from: firsts.sort()[0] ?? '', to: lasts.sort().at(-1) ?? '9999' };
}

export const yearBefore = ({ from, to }: DayRange): DayRange => ({
  from: from && addMonths(from, -12),
  to: to && addMonths(to, -12),
});
