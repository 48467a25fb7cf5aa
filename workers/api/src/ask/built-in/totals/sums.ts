// The three sums, worded. What each is made of is decided in the money room, where the pages read it too.
import { type DayRange, showRanges } from '#schema/ask/reading.ts';
import { showDate } from '#schema/documents/show-value.ts';
import { type Bill, type Expense, leftBy, type Movement, partyOf, stateOf } from '../../../money/index.ts';
import { citeSum } from '../findings/bills.ts';
import { plainText, quoted } from '../plain-text.ts';
import { outerRange } from '../question/periods.ts';
import type { Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { DraftStatement } from '../types.ts';
import { type Entry, remark, report } from './report.ts';

export interface Sum {
  entries: Entry[];
  say(): DraftStatement[];
}

/** Whom and which days a sum is limited to, and whether the money comes to the household. */
export interface Extent {
  party?: string;
  ranges: DayRange[];
  isIncoming: boolean;
}

const LONGEST_PURPOSE = 45;

function limitsOf({ party, ranges }: Extent, { language }: Query): string {
  const parts = [party && plainText(party), ranges.length > 0 && showRanges(ranges, language)].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join(', ')})` : '';
}

/** By the papers' dates, whether paid or not. */
export function billedSum(expenses: readonly Expense[], extent: Extent, query: Query): Sum {
  const { language } = query;
  const texts = TEXTS[language];
  const entries = expenses.map(({ paper, date, cents, currency, isUnsure }): Entry => ({
    name: quoted(paper.title, language),
    party: partyOf(paper.values) ?? '',
    day: date,
    cents,
    currency,
    doubt: isUnsure ? 'unsure' : undefined,
    citation: { documentId: paper.id, fields: ['amount'] },
  }));
  const limits = limitsOf(extent, query);
  const result = (total: string): string => texts.billed(entries.length, limits, total, extent.isIncoming);
  return {
    entries,
    say: () =>
      entries.length > 0 ? report(entries, result, language, [texts.billedBasis]) : [remark(texts.noneBilled(limits))],
  };
}

function entryOf(
  { day, cents, currency, proof, party, booking, bills: [bill] }: Movement,
  sign: number,
  isNamed: boolean,
  { language }: Query,
): Entry {
  const said = booking ? plainText([!isNamed && party, booking.purpose].filter(Boolean).join(', ')) : '';
  const name = said.length > LONGEST_PURPOSE ? `${said.slice(0, LONGEST_PURPOSE).replace(/ \S*$/, '')} …` : said;
  return {
    name: booking ? name || undefined : quoted(bill?.lead.title ?? '', language),
    party,
    day,
    cents: sign * cents,
    currency,
    doubt: proof === 'assumed' ? 'assumed' : undefined,
    citation: booking?.place ?? citeSum(bill?.lead.id ?? ''),
  };
}

/** By the day on which the money moved. */
export function paidSum(movements: readonly Movement[], extent: Extent, query: Query, notes: string[] = []): Sum {
  const { language } = query;
  const texts = TEXTS[language];
  const entries = movements.map((one) => entryOf(one, extent.isIncoming ? 1 : -1, extent.party !== undefined, query));
  const [only, ...others] = entries;
  const limits = limitsOf(extent, query);
  function say(): DraftStatement[] {
    if (!only) return [remark([texts.nonePaid(limits, extent.isIncoming), ...notes].join(' '))];
    const result = (total: string): string =>
      texts.paid(limits, total, extent.isIncoming, others.length > 0 ? undefined : showDate(only.day ?? '', language));
    const isLong = entries.length > 4 && entries.length <= 12 && extent.party !== undefined;
    return report(isLong ? entries.map((entry) => ({ ...entry, name: undefined })) : entries, result, language, notes);
  }
  return { entries, say };
}

/** What is left of the open bills; with a period, of what is due by its end. */
export function openSum(bills: readonly Bill[], extent: Extent, query: Query): Sum {
  const { language, today } = query;
  const texts = TEXTS[language];
  const isOverdue = /überfällig|overdue/i.test(query.text);
  const dueBy = isOverdue ? today : extent.ranges.length > 0 ? outerRange(extent.ranges).to : undefined;
  const open = bills.map((bill) => ({ bill, state: stateOf(bill) })).filter(({ state }) => state.status === 'open');
  const priced = open.flatMap(({ bill, state }): Entry[] => {
    const cents = dueBy ? leftBy(state, dueBy) : state.toPay;
    if (!cents || !state.currency) return [];
    const { title, values } = bill.lead;
    const doubt = state.isUnsure ? 'unsure' : undefined;
    const name = quoted(title, language);
    return [
      {
        name,
        party: partyOf(values) ?? '',
        day: state.dueOn?.day,
        isDue: true,
        cents,
        currency: state.currency,
        doubt,
        citation: citeSum(state.demand.id),
      },
    ];
  });
  const entries = priced.sort((a, b) => (a.day ?? '9999').localeCompare(b.day ?? '9999'));
  const limits =
    limitsOf({ ...extent, ranges: [] }, query) + (dueBy ? ` ${texts.dueBy(showDate(dueBy, language))}` : '');
  const unpriced = open.filter(({ state }) => state.toPay === undefined || !state.currency).length;
  const notes = unpriced > 0 ? [texts.unpriced(unpriced)] : [];
  const result = (total: string): string => texts.open(entries.length, limits, total, extent.isIncoming);
  return {
    entries,
    say: () =>
      entries.length > 0
        ? report(entries, result, language, notes)
        : [remark([texts.noneOpen(limits, extent.isIncoming), ...notes].join(' '))],
  };
}
