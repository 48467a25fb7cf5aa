// What really went out and came in: the bookings, and for bills that no booking shows what the papers and people say.
import { daysBetween } from '../../language/index.ts';
import { type Bill, papersOf } from '../bills/bills-of.ts';
import { stateOf } from '../bills/state.ts';
import type { RecentBooking } from '../bookings/index.ts';
import { findReturns } from '../matching/judge/find-returns.ts';
import { isReturn, namesParty, readBooking } from '../matching/judge/read-booking.ts';
import { enteredFlows, presumedFlows } from '../tax-year/cash-flows.ts';
import { partyOf } from '../tax-year/party.ts';
import type { CashFlow } from '../tax-year/tax-item.ts';

export interface Movement extends CashFlow {
  /** The other side. */
  party: string;
  booking?: RecentBooking;
  bills: Bill[];
  /** Set for a payment that came back, and for its return: what stayed moved, which is at most a fee. */
  kept?: number;
}

/** How far from a bill's presumed payment a booking is taken to be that payment, though no match says so. */
const REACH_DAYS = 35;

/** Takes the bookings in any order. */
function keptAfterReturns(bookings: readonly RecentBooking[]): Map<string, number> {
  // The bank's own word for a booking ends its purpose.
  const worded = bookings.map((one) => ({ ...one, kind: one.purpose.split(' ').at(-1) }));
  if (!worded.some(isReturn)) return new Map();
  const returns = findReturns(worded.sort((a, b) => a.day.localeCompare(b.day)).map(readBooking));
  return new Map(
    [...returns].flatMap(([paid, back]): [string, number][] => {
      const rest = paid.cents + back.cents;
      const isShort = rest * paid.cents > 0;
      return [
        [paid.id, isShort ? rest : 0],
        [back.id, isShort ? 0 : rest],
      ];
    }),
  );
}

/** Only a presumed payment may have had another sum, or have come back. */
function mayStandFor({ booking, day, cents, currency, kept }: Movement, payment: Movement): boolean {
  return (
    booking?.paperIds.length === 0 &&
    currency === payment.currency &&
    Math.sign(cents) === Math.sign(payment.cents) &&
    (payment.proof === 'assumed' || (cents === payment.cents && kept === undefined)) &&
    Math.abs(daysBetween(day, payment.day)) <= REACH_DAYS &&
    payment.party !== '' &&
    namesParty(booking, payment.party)
  );
}

/** A booking stands for at most one payment: one of its own sum before any other, and of those the nearest. */
function withoutBooked(payments: Movement[], booked: Movement[]): Movement[] {
  const pairs = payments.flatMap((payment) =>
    booked
      .filter((one) => mayStandFor(one, payment))
      .map((one) => ({
        one,
        payment,
        differs: Number(one.cents !== payment.cents),
        days: Math.abs(daysBetween(one.day, payment.day)),
      })),
  );
  const paired = new Set<Movement>();
  for (const { one, payment } of pairs.sort((a, b) => a.differs - b.differs || a.days - b.days))
    if (!paired.has(one) && !paired.has(payment)) paired.add(one).add(payment);
  return payments.filter((payment) => !paired.has(payment));
}

/** What the papers and people say was paid. */
function paymentsOf(bill: Bill, today: string): Movement[] {
  const state = stateOf(bill);
  const party = partyOf(bill.lead.values) ?? '';
  const flows = state.payments.length > 0 ? enteredFlows(bill, state) : presumedFlows(bill, today);
  return flows.map((flow) => ({ ...flow, party, bills: [bill] }));
}

/** Each sum once, the oldest first. A credit note that lessened a bill has moved no money of its own. */
export function movementsOf(bills: readonly Bill[], bookings: readonly RecentBooking[], today: string): Movement[] {
  const billOf = new Map(bills.flatMap((bill) => papersOf(bill).map(({ id }) => [id, bill] as const)));
  const lessening = new Set(bills.flatMap(({ credits }) => credits));
  const kept = keptAfterReturns(bookings);
  const booked = bookings.map((booking): Movement => {
    const own = [...new Set(booking.paperIds.flatMap((id) => billOf.get(id) ?? []))];
    const { day, cents, currency, counterparty: party } = booking;
    return { day, cents, currency, proof: 'booking', party, booking, bills: own, kept: kept.get(booking.id) };
  });
  const payments = bills.flatMap((bill) => (lessening.has(bill.lead) ? [] : paymentsOf(bill, today)));
  return [...booked, ...withoutBooked(payments, booked)].sort((a, b) => a.day.localeCompare(b.day));
}
