// How one bill stands: what it came to, what has been paid and when, and what is left.
import { showDate } from '#schema/documents/show-value.ts';
import { type Bill, type BillState, papersOf, stateOf } from '../../../money/index.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf, strengthsIn } from '../papers/terms.ts';
import { quoted, showCents } from '../plain-text.ts';
import { asksForDay, type Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftStatement } from '../types.ts';
import type { Finding, Material } from './finding.ts';
import type { Money } from './load-money.ts';

const MOST_PAYMENTS = 4;

export const citeSum = (documentId: string): Citation => ({ documentId, fields: ['payable', 'amount'] });

/** Those of the papers that were read which belong to the bill. */
export const papersOfBill = (bill: Bill, papers: readonly Paper[]): Paper[] =>
  papers.filter(({ document }) => [...papersOf(bill), ...bill.credits].some(({ id }) => id === document.id));

function standingOf({ status, toPay, currency, dueOn, direction }: BillState, { language }: Query): string {
  const texts = TEXTS[language].bill;
  if (status !== 'open') return texts[status];
  const left = toPay === undefined ? undefined : showCents(toPay, currency, language);
  return texts[direction === 'out' ? 'owed' : 'open'](left, dueOn ? showDate(dueOn.day, language) : undefined);
}

function sayBill(bill: Bill, state: BillState, query: Query, { bookings }: Money): DraftStatement[] {
  const { language } = query;
  const { asked, currency, payments, demand, isUnsure } = state;
  const texts = TEXTS[language];
  const money = (cents: number): string => showCents(cents, currency, language);
  const caveat = isUnsure ? ` (${texts.unsure})` : '';
  const changes = [...bill.credits, ...bill.reminders.slice(-1)];
  const paid = payments.slice(-MOST_PAYMENTS).map(({ day, cents, bookingId }): DraftStatement => ({
    text: texts.bill[cents < 0 ? 'cameBack' : 'payment'](money(Math.abs(cents)), showDate(day, language)),
    sources: [bookings.find(({ id }) => id === bookingId)?.place ?? citeSum(bill.lead.id)],
  }));
  const isWhole = payments.length === 0 && changes.length === 0 && state.status === 'open' && asked === state.toPay;
  const total = texts.bill.total(money(asked ?? 0), bill.credits.length > 0, bill.reminders.length > 0);
  return [
    {
      text: `${quoted(bill.lead.title, language)}: ${standingOf(state, query)}${caveat}.`,
      sources: [citeSum(demand.id)],
    },
    ...(asked && !isWhole ? [{ text: total, sources: [bill.lead, ...changes].map(({ id }) => citeSum(id)) }] : []),
    ...paid,
  ];
}

function findingOf(bill: Bill, material: Material, money: Money): Finding[] {
  const { query, terms } = material;
  const papers = papersOfBill(bill, material.papers);
  if (papers.length === 0) return [];
  const state = stateOf(bill);
  const { status, direction, payments, toPay, asked, paidOn, dueOn } = state;
  const { intents } = query;
  const asks = intents.has('open') ? 'open' : intents.has('paid') ? 'paid' : asksForDay(query) ? 'deadline' : 'billed';
  const paid = payments.reduce((sum, { cents }) => sum + cents, 0);
  const cents = { open: toPay ?? 0, paid: paid || undefined, deadline: toPay, billed: asked }[asks];
  const day = asks === 'paid' ? (payments.at(-1)?.day ?? paidOn) : status === 'open' ? dueOn?.day : undefined;
  const value = asksForDay(query) ? day : cents;
  const purposes = money.bookings.filter(({ id }) => payments.some(({ bookingId }) => bookingId === id));
  const side = intents.has('outgoing') ? 'in' : intents.has('incoming') ? 'out' : undefined;
  return [
    {
      kind: 'bill',
      asks,
      papers,
      own: anyOf(
        terms,
        purposes.map(({ purpose, counterparty }) => strengthsIn(`${counterparty} ${purpose}`, terms)),
      ),
      fact: Number(value !== undefined || !query.fact),
      value: String(value ?? bill.lead.id),
      money: cents === undefined ? undefined : { cents, currency: state.currency },
      isUnsure:
        state.isUnsure || status === 'unknown' || status === 'reminded' || (asks === 'deadline' && dueOn?.isUnsure),
      features: {
        [asks]: true,
        [`${asks} and open`]: status === 'open',
        [`${asks} and booked`]: payments.length > 0,
        [`${asks} and changed`]: bill.credits.length + bill.reminders.length > 0,
        isCredit: bill.lead.values.type === 'credit_note',
        isOtherSide: side !== undefined && side !== direction && status !== 'credited',
        isOwnInvoice: direction === 'out',
      },
      say: () => sayBill(bill, state, query, money),
    },
  ];
}

export const billFindings = (material: Material, money: Money): Finding[] =>
  money.bills.flatMap((bill) => findingOf(bill, material, money));
