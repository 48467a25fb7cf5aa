import { findCurrencies, findDates, MONTH_NAME, monthNumber } from '../../language/index.ts';
import { findWords, foldLoosely, type Span } from '../../language/words/index.ts';
import { LONG_NUMBER_WORD, MEASURES, NUMBER_WORDS, TIME_UNITS, WORDS_FOR_ONE } from './cues.ts';

/** A date, number or code in a text, in a form that does not depend on its spelling. */
export interface Figure extends Span {
  kind: 'date' | 'year' | 'section' | 'code' | 'number';
  value: string;
  /** What it vouches for besides: a date for its month and its year. */
  implies?: string[];
  unit?: string;
  /** It is written with two decimals, as amounts in a table are. */
  hasCents?: boolean;
}

type Finder = (text: string) => Figure[];

const two = (digits: string | number): string => String(digits).padStart(2, '0');
const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

/** Unknown parts of a date are written as question marks. */
function dateFigure(span: Span, year = '?', month: string | number, day?: string): Figure {
  const [mm, dd] = [two(month), day ? two(day) : '?'];
  const implies = [`${year}-${mm}-?`, `?-${mm}-${dd}`, `?-${mm}-?`, year];
  return { ...span, kind: 'date', value: `${year}-${mm}-${dd}`, implies };
}

const fullDates: Finder = (text) =>
  findDates(text).map(({ start, end, value }) => {
    const [year, month = '', day] = value.split('-');
    return dateFigure({ start, end }, year, month, day);
  });

const NAMED_MONTH = new RegExp(
  `(?:(?<![\\d.,])(\\d\\d?)(?:\\.\\s|(?:st|nd|rd|th)? ))?(?<!\\p{L})(${MONTH_NAME})(?:\\s((?:19|20)\\d\\d)(?!\\d))?`,
  'giu',
);
const DAY_AND_MONTH = /(?<![\d.,])([0-3]?\d)\.(0?[1-9]|1[0-2])\.(?!\d)/g;
const MONTH_AND_YEAR = /(?<![\d./])(0[1-9]|1[0-2])[./]((?:19|20)\d\d)(?!\d)/g;

const partialDates: Finder = (text) => [
  ...[...text.matchAll(NAMED_MONTH)].flatMap((match) => {
    const [, day, name = '', year] = match;
    // On their own, "may" and "Jan" are seldom months.
    const isMonth = /^\p{Lu}/u.test(name) && (day || year || name.length > 3 || name === 'Mai');
    return isMonth ? [dateFigure(spanOf(match), year, monthNumber(name), day)] : [];
  }),
  ...[...text.matchAll(DAY_AND_MONTH)].map((match) => dateFigure(spanOf(match), undefined, match[2] ?? '', match[1])),
  ...[...text.matchAll(MONTH_AND_YEAR)].map((match) => dateFigure(spanOf(match), match[2], match[1] ?? '')),
];

const SECTION = /(?:§|Abs\.|Art\.|Artikel|Absatz|Seite|S\.|[Ss]ection|[Pp]age) ?(\d{1,4}[a-z]?)(?![\p{L}\d])/gu;
const sections: Finder = (text) =>
  [...text.matchAll(SECTION)].map((match) => ({ ...spanOf(match), kind: 'section', value: match[1] ?? '' }));

const CODE = /(?<![\d.,])(?:\d{2,12}(?: \d{2,12}){2,8}|\d{7,40})(?!\d|[.,]\d)/g;
const codes: Finder = (text) =>
  [...text.matchAll(CODE)].map((match) => ({ ...spanOf(match), kind: 'code', value: match[0].replaceAll(' ', '') }));

function unitAt(text: string, { start, end }: Span): string | undefined {
  const after = text.slice(end, end + 20).replace(/^(?:[.,][-–]{1,2})?\s?/, '');
  const word = foldLoosely(/^(?:%|[\p{L}²³]+)/u.exec(after)?.[0] ?? '');
  const before = text.slice(Math.max(0, start - 6), start).trimEnd();
  const currency =
    findCurrencies(after).find((found) => found.start === 0) ??
    findCurrencies(before).find((found) => found.end === before.length);
  return TIME_UNITS.get(word) ?? MEASURES.get(word) ?? currency?.code;
}

/** A number without its separators. Three digits after a mark are thousands; any other count is a fraction. */
function numberValue(written: string): string {
  const fraction = /[.,](\d{1,2}|\d{4,})$|(?<=^0)[.,](\d+)$/.exec(written);
  const whole = written.slice(0, fraction?.index).replace(/\D/g, '');
  return String(Number(`${whole}.${fraction?.[1] ?? fraction?.[2] ?? 0}`));
}

const NUMBER = /(?<!\d)\d{1,3}(?:[ \u00a0\u202f]\d{3}){1,3},\d\d(?!\d)|\d+(?:[.,'’]\d+)*/g;
const numbers: Finder = (text) =>
  [...text.matchAll(NUMBER)].map((match) => {
    const [span, unit] = [spanOf(match), unitAt(text, spanOf(match))];
    const kind = !unit && /^(?:19|20)\d\d$/.test(match[0]) ? 'year' : 'number';
    return { ...span, kind, value: numberValue(match[0]), unit, hasCents: /[.,]\d\d$/.test(match[0]) };
  });

const numberWords: Finder = (text) =>
  findWords(text).flatMap(({ key, ...span }, index, words) => {
    const isOne = WORDS_FOR_ONE.has(key) && TIME_UNITS.has(words[index + 1]?.key ?? '');
    const value = isOne ? 1 : (NUMBER_WORDS.get(key) ?? LONG_NUMBER_WORD.exec(key)?.[0]);
    return value ? [{ ...span, kind: 'number', value: String(value), unit: unitAt(text, span) }] : [];
  });

const blanked = (text: string, spans: Span[]): string => {
  const characters = text.split('');
  for (const { start, end } of spans) characters.fill('_', start, end);
  return characters.join('');
};

/** The figures of a text, in order. What one finder takes, the next does not see. */
export function findFigures(text: string): Figure[] {
  const found: Figure[] = [];
  for (const finder of [fullDates, partialDates, sections, codes, numbers, numberWords]) {
    found.push(...finder(blanked(text, found)));
  }
  return found.sort((a, b) => a.start - b.start);
}

/** Whether a text with these figures states the one that is claimed. */
export function statesFigure({ text, figures }: { text: string; figures: Figure[] }, claimed: Figure): boolean {
  if (claimed.kind === 'code') return text.replace(/[\s/-]/g, '').includes(claimed.value);
  return figures.some(({ kind, value, implies, unit }) => {
    if (kind === 'section' && claimed.kind !== 'section') return false;
    if (claimed.kind === 'year' && unit) return false;
    if (unit && claimed.unit && unit !== claimed.unit) return false;
    return value === claimed.value || (!claimed.unit && implies?.includes(claimed.value));
  });
}

export const isMoney = ({ unit, hasCents = false }: Figure): boolean => (unit ? /^[A-Z]{3}$/.test(unit) : hasCents);

const PERIODS = new Set(TIME_UNITS.values());
export const measureOf = (figure: Figure): string =>
  isMoney(figure) ? 'money' : PERIODS.has(figure.unit ?? '') ? 'period' : (figure.unit ?? figure.kind);

/** Whether one could be mistaken for the other. */
export const isSameKind = (one: Figure, other: Figure): boolean => measureOf(one) === measureOf(other);
