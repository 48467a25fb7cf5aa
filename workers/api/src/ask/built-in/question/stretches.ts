// The single days, months, quarters and years that a question spells out.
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

type Parts = Partial<Record<string, string>>;
export type Days = Required<DayRange>;

export interface Stretch extends Span {
  /** For one that names no year, the days in a given year. */
  days: Days | ((year: number) => Days);
  isRelative?: boolean;
  /** Set where it is a whole calendar year. */
  year?: number;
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
  [`(?:letzte[nms]?|last) (?:quartal|quarter) (?:of )?(?<year>${YEAR})`, (parts) => partOfYear(parts, 4, 3)],
  [`${SHIFT} ${UNIT}`, calendarUnit, true],
  ['vorjahr(?:e?s)?', (_, today) => calendarUnit({ unit: 'jahr' }, today), true],
  ['heuer', (_, today) => calendarUnit({ shift: 'this', unit: 'jahr' }, today), true],
  ['monatsende', (_, today) => calendarUnit({ shift: 'this', unit: 'monat' }, today), true],
  ['heute|today', (_, today) => ({ from: today, to: today }), true],
  [`${ORDINAL} (?:quartal|quarter)${OF_YEAR}`, (parts) => partOfYear(parts, nthOf(parts.nth), 3)],
  [`${ORDINAL} (?:halbjahr|(?:jahres)?hälfte|half)${OF_YEAR}`, (parts) => partOfYear(parts, nthOf(parts.nth), 6)],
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

/** "Seit Ende März" means more than the month's last day. */
const opensAtEndOfMonth = (text: string, { start }: Span): boolean =>
  /^(?:ende|end of) /i.test(text.slice(start)) &&
  /\b(?:seit|since|ab|von|from) (?:dem |the )?$/i.test(text.slice(0, start));

function wholeYear(days: Stretch['days']): number | undefined {
  if (typeof days === 'function') return undefined;
  const year = days.from.slice(0, 4);
  return days.from === `${year}-01-01` && days.to === `${year}-12-31` ? Number(year) : undefined;
}

export function stretchesIn(text: string, today: string): Stretch[] {
  const found = findDays(text, { written: today })
    .filter((day) => !opensAtEndOfMonth(text, day))
    .map(({ start, end, day }): Stretch => {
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
  return found.map((one) => ({ ...one, year: wholeYear(one.days) })).sort((a, b) => a.start - b.start);
}
