import { dayOf, findDates, MONTH_NAME, monthNumber } from '../../language/index.ts';
import { endOfMonth } from '../law/counting.ts';

export interface DayMention {
  start: number;
  end: number;
  day: string;
  /** The spelling allows two days, and this is the earlier. */
  isAmbiguous?: boolean;
}

const WITHOUT_YEAR = new RegExp(
  `(?<![\\p{L}\\d.,])(?:(?<day>\\d\\d?)(?:\\.(?<month>\\d\\d?)\\.(?!\\d)|(?:\\.|st|nd|rd|th)? (?<name>${MONTH_NAME})(?!\\p{L}))` +
    `|(?:ende|end of) (?<last>${MONTH_NAME})(?!\\p{L})(?: (?<year>20\\d\\d))?|(?<=bis (?:zum )?)(?<thisMonth>monatsende|ende d(?:ies)?es monats))`,
  'giu',
);

function complete(
  { day, month, name, last, year, thisMonth }: Partial<Record<string, string>>,
  written: string,
): string | undefined {
  if (thisMonth) return endOfMonth(written);
  const number = month ? Number(month) : monthNumber(name ?? last ?? '');
  const years = year ? [Number(year)] : [0, 1].map((ahead) => Number(written.slice(0, 4)) + ahead);
  const days = years
    .flatMap((one) => dayOf(one, number, Number(day ?? 1)) ?? [])
    .map((one) => (last ? endOfMonth(one) : one));
  return days.find((one) => year || one >= written);
}

/** The days that a text names. One without a year is the next such day from the day on which it was `written`. */
export function findDays(text: string, written: string | undefined): DayMention[] {
  const full = findDates(text).map(({ start, end, value, swapped = value }): DayMention => {
    const readings = [...new Set([value, swapped])].sort();
    const possible = readings.filter((day) => !written || day >= written);
    return { start, end, day: possible[0] ?? value, isAmbiguous: possible.length > 1 };
  });
  const partial = [...text.matchAll(WITHOUT_YEAR)].flatMap(({ 0: words, index: start, groups = {} }) => {
    const end = start + words.length;
    const day = written && !full.some((other) => other.start < end && other.end > start) && complete(groups, written);
    return day ? [{ start, end, day }] : [];
  });
  return [...full, ...partial].sort((a, b) => a.start - b.start);
}
