// The code in which a German till's security device (TSE) signs a sale: DSFinV-K, annex I.
import type { Page } from '#schema/documents/pages.ts';
import { sum } from '#schema/language/sum.ts';
import { wallClock } from '#schema/language/wall-clock.ts';
import { toCents } from '../../language/index.ts';

export interface TillCode {
  page: number;
  /** Below zero where goods were taken back. */
  cents: number;
  date?: string;
}

const AMOUNT = /^-?\d{1,9}\.\d\d$/;
/** The general rate, the reduced one, two for farmers, and none. */
const RATES = 5;

function tillCodeOf(text: string, page: number): TillCode | undefined {
  const [version, , process, data = '', , , , end = ''] = text.split(';');
  const [kind, gross = ''] = data.split('^');
  const amounts = gross.split('_');
  // Any other kind is no sale: training, an order, a sale that was broken off.
  if (version !== 'V0' || process !== 'Kassenbeleg-V1' || kind !== 'Beleg') return undefined;
  if (amounts.length !== RATES || !amounts.every((amount) => AMOUNT.test(amount))) return undefined;
  const instant = /^20\d\d-\d\d-\d\dT[\d:.]{8,12}Z$/.test(end) ? Date.parse(end) : Number.NaN;
  const date = Number.isNaN(instant) ? undefined : wallClock(instant, 'Europe/Berlin').date;
  return { page, cents: sum(amounts.map(toCents)), date };
}

export const tillCodesOf = (pages: readonly Page[]): TillCode[] =>
  pages.flatMap(({ codes = [], number }) => codes.flatMap(({ text }) => tillCodeOf(text, number) ?? []));
