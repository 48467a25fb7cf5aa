// What one party, or all papers of one kind, have billed, and what is open of that.
import { groupBy } from '#schema/language/group-by.ts';
import { type Bill, expensesOf, papersOf, partyOf } from '../../../money/index.ts';
import { issuerKey } from '../../../understanding/fields/index.ts';
import type { Paper } from '../papers/read-papers.ts';
import { coversSubject, namesSubject, strengthsIn } from '../papers/terms.ts';
import { isWithin } from '../question/periods.ts';
import { asksForDay } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import { remark } from '../totals/report.ts';
import { asksForOverdue, isPeriodOfPapers } from '../totals/status.ts';
import { billedSum, type Extent, openSum, type Sum } from '../totals/sums.ts';
import { papersOfBill } from './bills.ts';
import type { Finding, Material } from './finding.ts';
import { MOST_BILLS, type Money } from './load-money.ts';

/** The strength from which a word is a party's name, and not only akin to it. */
export const NAMES_PARTY = 0.75;

/** What every sum has as a finding. */
export function asFinding(
  { entries, say }: Sum,
  { party, ranges }: Extent,
): Pick<Finding, 'party' | 'period' | 'fact' | 'value' | 'money' | 'isUnsure' | 'say'> {
  const cents = entries.reduce((sum, entry) => sum + entry.cents, 0);
  const currencies = [...new Set(entries.map(({ currency }) => currency))];
  return {
    party,
    period: ranges,
    fact: Number(entries.length > 0),
    value: String(Math.abs(cents)),
    money: currencies.length === 1 ? { cents, currency: currencies[0] } : undefined,
    isUnsure: entries.some(({ doubt }) => doubt),
    say,
  };
}

function findingOf(bills: Bill[], party: string | undefined, material: Material, money: Money): Finding[] {
  const { query, terms } = material;
  const { intents, ranges } = query;
  const own = strengthsIn(party ?? '', terms);
  const isOfParty = ({ party: its }: Paper): boolean => party !== undefined && issuerKey(its) === issuerKey(party);
  const papers = material.papers.filter(
    (paper) => isOfParty(paper) || bills.some((bill) => papersOfBill(bill, [paper]).length > 0),
  );
  const isNamed = coversSubject(terms, own, NAMES_PARTY);
  if (papers.length === 0 && !isNamed) return [];

  const isOpen = intents.has('open');
  const isByDate = isOpen && isPeriodOfPapers(query);
  const subject = [...new Set(terms.filter(namesSubject).map(({ start, end }) => query.text.slice(start, end)))].join(
    ' ',
  );
  const extent = {
    party: party ?? subject,
    ranges: isOpen && !isByDate ? [] : ranges,
    isIncoming: bills[0]?.lead.isOutgoing ?? false,
  };
  const ofType = bills.filter(
    ({ lead }) =>
      !query.types || lead.values.type === 'credit_note' || query.types.some((type) => type === lead.values.type),
  );
  const expenses = expensesOf(ofType).filter(({ date }) => isWithin(date, ranges));
  const sum = isOpen ? openSum(bills, extent, query) : billedSum(expenses, extent, query);
  const count = sum.entries.length;
  const wantsTotal = isOpen
    ? count > 1 || (query.types !== undefined && (isByDate || asksForOverdue(query) !== undefined))
    : query.asks === 'billed' ||
      ranges.length > 0 ||
      (count > 1 && (intents.has('total') || /ausg|spen/i.test(query.text)));
  const hasBookings = money.bookings.some(({ counterparty }) =>
    coversSubject(terms, strengthsIn(counterparty, terms), NAMES_PARTY),
  );
  const isExact = isNamed && wantsTotal && !intents.has('paid') && (count > 0 || !hasBookings);
  if (!isExact && count < 2) return [];
  return [
    {
      ...asFinding(sum, extent),
      kind: 'billed',
      asks: isOpen ? 'open' : 'billed',
      papers,
      own: terms.map((term, at) => (term.nature === 'time' ? 1 : (own[at] ?? 0))),
      isExact,
      features: { isOpen, isByKind: party === undefined, isNamed, hasPlural: query.types !== undefined },
      ...(money.isCutOff && { fact: 0, say: () => [remark(TEXTS[query.language].tooMany(MOST_BILLS))] }),
    },
  ];
}

export function totalFindings(material: Material, money: Money): Finding[] {
  const { query } = material;
  if (asksForDay(query) || !(['total', 'spent', 'open'] as const).some((intent) => query.intents.has(intent)))
    return [];
  const keyOf = ({ lead }: Bill): string => `${lead.isOutgoing} ${issuerKey(partyOf(lead.values) ?? '')}`;
  const parties = [...groupBy(money.bills, keyOf).values()];
  const named = money.bills.filter(
    (bill) => papersOf(bill).some(({ id }) => money.named.has(id)) && !bill.lead.isOutgoing,
  );
  const isOneParty = parties.some(
    (bills) => bills.length === named.length && bills.every((bill) => named.includes(bill)),
  );
  return [
    ...parties.flatMap((bills) => findingOf(bills, partyOf(bills[0]?.lead.values ?? {}) ?? '', material, money)),
    ...(isOneParty ? [] : findingOf(named, undefined, material, money)),
  ];
}
