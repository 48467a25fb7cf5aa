// How a question was understood. Free of zod, so that pages can load it cheaply.
import { showDate } from '../documents/show-value.ts';
import type { Language, Localized } from '../language/language.ts';

/** What a question can ask for. */
export const ASKS = {
  fact: { de: 'Was im Dokument steht', en: 'What the paper says' },
  deadline: { de: 'Frist oder Termin', en: 'Deadline or date' },
  open: { de: 'Was noch offen ist', en: 'What is still open' },
  paid: { de: 'Was bezahlt wurde', en: 'What was paid' },
  billed: { de: 'Was berechnet wurde', en: 'What was billed' },
  difference: { de: 'Unterschied', en: 'Difference' },
  count: { de: 'Anzahl der Dokumente', en: 'Number of documents' },
} as const satisfies Record<string, Localized>;
export type Asks = keyof typeof ASKS;

/** Both days count. An end that is missing is open. */
export interface DayRange {
  from?: string;
  to?: string;
}

function showRange({ from, to }: DayRange, language: Language): string {
  const [first, last] = [from, to].map((day) => day && showDate(day, language));
  if (from?.endsWith('-01-01') && to?.endsWith('-12-31'))
    return [...new Set([from.slice(0, 4), to.slice(0, 4)])].join('–');
  if (first && last) return first === last ? first : `${first} – ${last}`;
  const words = { de: ['seit', 'bis'], en: ['since', 'up to'] }[language];
  return first ? `${words[0]} ${first}` : `${words[1]} ${last}`;
}

/** "2024, 2026" for whole years; otherwise the days. */
export const showRanges = (ranges: readonly DayRange[], language: Language): string =>
  ranges.map((range) => showRange(range, language)).join(', ');
