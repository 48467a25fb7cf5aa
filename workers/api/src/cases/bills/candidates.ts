// Conditions on `documents` that spare loading papers. They let too many through, and `billsOf` has the last word.
import { and, eq, inArray, not, notInArray, or, type SQL, sql } from 'drizzle-orm';
import type { FieldName } from '#schema/vocabulary.ts';
import { documents } from '../../documents/index.ts';
import type { Scope } from '../../http/index.ts';
import type { Statement } from '../../storage/index.ts';
import { hasPaymentTasks, isFromArchive, withOpenPayments } from '../../tasks/index.ts';
import { caseMarks } from '../tables.ts';
import { ALWAYS_BILLS } from './bills-of.ts';

/** The field was found or entered. */
export const hasField = (name: FieldName): SQL =>
  sql`coalesce(${documents.entered} -> ${name}, ${documents.found} -> ${name}) is not null`;

const hasPaymentDeadline = sql`exists (select 1 from json_each(${documents.deadlines}) where value ->> '$.de.kind' = 'payment')`;

export const mayBeBill = or(
  inArray(documents.type, [...ALWAYS_BILLS]),
  hasField('payment'),
  hasField('due_date'),
  hasPaymentDeadline,
);

/** Another paper has the same number as its own. */
export const sharesNumber = sql`exists (select 1 from case_keys its cross join case_keys other
  where its.document_id = documents.id and its.is_own and other.household_id = its.household_id
    and other.key = its.key and other.is_own = 1 and other.document_id <> its.document_id)`;

const enteredPayment = sql`${documents.entered} ->> '$.payment.value'`;
const payment = sql`coalesce(${enteredPayment}, ${documents.found} ->> '$.payment.value', 'open')`;

/** Not a paper that is paid, or was long past when it was added. A reminder opens even what was to be debited. */
const readsAsOpen = or(
  sql`${enteredPayment} = 'open'`,
  and(
    notInArray(sql`coalesce(${documents.type}, '')`, ['receipt', 'payslip', 'bank_statement']),
    mayBeBill,
    not(isFromArchive),
    sql`(${payment} = 'open' or (${payment} = 'debit' and ${documents.type} = 'reminder'))`,
  ),
);

/** Takes a condition on `case_marks`. It goes by what is stored, so it comes after the documents and their tasks in a batch. */
export function noteWhetherOpen({ db }: Pick<Scope, 'db'>, marks: SQL): Statement {
  const its = and(eq(documents.id, caseMarks.documentId), not(hasPaymentTasks), readsAsOpen);
  return db
    .update(caseMarks)
    .set({ mayBeOpen: sql`exists (select 1 from ${documents} where ${its})` })
    .where(marks);
}

/** A query for ids. Every open bill has one of these papers, and finding them reads none that are settled. */
export const perhapsOpen = ({ viewer: { householdId } }: Scope): SQL => sql`${withOpenPayments(householdId)}
  union select document_id from ${caseMarks} where household_id = ${householdId} and may_be_open = 1`;
