import { toDate } from '../text/calendar-date.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** The day that a Date header names (RFC 5322). Turned into UTC, a mail sent at night would move to another day. */
export function sentOn(header: string | undefined): string | undefined {
  const text = header?.slice(0, 100) ?? '';
  const [, day = '', name = '', year = ''] = /\b(\d{1,2})[ -]+([a-z]{3})[ -]+(\d{4}|\d\d)\b/i.exec(text) ?? [];
  const month = MONTHS.indexOf(name.toLowerCase()) + 1;
  if (!month) return toDate(text);
  const century = year.length === 4 ? '' : Number(year) < 50 ? '20' : '19';
  return toDate(`${century}${year}-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`);
}
