// What really went out and came in: the bookings, and for bills that no booking shows what the papers and people say.
import { daysBetween } from '../../language/index.ts';
import { isSameParty } from '../../understanding/fields/index.ts';
import { type Bill, papersOf } from '../bills/bills-of.ts';
import { stateOf } from '../bills/state.ts';
import type { RecentBooking } from '../bookings/index.ts';
import { enteredFlows, presumedFlows } from '../tax-year/cash-flows.ts';
import { partyOf } from '../tax-year/party.ts';
import type { CashFlow } from '../tax-year/tax-item.ts';

export interface Movement extends CashFlow {
  /** The other side. */
  party: string;
  booking?: RecentBooking;
  bills: Bill[];
}

/** How far from a bill's presumed payment a booking is taken to be that payment, though no match says so. */
const REACH_DAYS = 35;

function isBooked(flow: CashFlow, party: string, bookings: readonly RecentBooking[]): boolean {
  return bookings.some(
    ({ day, cents, counterparty, paperIds }) =>
      paperIds.length === 0 &&
      Math.sign(cents) === Math.sign(flow.cents) &&
      Math.abs(daysBetween(day, flow.day)) <= REACH_DAYS &&
      (cents === flow.cents || (flow.proof === 'assumed' && isSameParty(counterparty, party))),
  );
}

function unbookedOf(bill: Bill, bookings: readonly RecentBooking[], today: string): Movement[] {
  const state = stateOf(bill);
  const party = partyOf(bill.lead.values) ?? '';
  const flows = state.payments.length > 0 ? enteredFlows(bill, state) : presumedFlows(bill, today);
  return flows.filter((flow) => !isBooked(flow, party, bookings)).map((flow) => ({ ...flow, party, bills: [bill] }));
}

/** Each sum once, the oldest first. A credit note that lessened a bill has moved no money of its own. */
export function movementsOf(bills: readonly Bill[], bookings: readonly RecentBooking[], today: string): Movement[] {
  const billOf = new Map(bills.flatMap((bill) => papersOf(bill).map(({ id }) => [id, bill] as const)));
  const lessening = new Set(bills.flatMap(({ credits }) => credits));
  const booked = bookings.map((booking): Movement => {
    const own = [...new Set(booking.paperIds.flatMap((id) => billOf.get(id) ?? []))];
    const { day, cents, currency, counterparty: party } = booking;
    return { day, cents, currency, proof: 'booking', party, booking, bills: own };
  });
  const unbooked = bills.flatMap((bill) => (lessening.has(bill.lead) ? [] : unbookedOf(bill, bookings, today)));
  return [...booked, ...unbooked].sort((a, b) => a.day.localeCompare(b.day));
}
