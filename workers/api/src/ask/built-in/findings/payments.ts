// What was really paid to someone or came from them, and when.
import type { DayRange } from '#schema/ask/reading.ts';
import { showDate } from '#schema/documents/show-value.ts';
import { groupBy } from '#schema/language/group-by.ts';
import { coverage, type MatchStrengths } from '../../../library/search/index.ts';
import { type Movement, movementsOf, partyOf, stateOf } from '../../../money/index.ts';
import { isSameParty, issuerKey } from '../../../understanding/fields/index.ts';
import { RETURNED_DEBIT } from '../cues/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { anyOf, coversSubject, namesSubject, strengthsIn } from '../papers/terms.ts';
import { isWithin, outerRange, yearBefore } from '../question/periods.ts';
import { asksForDay } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import { paidSum } from '../totals/sums.ts';
import { papersOfBill } from './bills.ts';
import type { Finding, Material } from './finding.ts';
import type { Money } from './load-money.ts';
import { asFinding, NAMES_PARTY } from './totals.ts';

interface Matched extends Movement {
  /** By the words of the booking. */
  own: MatchStrengths;
  /** The papers that it pays, and those of its party. */
  paid: Paper[];
  ofParty: Paper[];
  /** How much of the subject its words and the papers that it pays hold. */
  fit: number;
  isIncoming: boolean;
}

/** How far a booking's fit may be behind the best, for it to be meant as well. */
const NEARLY = 0.08;
const MOST_PARTIES = 12;

function match(all: Movement[], { papers, terms }: Material): Matched[] {
  const byParty = new Map(
    [...new Set(all.map(({ party }) => party))].map((party) => [
      party,
      papers.filter((paper) => party && paper.party && isSameParty(paper.party, party)),
    ]),
  );
  const isReturn = ({ booking, cents, party }: Movement): boolean =>
    cents > 0 &&
    RETURNED_DEBIT.test(booking?.purpose ?? '') &&
    all.some((one) => one.party === party && Math.abs(one.cents + cents) <= 1000);
  return all.map((movement) => {
    const own = strengthsIn(`${movement.party}\n${movement.booking?.purpose ?? ''}`, terms);
    const paid = movement.bills.flatMap((bill) => papersOfBill(bill, papers));
    const known = anyOf(terms, [own, ...paid.map(({ matched }) => matched.head)]);
    const fit = coverage(
      terms.map((term, at) => (namesSubject(term) ? (known[at] ?? 0) : 0)),
      terms,
    );
    return {
      ...movement,
      own,
      paid,
      ofParty: byParty.get(movement.party) ?? [],
      fit,
      isIncoming: movement.cents > 0 && !isReturn(movement),
    };
  });
}

const bestFitting = (some: Matched[]): Matched[] => {
  const best = Math.max(...some.map(({ fit }) => fit));
  return some.filter(({ fit }) => fit >= best - NEARLY);
};

/** What a sum of payments leaves out. */
function notesOn(group: Matched[], ranges: DayRange[], { query }: Material, { bills, cutAt }: Money): string[] {
  const texts = TEXTS[query.language];
  const isOfGroup = (party = ''): boolean => group.some((one) => isSameParty(one.party, party));
  const open =
    query.intents.has('total') || ranges.length > 0
      ? bills.filter((bill) => isOfGroup(partyOf(bill.lead.values)) && stateOf(bill).status === 'open')
      : [];
  return [
    ...(open.length > 0 ? [texts.stillOpen(open.length)] : []),
    ...(cutAt && cutAt >= outerRange(ranges).from ? [texts.bookingsCut(showDate(cutAt, query.language))] : []),
  ];
}

function findingsOf(group: Matched[], how: string, material: Material, money: Money): Finding[] {
  const { query, terms } = material;
  const [first] = group;
  if (!first) return [];
  const { intents, isPeriodLoose, period } = query;
  const { isIncoming } = first;
  const party = group.every((one) => isSameParty(one.party, first.party)) ? first.party : undefined;
  const isNamed = group.every((one) => coversSubject(terms, strengthsIn(one.party, terms), NAMES_PARTY));
  const side = intents.has('outgoing') ? false : intents.has('incoming') ? true : undefined;
  const within = (ranges: DayRange[]): Matched[] => group.filter(({ day }) => isWithin(day, ranges));
  // In January, "this year" often means the one that has just ended.
  const earlier = period?.isRelative && within(query.ranges).length === 0 ? query.ranges.map(yearBefore) : undefined;
  const choices = [earlier && within(earlier).length > 0 ? earlier : query.ranges, ...(isPeriodLoose ? [[]] : [])];

  return choices.flatMap((ranges): Finding[] => {
    const some = within(ranges);
    const addsUp = query.asks === 'paid' || intents.has('total') || ranges.length > 0 || !intents.has('monthly');
    const isExact =
      how === 'all' &&
      isNamed &&
      intents.has('paid') &&
      addsUp &&
      !asksForDay(query) &&
      !isPeriodLoose &&
      side === isIncoming &&
      (query.ranges.length > 0 || intents.has('total'));
    if (some.length === 0 && !isExact) return [];
    const extent = { party, ranges, isIncoming };
    const sum = asFinding(paidSum(some, extent, query, notesOn(group, ranges, material, money)), extent);
    const own = anyOf(
      terms,
      some.map((one) => one.own),
    );
    const paid = some.flatMap((one) => one.paid);
    // A total by topic, such as of all donations, may lack what only another party's paper shows.
    const mayLackSome =
      intents.has('total') &&
      !isNamed &&
      material.papers.some(
        (paper) =>
          paper.document.fields.type?.value !== 'bank_statement' &&
          coversSubject(terms, paper.matched.head) &&
          !some.some((one) => [...one.paid, ...one.ofParty].includes(paper)),
      );
    return [
      {
        ...sum,
        ...(asksForDay(query) && { value: some.at(-1)?.day ?? '' }),
        kind: 'payments',
        asks: 'paid',
        papers: [...new Set([...paid, ...group.flatMap(({ ofParty }) => ofParty)])],
        own: terms.map((term, at) => (term.nature === 'time' && ranges.length > 0 ? 1 : (own[at] ?? 0))),
        isExact,
        isUnsure: sum.isUnsure || ranges === earlier || money.isCutOff || mayLackSome,
        features: {
          [how]: true,
          isNamed,
          isOtherSide: side === !isIncoming,
          isRightSide: side === isIncoming,
          isSingle: some.length === 1,
          isManyForTotal: some.length > 1 && intents.has('total'),
          count: Math.log(some.length || 1),
          paysPaper: paid.length > 0,
          isUnbooked: some.every(({ booking }) => !booking),
          isInPeriod: ranges.length > 0,
          ignoresPeriod: ranges.length < query.ranges.length,
        },
      },
    ];
  });
}

export function paymentFindings(material: Material, money: Money): Finding[] {
  const { intents, today } = material.query;
  if (money.bookings.length === 0 && !intents.has('paid')) return [];
  const meant = match(movementsOf(money.bills, money.bookings, today), material).filter(
    ({ fit, paid, ofParty }) => fit > 0 || paid.length + ofParty.length > 0,
  );
  return [...groupBy(meant, ({ isIncoming }) => isIncoming).values()].flatMap((side) => {
    const keyOf = ({ ofParty: [paper], party }: Matched): string => issuerKey(paper?.party ?? party);
    const fitOf = (group: Matched[]): number => Math.max(...group.map(({ fit }) => fit));
    const parties = [...groupBy(side, keyOf).values()].sort((a, b) => fitOf(b) - fitOf(a)).slice(0, MOST_PARTIES);
    const best = bestFitting(side);
    const areNamed = best.every(({ party }) =>
      coversSubject(material.terms, strengthsIn(party, material.terms), NAMES_PARTY),
    );
    const isSpread = new Set(best.map(keyOf)).size > 1 && fitOf(best) > 0;
    return [
      ...parties.flatMap((group) => {
        const fitting = bestFitting(group);
        const how = isSpread && areNamed ? 'part' : 'all';
        return [
          ...findingsOf(group, how, material, money),
          ...(fitting.length < group.length ? findingsOf(fitting, 'fitting', material, money) : []),
        ];
      }),
      ...(isSpread ? findingsOf(best, areNamed ? 'all' : 'spread', material, money) : []),
    ];
  });
}
