// Questions that name no paper: what is open, paid, billed or due, and how many papers there are.
import { and, between, desc, eq, inArray, isNull, type SQL, sql } from 'drizzle-orm';
import { type Asks, showRanges } from '#schema/ask/reading.ts';
import { showDate } from '#schema/documents/show-value.ts';
import { groupBy } from '#schema/language/group-by.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { itemStore } from '../../../agenda/tasks/index.ts';
import { documents, documentStore, hasIdAmong, listedFor } from '../../../documents/index.ts';
import { headMatches, type QueryTerm } from '../../../library/search/index.ts';
import {
  allBillsOf,
  type Bill,
  casesWithDeposits,
  expensesOf,
  idQuery,
  mayBeBill,
  movementsOf,
  openBills,
  openOwnInvoices,
  papersOf,
  payments,
  recentBookings,
} from '../../../money/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { PLURAL_CUES } from '../cues/intents.ts';
import { citeDemand } from '../findings/demands.ts';
import { MOST_BILLS } from '../findings/load-money.ts';
import { plainText, quoted } from '../plain-text.ts';
import { isWithin, outerRange } from '../question/periods.ts';
import type { Query } from '../question/query.ts';
import { TEXTS } from '../texts.ts';
import type { Citation, DraftAnswer, DraftStatement } from '../types.ts';
import { isOwnTransfer, staysInHousehold } from './own-transfers.ts';
import { remark, totalOf } from './report.ts';
import { asksWhichArePaid, isPeriodOfPapers, isStatusWord, statusAsked } from './status.ts';
import { billedSum, openSum, paidSum, settledSum, type Sum } from './sums.ts';
import { STATUS_TEXTS } from './texts.ts';

/** Code adds up what the pages show, but a paper may be missing or misread. */
export const CERTAINTY_OF_SUMS = { sure: 0.95, withDoubts: 0.7 };
const MOST_LISTED = 12;
/** A debit may come back so much later, and a payment's booking is nearer than that. */
const MARGIN_DAYS = 62;

interface Request {
  scope: Scope;
  query: Query;
  /** The papers that it is limited to. */
  documentIds?: readonly string[];
  /** The words that papers must have in their title, fields or kind. */
  subject?: QueryTerm[];
}

type Result = { statements: DraftStatement[]; hasDoubts?: boolean };

const resultOf = ({ entries, say }: Sum): Result => ({
  statements: say(),
  hasDoubts: entries.some(({ doubt }) => doubt),
});
const tooMany = ({ language }: Query): Result => ({ statements: [remark(TEXTS[language].tooMany(MOST_BILLS))] });
const limitsOf = ({ ranges, language }: Query): string =>
  ranges.length > 0 ? ` (${showRanges(ranges, language)})` : '';
const extentOf = ({ ranges, intents }: Query) => ({
  ranges,
  isIncoming: intents.has('incoming') && !intents.has('outgoing'),
});

/** One more than MOST_BILLS if there are too many. */
function papersWhere(
  { scope, documentIds, subject }: Request,
  condition: SQL | undefined,
  { from, to }: { from: string; to: string },
) {
  const date = documentIds || subject ? sql`+${documents.date}` : sql`${documents.date}`;
  return scope.db
    .select({ id: documents.id, title: documents.title, issuer: documents.issuer, date: documents.date })
    .from(documents)
    .where(
      and(
        listedFor(scope.viewer),
        eq(documents.status, 'READY'),
        documentIds && hasIdAmong(documentIds),
        subject && headMatches(scope, subject),
        from || to < '9999' ? between(date, from, to) : undefined,
        condition,
      ),
    )
    .orderBy(desc(date), desc(documents.seq))
    .limit(MOST_BILLS + 1);
}

const isChosen =
  ({ documentIds }: Request) =>
  (bill: Bill): boolean =>
    !documentIds || papersOf(bill).some(({ id }) => documentIds.includes(id));

/** Those of the period's papers from that day on, and those of further papers. Nothing if there are too many. */
async function billsFrom(request: Request, from: string, further: string[] = []): Promise<Bill[] | undefined> {
  const rows = await papersWhere(request, mayBeBill, { ...outerRange(request.query.ranges), from });
  if (Math.max(rows.length, further.length) > MOST_BILLS) return undefined;
  return (await casesWithDeposits(request.scope, idQuery([...new Set([...rows.map(({ id }) => id), ...further])])))
    .flatMap(allBillsOf)
    .filter(isChosen(request));
}

/** The bills that may have been paid in the period: those of the months before, and any with such a payment in it. */
async function billsPaidIn(request: Request, condition?: SQL): Promise<Bill[] | undefined> {
  const { scope, query, documentIds } = request;
  const { from, to } = outerRange(query.ranges);
  const isInPeriod = and(eq(payments.householdId, scope.viewer.householdId), between(payments.day, from, to));
  const further =
    documentIds ??
    (
      await scope.db
        .selectDistinct({ id: sql<string>`+${payments.documentId}` })
        .from(payments)
        .where(and(isInPeriod, condition))
        .limit(MOST_BILLS + 1)
    ).map(({ id }) => id);
  return billsFrom(request, from && `${Number(from.slice(0, 4)) - 1}-07`, [...further]);
}

/** Keeps the bills of the subject and of the kind that is asked for. "Rechnungen" are all bills, as on the money pages. */
async function meantAmong(bills: Bill[], request: Request): Promise<Bill[]> {
  const {
    scope,
    query: { types },
    subject,
  } = request;
  const ids = bills.flatMap(papersOf).map(({ id }) => id);
  const rows =
    subject &&
    (await scope.db
      .select({ id: documents.id })
      .from(documents)
      .where(and(hasIdAmong(ids), headMatches(scope, subject))));
  const named = new Set(rows ? rows.map(({ id }) => id) : ids);
  const isOfType = (type = ''): boolean => !types || types.includes('invoice') || types.some((one) => one === type);
  return bills.filter(
    (bill) =>
      papersOf(bill).some(({ id }) => named.has(id)) && papersOf(bill).some(({ values }) => isOfType(values.type)),
  );
}

async function open(request: Request): Promise<Result> {
  const { scope, query } = request;
  const extent = extentOf(query);
  const bills = await (extent.isIncoming ? openOwnInvoices : openBills)(scope);
  const meant = await meantAmong(bills.filter(isChosen(request)), request);
  return resultOf(openSum(meant, extent, query));
}

async function settled(request: Request): Promise<Result> {
  const { query } = request;
  const extent = extentOf(query);
  const isByDate = query.ranges.length === 0 || isPeriodOfPapers(query);
  const bills = await (isByDate ? billsFrom(request, outerRange(query.ranges).from) : billsPaidIn(request));
  if (!bills) return tooMany(query);
  const isAsked = ({ lead }: Bill): boolean =>
    lead.isOutgoing === extent.isIncoming &&
    (lead.values.type !== 'receipt' || (query.types?.includes('receipt') ?? true));
  return resultOf(settledSum(await meantAmong(bills.filter(isAsked), request), extent, query));
}

async function billed(request: Request): Promise<Result> {
  const { query } = request;
  const extent = extentOf(query);
  const bills = await billsFrom(request, outerRange(query.ranges).from);
  if (!bills) return tooMany(query);
  const isOfType = (type = ''): boolean =>
    !query.types || type === 'credit_note' || query.types.some((one) => one === type);
  const meant = bills.filter(({ lead }) => lead.isOutgoing === extent.isIncoming && isOfType(lead.values.type));
  return resultOf(
    billedSum(
      expensesOf(meant).filter(({ date }) => isWithin(date, query.ranges)),
      extent,
      query,
    ),
  );
}

async function paid(request: Request): Promise<Result> {
  const { scope, query, documentIds } = request;
  if (asksWhichArePaid(query)) return settled(request);
  const { language } = query;
  const extent = extentOf(query);
  const { from, to } = outerRange(query.ranges);
  const [bills, booked] = await Promise.all([
    billsPaidIn(request, isNull(sql`+${payments.bookingId}`)),
    recentBookings(scope, from && dayAfter(from, -MARGIN_DAYS), to < '9999' ? dayAfter(to, MARGIN_DAYS) : to),
  ]);
  if (!bills) return tooMany(query);
  const all = movementsOf(bills, booked.bookings, query.today)
    .map((one) => ({ ...one, cents: one.kept ?? one.cents }))
    .filter(
      (one) =>
        isWithin(one.day, query.ranges) &&
        (extent.isIncoming ? one.cents > 0 : one.cents < 0) &&
        (!documentIds || one.bills.length > 0 || documentIds.includes(one.booking?.place.documentId ?? '')),
    );
  const transfers = all.filter(isOwnTransfer);
  const cutAt = booked.cutAt && booked.cutAt >= from ? booked.cutAt : undefined;
  const notes = [
    ...(transfers.length > 0
      ? [STATUS_TEXTS[language].ownTransfers(totalOf(paidSum(transfers, extent, query).entries, language))]
      : []),
    ...(cutAt ? [TEXTS[language].bookingsCut(showDate(cutAt, language))] : []),
  ];
  const result = resultOf(
    paidSum(
      all.filter((one) => !isOwnTransfer(one)),
      extent,
      query,
      notes,
    ),
  );
  const isGuessed = transfers.some((one) => !staysInHousehold(one, query));
  return { ...result, hasDoubts: result.hasDoubts || isGuessed || cutAt !== undefined };
}

async function count(request: Request): Promise<Result> {
  const { query } = request;
  const status = statusAsked(query);
  if (status) return (status === 'open' ? open : settled)(request);
  const { language, ranges, types } = query;
  const texts = TEXTS[language];
  const all = await papersWhere(request, types && inArray(documents.type, types), outerRange(ranges));
  if (all.length > MOST_BILLS) return tooMany(query);
  const rows = all.filter(({ date }) => isWithin(date ?? '', ranges));
  if (rows.length === 0) return { statements: [remark(texts.noneBilled(limitsOf(query)))] };
  const cite = (some: typeof rows): Citation[] => some.map(({ id }) => ({ documentId: id, fields: [] }));
  const items =
    rows.length <= MOST_LISTED
      ? rows.map((row) => ({ text: quoted(row.title, language), sources: cite([row]) }))
      : [...groupBy(rows, ({ issuer }) => plainText(issuer ?? texts.noParty))]
          .sort((a, b) => b[1].length - a[1].length)
          .map(([issuer, some]) => ({ text: `${issuer}: ${some.length}`, sources: cite(some) }));
  const listed = items.map((item): DraftStatement => ({ ...item, layout: 'item' }));
  return { statements: [{ text: texts.count(rows.length, limitsOf(query)), sources: [] }, ...listed] };
}

/** The deadlines that the list of tasks shows as open. */
async function deadline({ scope, query }: Request): Promise<Result> {
  const { language, ranges, today } = query;
  const texts = TEXTS[language];
  const viewing = { ...scope, language };
  const { from, to } = outerRange(ranges);
  const filter = { origin: 'document', status: 'open', type: 'task', from: from || today, to } as const;
  const { items, total } = await itemStore(viewing).list(filter, { limit: MOST_LISTED });
  const papers = await documentStore(viewing).byIds(items.flatMap((item) => item.deadline?.document_id ?? []));
  const listed = items.flatMap((item): DraftStatement[] => {
    const paper = papers.find(({ id }) => id === item.deadline?.document_id);
    const demand = paper?.demands.find(({ key }) => key === item.deadline?.key);
    if (!paper || !demand) return [];
    const text = `${quoted(paper.title, language)}: ${plainText(demand.summary)}`;
    return [{ text, sources: [citeDemand(paper.id, demand)], layout: 'item' }];
  });
  if (listed.length === 0) return { statements: [remark(texts.noAgenda(limitsOf(query)))] };
  const more = total > items.length ? [remark(texts.more(total - items.length))] : [];
  return {
    statements: [{ text: texts.agenda(total, limitsOf(query)), sources: [] }, ...listed, ...more],
    hasDoubts: items.some((item) => item.deadline?.is_unsure),
  };
}

const ANSWERERS: Partial<Record<Asks, (request: Request) => Promise<Result>>> = { open, billed, paid, count, deadline };

/** What a question wants worked out over many papers, if anything. */
export function askedOfArchive(query: Query): Asks | undefined {
  const { asks, intents, hasSubject, fact, ranges, types, field } = query;
  if (intents.has('count')) return 'count';
  if (asksWhichArePaid(query)) return statusAsked(query);
  if (hasSubject) return undefined;
  if (asks) return ANSWERERS[asks] && asks;
  if (intents.has('open')) return 'open';
  if (intents.has('agenda')) return types ? 'open' : 'deadline';
  if (fact?.name === 'date') return undefined;
  if (intents.has('paid')) return 'paid';
  const addsUp = ranges.length > 0 || types !== undefined || intents.has('total');
  return (intents.has('spent') || intents.has('total')) && addsUp && (!field || types) ? 'billed' : undefined;
}

export async function answerOfArchive(request: Request, asks: Asks): Promise<DraftAnswer | null> {
  // The kind of paper and the status are asked for by themselves, and are no words that a paper must have.
  const subject = request.subject?.filter(({ start, end }) => {
    const word = request.query.text.slice(start, end);
    return !PLURAL_CUES.some(({ cue }) => cue.test(word)) && !isStatusWord(word);
  });
  const result = await ANSWERERS[asks]?.({
    ...request,
    subject: subject?.length === 0 && statusAsked(request.query) ? undefined : subject,
  });
  if (!result) return null;
  return { statements: result.statements, confidence: CERTAINTY_OF_SUMS[result.hasDoubts ? 'withDoubts' : 'sure'] };
}
