// What the money room knows about the papers that fit a question. Only what the question can need is loaded.
import { and, between, inArray, sql } from 'drizzle-orm';
import { documents, listedFor } from '../../../documents/index.ts';
import { headMatches } from '../../../library/search/index.ts';
import {
  allBillsOf,
  type Balance,
  type Bill,
  casesWithDeposits,
  caseStore,
  type ContractHistory,
  contractsAmong,
  idQuery,
  latestBalances,
  type RecentBookings,
  recentBookings,
} from '../../../money/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { coversSubject, FOUND, namesSubject } from '../papers/terms.ts';
import { outerRange } from '../question/periods.ts';
import { asksForMoney } from '../question/query.ts';
import type { Material } from './finding.ts';

export interface Money extends RecentBookings {
  bills: Bill[];
  contracts: ContractHistory[];
  balances: Balance[];
  /** The papers whose title, fields or kind hold all words of the subject. */
  named: ReadonlySet<string>;
  /** There are more papers than are added up. */
  isCutOff: boolean;
}

export const MOST_BILLS = 500;
const NOTHING: Money = { bills: [], contracts: [], balances: [], bookings: [], named: new Set(), isCutOff: false };

/** The papers of the parties that the question may mean, and those that it names by what they are. */
async function papersToAddUp(scope: Scope, { papers, terms, query }: Material, within?: readonly string[]) {
  const isMeant = ({ matched }: (typeof papers)[number]): boolean =>
    terms.some((term, at) => namesSubject(term) && (matched.head[at] ?? 0) >= FOUND);
  const issuers = papers
    .filter((paper, at) => at < 2 || isMeant(paper))
    .flatMap(({ document }) => document.fields.issuer?.value ?? []);
  const subject = terms.filter(namesSubject);
  const isNamed = papers.some(({ matched }) => coversSubject(terms, matched.head))
    ? headMatches(scope, subject)
    : undefined;
  // A bill may be paid in the year after its own.
  const { from, to } = outerRange(query.isPeriodLoose ? [] : query.ranges);
  const inReach = between(sql`coalesce(+${documents.date}, ${to})`, from && String(Number(from.slice(0, 4)) - 1), to);
  const select = (condition: ReturnType<typeof and>) =>
    scope.db
      .select({ id: documents.id })
      .from(documents)
      .where(and(listedFor(scope.viewer), condition, inReach, within && inArray(sql`+${documents.id}`, [...within])))
      .limit(MOST_BILLS + 1);
  const [ofParties, named] = await Promise.all([
    select(sql`${documents.seq} in (select seq from ${documents} indexed by documents_by_issuer
      where household_id = ${scope.viewer.householdId} and issuer is not null and issuer in (${idQuery(issuers)}))`),
    isNamed ? select(isNamed) : [],
  ]);
  return { ofParties: ofParties.map(({ id }) => id), named: named.map(({ id }) => id) };
}

export async function loadMoney(scope: Scope, material: Material, within?: readonly string[]): Promise<Money> {
  const { query, papers } = material;
  const { intents } = query;
  const addsUp = (['paid', 'spent', 'total', 'open'] as const).some((intent) => intents.has(intent));
  const statements = papers.filter(({ document }) => document.fields.type?.value === 'bank_statement');
  const isInStatement = papers.slice(0, 3).some((paper) => statements.includes(paper)) && !intents.has('lastDay');
  const isAboutContract = asksForMoney(query) || query.demand === 'cancellation';
  if (!addsUp && !isAboutContract && !isInStatement && !intents.has('balance') && query.demand !== 'payment')
    return NOTHING;

  const { from, to } = outerRange(query.isPeriodLoose ? [] : query.ranges);
  const needsBookings =
    isInStatement ||
    (addsUp && !intents.has('open')) ||
    (asksForMoney(query) && (intents.has('incoming') || intents.has('monthly')));
  const [more, booked] = await Promise.all([
    addsUp ? papersToAddUp(scope, material, within) : { ofParties: [], named: [] },
    needsBookings ? recentBookings(scope, query.period?.isRelative ? '' : from, to) : { bookings: [] },
  ]);
  const ids = idQuery([...papers.map(({ document }) => document.id), ...more.ofParties, ...more.named]);
  const cases = await (addsUp ? casesWithDeposits(scope, ids) : caseStore(scope).among(ids));
  return {
    ...booked,
    bills: cases.flatMap(allBillsOf),
    contracts: isAboutContract ? await contractsAmong(scope, cases, query.today) : [],
    balances: intents.has('balance') ? await latestBalances(scope) : [],
    named: new Set(more.named),
    isCutOff: Math.max(more.ofParties.length, more.named.length) > MOST_BILLS,
  };
}
