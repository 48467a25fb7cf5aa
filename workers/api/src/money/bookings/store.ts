import { and, desc, eq, getTableColumns, isNotNull, type SQL, sql } from 'drizzle-orm';
import type { BankAccounts, Booking, StatementSummary } from '#schema/money/bookings.ts';
import { documents, documentStore } from '../../documents/index.ts';
import type { Scope, Viewer } from '../../platform/http/index.ts';
import { isAmong } from '../../platform/storage/index.ts';
import { listedStatements } from './access.ts';
import { compareAccounts } from './compare-accounts.ts';
import { presentBooking, presentStatement } from './present.ts';
import { bankStatements, bookings, statementBookings } from './tables.ts';
import { FULLEST_FIRST } from './wording.ts';

/** For a query of `bookings`: a column of the row in which the viewer's statements tell most about the booking. */
export const ofFullestRow = (viewer: Viewer, column: 'rowid' | 'wording'): SQL =>
  sql`(select own.${sql.raw(column)} from statement_bookings own cross join documents
    where own.booking_id = bookings.id and documents.id = own.document_id and ${listedStatements(viewer)}
    order by ${FULLEST_FIRST}, documents.seq limit 1)`;

/** The visible ones among these bookings as replies, in the order of `ids`: as one statement shows them, if it is named. */
export async function showBookings({ db, viewer }: Scope, ids: string[], documentId?: string): Promise<Booking[]> {
  if (ids.length === 0) return [];
  const { day, cents, currency } = bookings;
  const isItsRow = documentId
    ? sql`statement_bookings.booking_id = bookings.id and statement_bookings.document_id = ${documentId}
        and ${ofFullestRow(viewer, 'rowid')} is not null`
    : sql`statement_bookings.rowid = ${ofFullestRow(viewer, 'rowid')}`;
  const rows = await db
    .select({ day, cents, currency, ...getTableColumns(statementBookings) })
    .from(bookings)
    .crossJoin(statementBookings)
    .where(and(isAmong(bookings.id, ids), isItsRow));
  const byId = new Map(rows.map((row) => [row.bookingId, presentBooking(row)]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** For a query of `bank_statements` and `documents`, in that order. */
export const isListedStatement = (viewer: Viewer): SQL | undefined =>
  and(
    eq(bankStatements.householdId, viewer.householdId),
    eq(documents.id, bankStatements.documentId),
    listedStatements(viewer),
  );

export async function showStatement(scope: Scope, id: string): Promise<StatementSummary> {
  await documentStore(scope).row(id);
  const row = await scope.db.select().from(bankStatements).where(eq(bankStatements.documentId, id)).get();
  return presentStatement(row, scope.language);
}

/** What a statement says was in its account at its end. */
export interface Balance {
  documentId: string;
  title: string;
  accounts: string[];
  day: string | null;
  cents: number | null;
}

const MOST_BALANCES = 40;

/** The latest first. */
export function latestBalances({ db, viewer }: Scope): Promise<Balance[]> {
  const { documentId, accounts, lastDay: day, closingCents: cents } = bankStatements;
  return db
    .select({ documentId, title: documents.title, accounts, day, cents })
    .from(bankStatements)
    .crossJoin(documents)
    .where(and(isListedStatement(viewer), isNotNull(cents)))
    .orderBy(desc(day))
    .limit(MOST_BALANCES);
}

/** The accounts of the viewer's statements, each under the longest name that it goes by. */
export async function listAccounts({ db, viewer }: Scope): Promise<BankAccounts> {
  const { documentId, accounts, firstDay, lastDay } = bankStatements;
  const hasQuestion = sql`${bankStatements.question} is not null`.mapWith(Boolean);
  const statements = await db
    .select({ documentId, accounts, firstDay, lastDay, hasQuestion, title: documents.title })
    .from(bankStatements)
    .crossJoin(documents)
    .where(isListedStatement(viewer))
    .orderBy(lastDay);

  const named = statements
    .flatMap((one) => one.accounts.map((account) => ({ account, first: one.firstDay ?? '', last: one.lastDay ?? '' })))
    .sort((a, b) => b.account.length - a.account.length);
  const distinct: BankAccounts['accounts'] = [];
  for (const { account, first, last } of named) {
    const same = distinct.find((one) => compareAccounts(one.account, account) === 'same');
    if (!same) distinct.push({ account, first_date: first, last_date: last });
    if (same && first < same.first_date) same.first_date = first;
    if (same && last > same.last_date) same.last_date = last;
  }
  return {
    accounts: distinct.sort((a, b) => a.account.localeCompare(b.account)),
    last_date: statements.at(-1)?.lastDay ?? null,
    unread: statements
      .filter((one) => !one.lastDay)
      .map((one) => ({ document_id: one.documentId, title: one.title, has_question: one.hasQuestion })),
  };
}
