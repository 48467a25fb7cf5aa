// The sums, worded. What each is made of is decided in the money room, where the pages read it too.
import { type DayRange, showRanges } from '#schema/ask/reading.ts';
import { showDate } from '#schema/documents/show-value.ts';
import {
  type Bill,
  type Expense,
  leftBy,
  type Movement,
  movementsOf,
  partyOf,
  isOverdue,
  stateOf,
} from '../../../money/index.ts';
import { citeSum } from '../findings/bills.ts';
import { plainText, quoted } from '../plain-text.ts';
import { isWithin, outerRange } from '../question/periods.ts';
import type { Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { DraftStatement } from '../types.ts';
import { type Entry, remark, report } from './report.ts';
import { asksForOverdue, isDatedWithin, isPeriodOfPapers } from './status.ts';
import { STATUS_TEXTS } from './texts.ts';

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

/** What is left of the open bills. A period is that of the papers, or else its end is the last day to pay. */
export function openSum(bills: readonly Bill[], extent: Extent, query: Query): Sum {
  const { language, today } = query;
  const [texts, own] = [TEXTS[language], STATUS_TEXTS[language]];
  const [wantsOverdue, isByDate] = [asksForOverdue(query), isPeriodOfPapers(query)];
  const last = isByDate ? '9999' : outerRange(extent.ranges).to;
  const dueBy = last === '9999' ? undefined : last;
  const open = bills
    .filter((bill) => !isByDate || isDatedWithin(bill, query))
    .map((bill) => ({ bill, state: stateOf(bill) }))
    .filter(
      ({ state }) =>
        state.status === 'open' && (wantsOverdue === undefined || wantsOverdue === isOverdue(state, today)),
    );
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
    limitsOf({ ...extent, ranges: isByDate ? query.ranges : [] }, query) +
    (dueBy ? ` ${texts.dueBy(showDate(dueBy, language))}` : '');
  const unpriced = open.filter(({ state }) => state.toPay === undefined || !state.currency).length;
  const inAll = query.intents.has('count') ? [own.withUnpriced(entries.length + unpriced)] : [];
  const notes = unpriced > 0 ? [texts.unpriced(unpriced), ...inAll] : [];
  const whose = (extent.isIncoming ? own.toClients : '') + limits;
  const none = wantsOverdue ? own.noneOverdue(whose) : texts.noneOpen(limits, extent.isIncoming);
  const result = (total: string): string =>
    wantsOverdue
      ? own.overdue(entries.length, whose, total)
      : texts.open(entries.length, limits, total, extent.isIncoming);
  return {
    entries,
    say: () => (entries.length > 0 ? report(entries, result, language, notes) : [remark([none, ...notes].join(' '))]),
  };
}

/** The bills that are paid. A period is that of the papers, or else that of the last payment. */
export function settledSum(bills: readonly Bill[], extent: Extent, query: Query): Sum {
  const { language, today } = query;
  const texts = STATUS_TEXTS[language];
  const isByDate = isPeriodOfPapers(query);
  const all = bills.map((bill) => {
    const state = stateOf(bill);
    const presumed = state.payments.length > 0 ? undefined : movementsOf([bill], [], today).at(-1);
    return { bill, state, presumed, day: presumed?.day ?? state.paidOn };
  });
  const meant = all.filter(({ bill, day }) =>
    isByDate || !day ? isDatedWithin(bill, query) : isWithin(day, extent.ranges),
  );
  const paid = meant.filter(({ state }) => state.status === 'paid');
  const entries = paid.flatMap(({ bill: { lead }, state, presumed, day }): Entry[] => {
    const cents = state.asked || Math.abs(presumed?.cents ?? 0);
    const currency = state.currency ?? presumed?.currency;
    if (!cents || !currency) return [];
    const isDayAssumed = state.payments.length === 0 && presumed?.proof !== 'stated';
    const isChosenByDay = extent.ranges.length > 0 && !isByDate;
    return [
      {
        name: quoted(lead.title, language),
        party: partyOf(lead.values) ?? '',
        day: isDayAssumed && !isChosenByDay ? undefined : day,
        cents,
        currency,
        doubt: state.isUnsure ? 'unsure' : isDayAssumed && isChosenByDay ? 'assumed' : undefined,
        citation: citeSum(lead.id),
      },
    ];
  });
  const unpriced = paid.length - entries.length;
  const unproven = meant.filter(({ state }) => ['debit', 'unknown', 'reminded'].includes(state.status)).length;
  const notes = [
    ...(unpriced > 0 ? [TEXTS[language].unpriced(unpriced), texts.withUnpriced(paid.length)] : []),
    ...(unproven > 0 ? [texts.unproven(unproven)] : []),
  ];
  const limits = (extent.isIncoming ? texts.toClients : '') + limitsOf(extent, query);
  return {
    entries,
    say: () =>
      entries.length > 0
        ? report(entries, (total) => texts.settled(entries.length, limits, total), language, notes)
        : [remark([texts.noneSettled(limits), ...notes].join(' '))],
  };
}
