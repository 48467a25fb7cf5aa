// The stretches of time that a question names.
import type { DayRange } from '#schema/ask/reading.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import {
  allMatches,
  CARDINAL,
  cardinalValue,
  findDays,
  MONTH_NAME,
  monthNumber,
  type Span,
} from '../../../language/index.ts';
import { addMonths } from '../../../understanding/demands/index.ts';

export interface AskedPeriod extends Span {
  ranges: DayRange[];
  /** It goes by today, as "dieses Jahr" does. */
  isRelative: boolean;
}

/** Where a month or day without a year lies: what was paid looks back, what is due looks ahead. */
export type Outlook = 'back' | 'ahead';

type Parts = Partial<Record<string, string>>;
type Days = Required<DayRange>;

interface Stretch extends Span {
  /** For one that names no year, the days in a given year. */
  days: Days | ((year: number) => Days);
  isRelative?: boolean;
}

const YEAR = '(?:19|20)\\d\\d(?![.,]?\\d| ?(?:€|eur))';
const OF_YEAR = `(?: (?:of )?(?<year>${YEAR}))?`;
const SHIFT =
  '(?<shift>(?:vor)?letzte[nmrs]?|vergangene[nmrs]?|vorige[nmrs]?|diese[nmrs]?|laufende[nmrs]?|nächste[nmrs]?|kommende[nmrs]?|last|past|this|next)';
const UNIT =
  '(?<unit>tagen?|wochen?|monat(?:s|en?)?|quartal|halbjahr|jahr(?:e[ns]?)?|days|weeks?|months?|quarter|years?)';
const ORDINALS = ['erste|first', 'zweite|second', 'dritte|third', 'vierte|fourth'];
const ORDINAL = `(?<nth>[1-4]\\.|(?:${ORDINALS.join('|')})[nsr]?)`;
/** The short forms of other languages are words in ours. */
const MONTH = `(?!(?:ago|gen|mag|lug|ene|dic|mars|may (?:i|we)|jan)(?!\\p{L}| 20))(?<name>${MONTH_NAME})`;

const firstOf = (year: number, month: number): string => new Date(Date.UTC(year, month - 1)).toISOString().slice(0, 10);
const months = (year: number, first: number, count: number): Days => ({
  from: firstOf(year, first),
  to: dayAfter(firstOf(year, first + count), -1),
});
const stepOf = (shift = ''): number =>
  /^(?:dies|this|lauf)/i.test(shift) ? 0 : /^(?:näch|komm|next)/i.test(shift) ? 1 : /^vorletzt/i.test(shift) ? -2 : -1;
const nthOf = (word = ''): number =>
  Number(/\d/.exec(word)?.[0] ?? ORDINALS.findIndex((one) => new RegExp(one, 'i').test(word)) + 1);
const monthsIn = (unit: string): number => ({ m: 1, q: 3, h: 6, j: 12, y: 12 })[unit.charAt(0).toLowerCase()] ?? 0;

/** The nth part of a year, each of so many months. */
const partOfYear = ({ year }: Parts, nth: number, length: number): Stretch['days'] => {
  const inYear = (one: number): Days => months(one, (nth - 1) * length + 1, length);
  return year ? inYear(Number(year)) : inYear;
};

function calendarUnit({ shift, unit = '' }: Parts, today: string): Days {
  const [step, length] = [stepOf(shift), monthsIn(unit)];
  if (length === 0) {
    const monday = dayAfter(today, 7 * step - ((new Date(today).getUTCDay() + 6) % 7));
    return { from: monday, to: dayAfter(monday, 6) };
  }
  const current = Math.floor((Number(today.slice(5, 7)) - 1) / length);
  return months(Number(today.slice(0, 4)), (current + step) * length + 1, length);
}

function countedFromToday({ shift, count = '', unit = '' }: Parts, today: string): Days {
  const steps = (stepOf(shift) > 0 ? 1 : -1) * (Number(count) || cardinalValue(count) || 1);
  const length = monthsIn(unit);
  const other = length > 0 ? addMonths(today, steps * length) : dayAfter(today, steps * (/^w/i.test(unit) ? 7 : 1));
  return steps > 0 ? { from: today, to: other } : { from: dayAfter(other, 1), to: today };
}

/** The first that fits a place is taken. */
const SPELLINGS: [string, (parts: Parts, today: string) => Stretch['days'], isRelative?: true][] = [
  [`${SHIFT} (?<count>\\d{1,3}|${CARDINAL}) ${UNIT}`, countedFromToday, true],
  [`${SHIFT} ${UNIT}`, calendarUnit, true],
  ['vorjahr(?:es)?', (_, today) => calendarUnit({ unit: 'jahr' }, today), true],
  ['heuer', (_, today) => calendarUnit({ shift: 'this', unit: 'jahr' }, today), true],
  ['monatsende', (_, today) => calendarUnit({ shift: 'this', unit: 'monat' }, today), true],
  ['heute|today', (_, today) => ({ from: today, to: today }), true],
  [`${ORDINAL} (?:quartal|quarter)${OF_YEAR}`, (parts) => partOfYear(parts, nthOf(parts.nth), 3)],
  [`${ORDINAL} (?:halbjahr|jahreshälfte|half)${OF_YEAR}`, (parts) => partOfYear(parts, nthOf(parts.nth), 6)],
  [`q(?<nth>[1-4])(?:[ /](?<year>${YEAR}))?`, (parts) => partOfYear(parts, nthOf(parts.nth), 3)],
  [`h(?<nth>[12])[ /](?<year>${YEAR})`, (parts) => partOfYear(parts, nthOf(parts.nth), 6)],
  [`(?<nth>0?[1-9]|1[012])/(?<year>${YEAR})`, (parts) => partOfYear(parts, Number(parts.nth), 1)],
  [`${MONTH}${OF_YEAR}`, (parts) => partOfYear(parts, monthNumber(parts.name ?? ''), 1)],
  [`(?<year>${YEAR})(?![/-](?!${YEAR}))`, (parts) => partOfYear(parts, 1, 12)],
];
const READERS = SPELLINGS.map(([spelling, read, isRelative]) => ({
  pattern: new RegExp(`(?<![\\p{L}\\d./]|\\p{L}-)(?:${spelling})(?![\\p{L}\\d])`, 'giu'),
  read,
  isRelative,
}));

function stretchesIn(text: string, today: string): Stretch[] {
  const found = findDays(text, { written: today }).map(({ start, end, day }): Stretch => {
    const inYear = (year: number): Days => {
      const same = addMonths(day, 12 * (year - Number(day.slice(0, 4))));
      return { from: same, to: same };
    };
    const hasYear = /\d{4}|\d\.\d\d?\.\d\d|monat|jahr|month|year/i.test(text.slice(start, end));
    return { start, end, days: hasYear ? { from: day, to: day } : inYear };
  });
  for (const { pattern, read, isRelative } of READERS) {
    for (const { 0: words, index: start, groups = {} } of allMatches(text, pattern)) {
      const end = start + words.length;
      if (found.every((other) => other.end <= start || end <= other.start))
        found.push({ start, end, days: read(groups, today), isRelative });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

/** One without a year lies just before the next in its list, or else as near to today as the outlook allows. */
function daysOf({ days }: Stretch, next: Days | undefined, today: string, outlook: Outlook): Days {
  if (typeof days !== 'function') return days;
  const anchor = next?.to ?? today;
  const year = Number(anchor.slice(0, 4));
  if (!next && outlook === 'ahead') return days(days(year).to < today ? year + 1 : year);
  return days(days(year).from > anchor ? year - 1 : year);
}

const UP_TO = /^ ?(?:[-–]|bis(?: zum| einschließlich)?(?: ende)?|to|until|through) ?$/i;
const AND = /^(?: ?[,+&/] ?| (?:und|sowie|oder|and|or) )(?:im |in )?$/i;
const OPENING =
  /(?<!\p{L})(?:(?<since>seit|since|ab)|(?<until>bis|until|by|up to)|(?<before>vor|before)|(?<after>nach|after)|(?<between>zwischen|between))(?: (?:dem|zum|the))?(?: (?:anfang|ende|end of|jahr|einschließlich))? $/iu;

function withOpening({ since, until, before, after }: Parts, { from, to }: Days, outlook: Outlook): DayRange {
  if (since) return { from };
  if (until) return { to };
  if (before) return { to: dayAfter(from, -1) };
  return after && outlook === 'back' ? { from: dayAfter(to, 1) } : { from, to };
}

/** The first period that a question names, with those that are listed with it. `today` is YYYY-MM-DD. */
export function findPeriod(text: string, today: string, outlook: Outlook = 'back'): AskedPeriod | undefined {
  const all = stretchesIn(text, today);
  const joints = all.slice(1).map(({ start }, at) => text.slice(all[at]?.end, start));
  const stray = joints.findIndex((joint) => !UP_TO.test(joint) && !AND.test(joint));
  const listed = stray < 0 ? all : all.slice(0, stray + 1);
  const [first, last] = [listed[0], listed.at(-1)];
  if (!first || !last) return undefined;

  const opening = OPENING.exec(text.slice(Math.max(0, first.start - 30), first.start));
  const ranges: Days[] = [];
  for (const [at, stretch] of [...listed.entries()].reverse()) {
    const [next] = ranges;
    const days = daysOf(stretch, next, today, opening?.groups?.since ? 'back' : outlook);
    if (next && (opening?.groups?.between || UP_TO.test(joints[at] ?? '')))
      Object.assign(next, outerRange([next, days]));
    else ranges.unshift({ ...days });
  }
  const [only] = listed.length === 1 ? ranges : [];
  return {
    start: first.start - (opening?.[0].length ?? 0),
    end: last.end,
    ranges: only ? [withOpening(opening?.groups ?? {}, only, outlook)] : ranges,
    isRelative: listed.some(({ isRelative }) => isRelative),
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
