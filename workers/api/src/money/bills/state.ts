// Whether a bill is open, what is left, to whom and by when. Lists, codes, tasks and answers all read this.
import type { BillStatus } from '#schema/documents/bill.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { ARCHIVE_DAYS, type PaymentDemand } from '../../agenda/tasks/index.ts';
import { isSumUnsure } from '../../documents/index.ts';
import { daysBetween, toCents } from '../../language/index.ts';
import { type CasePaper, dayOfPaper, isDoubted, isPaid, isTickedOff } from '../cases/case-paper.ts';
import { type Bill, papersOf } from './bills-of.ts';
import { type CountedPayment, distinctPayments } from './counted-payments.ts';
import { CROSSING_DAYS, type Due, duesOf, isOpen } from './dues.ts';
import { isCredit } from './relations.ts';

/** A transfer that is ordered on the last day of a discount is booked up to a weekend later. */
const BOOKING_DAYS = 3;

export interface Discount {
  ask: PaymentDemand;
  /** What settles the bill, if it is paid by that day. */
  cents: number;
  day: string;
}

export interface BillState {
  /** `out`: the household's own invoice, which is owed to it. */
  direction: 'in' | 'out';
  status: BillStatus;
  currency: string | undefined;
  /** Before any payment: with fees, less credit notes. */
  asked: number | undefined;
  /** What is still to be transferred of the debt, without prepayments. Undefined if nobody knows. */
  left: number | undefined;
  /** What it adds to a total of open bills: `left`, and once that is paid, the next prepayment. */
  toPay: number | undefined;
  overpaid: number;
  /** About the sums. */
  isUnsure: boolean;
  paidOn: string | undefined;
  payments: CountedPayment[];
  dues: Due[];
  /** The first that is still to be transferred. */
  next: Due | undefined;
  /** Of `next`, or else the last that the bill had. */
  dueOn: { day: string; isUnsure: boolean } | null;
  /** The paper whose demand holds: the latest reminder, or else the bill. */
  demand: CasePaper;
  payee: string | undefined;
  iban: string | undefined;
  reference: string | undefined;
  /** Those that can still settle it, if their day has not passed; the best first. */
  discounts: Discount[];
  discount: Discount | null;
}

export const isOwed = ({ status }: Pick<BillState, 'status'>): boolean => status === 'open' || status === 'reminded';

const latest = (days: (string | undefined)[]): string | undefined =>
  days
    .filter((day) => day !== undefined)
    .sort()
    .at(-1);

const sumOf = (amounts: (number | undefined)[]): number | undefined =>
  amounts.includes(undefined) ? undefined : amounts.reduce((sum = 0, cents = 0) => sum + cents, 0);

const netOf = (payments: CountedPayment[]): number => payments.reduce((sum, { cents }) => sum + cents, 0);

function markedOn(paper: CasePaper): string | undefined {
  const entered = paper.values.payment === 'paid' && paper.entered.includes('payment') ? paper.paymentEnteredAt : null;
  return (isTickedOff(paper) ? paper.ticks.lastDoneAt : entered)?.slice(0, 10);
}

function isFromArchive(paper: CasePaper): boolean {
  if (paper.ticks.total > 0 || paper.entered.includes('payment')) return false;
  const lastDay = paper.due?.day ?? paper.values.due_date ?? paper.values.date;
  if (paper.settledOn) return (lastDay ?? '') < paper.settledOn;
  return lastDay !== undefined && lastDay < dayAfter(paper.addedOn, -ARCHIVE_DAYS);
}

/** When a paper or a member last said that it is paid. A mail with several bills in it may say so of only one. */
function saidPaidOn(bill: Bill): string | undefined {
  const says = (paper: CasePaper): boolean => (bill.shared.includes(paper) ? Boolean(markedOn(paper)) : isPaid(paper));
  return latest(papersOf(bill).flatMap((paper) => (says(paper) ? (markedOn(paper) ?? dayOfPaper(paper)) : [])));
}

/** Its rate holds for what credit notes leave, too. */
function discountsOf({ lead, credits }: Bill): Discount[] {
  const whole = toCents(lead.asks[0]?.money?.amount ?? '0');
  const credited = credits.reduce((sum, { values }) => sum + Math.abs(toCents(values.amount ?? '0')), 0);
  return lead.discounts.flatMap((ask) =>
    ask.day && ask.money?.amount && !isSumUnsure(ask) && whole > credited
      ? [{ ask, cents: Math.floor((toCents(ask.money.amount) * (whole - credited)) / whole), day: ask.day }]
      : [],
  );
}

/** Whether the payments make up a discount's sum in time, and have not come back. */
const meets = (payments: CountedPayment[], { cents, day }: Discount): boolean =>
  netOf(payments.filter((one) => one.cents < 0 || one.day <= dayAfter(day, BOOKING_DAYS))) >= cents;

/** A prepayment outlasts the paper's own sum, and so does an instalment that has a task of its own. */
const outlasts = ({ ask, paper, isAnnounced }: Due): boolean =>
  ask?.isFurther === true && (ask.key in paper.ticks.tasks || (isAnnounced && !isFromArchive(paper) && !isPaid(paper)));

/** The day of the payment that made up the sum for the last time. One that comes on top of it changes nothing. */
function settlingDayOf(payments: CountedPayment[], asked = Number.POSITIVE_INFINITY): string | undefined {
  const sum = Math.min(asked, netOf(payments));
  const upTo = (count: number): number => netOf(payments.slice(0, count));
  return (
    payments.findLast((_, at) => upTo(at) < sum && upTo(at + 1) >= sum) ?? payments.find(({ cents }) => cents === 0)
  )?.day;
}

/** The day on which it was paid, as far as it is. */
function paidDayOf(bill: Bill, dues: Due[], payments: CountedPayment[]): string | undefined {
  const debt = dues.filter(({ isAnnounced }) => !isAnnounced);
  const areSettled =
    !(debt.length > 0 ? debt : dues).some(isOpen) || discountsOf(bill).some((discount) => meets(payments, discount));
  const booked = areSettled && netOf(payments) > 0 ? payments.findLast(({ cents }) => cents > 0)?.day : undefined;
  const cameBack = payments.findLast(({ cents }) => cents < 0)?.day ?? '';
  const said = saidPaidOn(bill);
  return latest([booked, said && said > cameBack ? said : undefined]);
}

/** The last reminder that came after that day, and that nobody has dealt with. */
const reminderAfter = ({ reminders }: Bill, day: string): CasePaper | undefined =>
  reminders.findLast((one) => !isPaid(one) && dayOfPaper(one) > day && !isFromArchive(one));

function statusWith(bill: Bill, dues: Due[], payments: CountedPayment[], paidDay: string | undefined): BillStatus {
  const { lead, reminders, credits } = bill;
  const papers = papersOf(bill);
  if (dues.some((due) => isOpen(due) && outlasts(due))) return 'open';
  if (isCredit(lead) || lead.values.balance === 'refund') return 'credited';
  if (paidDay) return reminderAfter(bill, paidDay) ? 'reminded' : 'paid';
  const stillAsks = ({ asks, due }: CasePaper): boolean => asks.length > 0 || due !== null;
  if (papers.some((one) => one.arePaymentsDismissed) && !papers.some(stillAsks)) return 'dismissed';
  if (credits.length > 0 && !dues.some((due) => isOpen(due) || due.isUnsure || due.isRestUnsure)) return 'credited';
  if (payments.some(({ cents }) => cents < 0)) return 'open';
  if (!lead.isOutgoing && reminders.length === 0 && papers.some(({ values }) => values.payment === 'debit'))
    return 'debit';
  return payments.length === 0 && papers.every(isFromArchive) ? 'unknown' : 'open';
}

function dueOnOf(bill: Bill, due: Due | undefined, isOneOfSeveral: boolean): BillState['dueOn'] {
  if (due?.ask && (isOneOfSeveral || due.ask.isFurther))
    return due.day ? { day: due.day, isUnsure: due.ask.isUnsure } : null;
  const paper = papersOf(bill).findLast((one) => one.due ?? one.values.due_date);
  const day = paper?.ticks.nextDay ?? paper?.due?.day ?? paper?.values.due_date;
  return paper && day ? { day, isUnsure: paper.due?.isUnsure ?? isDoubted(paper, 'due_date') } : null;
}

/** A reminder that crossed the payment leaves nothing. After a later one, only the bank statement can tell. */
function leftOf(bill: Bill, status: BillStatus, dues: Due[], paidDay = ''): number | undefined {
  const reminder = status === 'reminded' ? reminderAfter(bill, paidDay) : undefined;
  if (reminder) return daysBetween(paidDay, dayOfPaper(reminder)) <= CROSSING_DAYS ? 0 : undefined;
  const debt = dues.filter(({ isAnnounced }) => !isAnnounced);
  const next = dues.find(isOpen);
  // Of a series of equal sums, or of prepayments alone, the next one is the debt.
  const isSeries = next?.isAnnounced && debt.every(({ cents }) => cents === next.cents);
  return isSeries ? next.left : sumOf(debt.map(({ left }) => left));
}

export function stateOf(bill: Bill): BillState {
  const { lead } = bill;
  const papers = papersOf(bill);
  const payments = distinctPayments(papers.flatMap((paper) => (bill.shared.includes(paper) ? [] : paper.payments)));
  const account = duesOf(bill, payments);
  const paidDay = paidDayOf(bill, account, payments);
  const status = statusWith(bill, account, payments, paidDay);
  const isClosed = (due: Due): boolean =>
    (status !== 'open' && status !== 'unknown') || (paidDay !== undefined && !outlasts(due));
  const dues = account.map((due) => (isClosed(due) ? { ...due, left: 0 } : due));
  const open = dues.filter(isOpen);
  const [next] = open;
  const shown = next ?? dues.at(-1);
  const demand = shown?.paper ?? lead;
  const { payee, issuer, iban, payment_reference: purpose, reference } = demand.values;
  const money = shown?.ask?.money;
  const all = dues.flatMap((due) => [due, ...due.replaces]);
  const surplus = all.reduce((sum, { cents, paid }) => sum + Math.max(0, paid - (cents ?? paid)), 0);
  const isUntouched = next?.paper === lead && !next.ask?.isFurther && netOf(payments) === 0;
  const discounts = isUntouched && bill.reminders.length + bill.credits.length === 0 ? discountsOf(bill) : [];
  const debt = dues.filter((due) => !due.isAnnounced || due.paid > 0);
  const left = leftOf(bill, status, dues, paidDay);
  const owedInAll = sumOf(debt.map(({ cents, paid }) => (cents === undefined ? undefined : cents - paid)));
  const asked = owedInAll === undefined ? undefined : owedInAll + netOf(payments);
  const paidOn = settlingDayOf(payments, asked) ?? latest(papers.map(markedOn));
  return {
    direction: lead.isOutgoing ? 'out' : 'in',
    status,
    currency: shown?.currency,
    asked,
    left,
    toPay: left || next?.left,
    overpaid: surplus,
    isUnsure: (next ? open : debt).some(
      (due) => (due === next || !due.isAnnounced) && (due.isUnsure || due.isRestUnsure),
    ),
    paidOn: paidDay || (left === 0 && status === 'open') ? paidOn : undefined,
    payments,
    dues,
    next,
    dueOn: dueOnOf(bill, next, dues.length > 1),
    demand,
    payee: money?.payee ?? payee ?? issuer,
    iban: money?.iban ?? iban,
    reference: money?.reference ?? purpose ?? reference,
    discounts,
    discount: discounts[0] ?? null,
  };
}

/** What is left of the sums that are due by this day. One that names no day is due at once. */
export function leftBy({ dues, next, dueOn }: BillState, last: string): number | undefined {
  const dayOf = (due: Due): string => (due === next && dueOn?.day) || due.day || '';
  return sumOf(dues.filter((due) => isOpen(due) && dayOf(due) <= last).map(({ left }) => left));
}

export const statusOf = (bill: Bill): BillStatus => stateOf(bill).status;

/** The papers that are settled once the document is. One that also asks for another bill waits for that. */
export function settledWith(own: Bill[], all: Bill[]): CasePaper[] {
  const stillOwed = new Set(all.filter((bill) => !own.includes(bill) && statusOf(bill) !== 'paid').flatMap(papersOf));
  return [...new Set(own.flatMap(papersOf))].filter((paper) => !stillOwed.has(paper));
}

export const isOverdue = ({ status, dueOn }: BillState, today: string): boolean =>
  status === 'open' && dueOn !== null && dueOn.day < today;
