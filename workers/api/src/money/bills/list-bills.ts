import type { BillSummary } from '#schema/documents/bill.ts';
import type { BillList, BillQuery } from '#schema/money/money.ts';
import { todayOf } from '../../agenda/tasks/index.ts';
import { pageOf, type Scope } from '../../platform/http/index.ts';
import { caseStore } from '../cases/store.ts';
import { totalsOf } from '../totals.ts';
import { billsAround, currentYear, isOfYear } from '../years.ts';
import { type Bill, billsOf, ownInvoicesOf } from './bills-of.ts';
import { possiblyOpenIds } from './candidates.ts';
import { presentState } from './present.ts';
import { type BillState, isOverdue, isOwed, stateOf } from './state.ts';

interface ListedBill {
  state: BillState;
  shown: BillSummary;
}

function listed(bill: Bill): ListedBill {
  const state = stateOf(bill);
  return { state, shown: presentState(bill, state) };
}

const shownOf = (bills: ListedBill[]): BillSummary[] => bills.map(({ shown }) => shown);

/** What has to be looked into comes first, then what is due soonest. */
const urgencyOf = ({ status, due_date: due, date }: BillSummary): string =>
  status === 'reminded' ? '0' : due ? `1${due}` : `2${date ?? ''}`;

const owedAmong = async (scope: Scope, billsIn: typeof billsOf): Promise<Bill[]> =>
  (await caseStore(scope).among(possiblyOpenIds(scope))).flatMap(billsIn).filter((bill) => isOwed(stateOf(bill)));

/** What the household has to pay, with the bills that were reminded of after they were paid. */
export const openBills = (scope: Scope): Promise<Bill[]> => owedAmong(scope, billsOf);

/** What others owe the household. */
export const openOwnInvoices = (scope: Scope): Promise<Bill[]> => owedAmong(scope, ownInvoicesOf);

const listOpenBills = async (scope: Scope): Promise<ListedBill[]> =>
  (await openBills(scope)).map(listed).sort((a, b) => urgencyOf(a.shown).localeCompare(urgencyOf(b.shown)));

const listOverdueBills = async (scope: Scope, today: string): Promise<ListedBill[]> =>
  (await listOpenBills(scope)).filter(({ state }) => isOverdue(state, today));

/** Of the open bills, those whose day has passed, the oldest first. */
export const overdueBills = async (scope: Scope, today: string): Promise<BillSummary[]> =>
  shownOf(await listOverdueBills(scope, today));

async function billsWithStatus(scope: Scope, query: BillQuery): Promise<ListedBill[]> {
  const { status, year = await currentYear(scope) } = query;
  return (await billsAround(scope, year))
    .filter((bill) => isOfYear(bill.lead, year))
    .map(listed)
    .filter(({ state }) => state.status === status)
    .sort((a, b) => (b.shown.date ?? '').localeCompare(a.shown.date ?? ''));
}

async function billsMatching(scope: Scope, query: BillQuery): Promise<ListedBill[]> {
  if (query.status !== 'open') return query.overdue ? [] : billsWithStatus(scope, query);
  return query.overdue ? listOverdueBills(scope, await todayOf(scope)) : listOpenBills(scope);
}

function sumsOf(bills: ListedBill[]): BillList['totals'] {
  const amounts = bills.flatMap(({ state: { status, toPay, asked, currency }, shown: { doubts } }) => {
    const cents = status === 'open' || status === 'unknown' ? toPay : asked;
    return status !== 'reminded' && cents !== undefined && currency
      ? [{ currency, cents, isUnsure: doubts.includes('amount') || doubts.includes('status') }]
      : [];
  });
  return totalsOf(amounts);
}

export async function listBills(scope: Scope, query: BillQuery): Promise<BillList> {
  const bills = await billsMatching(scope, query);
  return { ...pageOf(shownOf(bills), query), totals: sumsOf(bills) };
}
