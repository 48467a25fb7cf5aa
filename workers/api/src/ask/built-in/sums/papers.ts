// The documents that a question about the archive is computed from.
import { and, desc, eq, gte, inArray, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { FieldName } from '#schema/vocabulary.ts';
import { documents, fieldsOf, listedFor } from '../../../documents/index.ts';
import type { Scope } from '../../../http/index.ts';
import { headMeets, type Need, openingOf } from '../../../search/index.ts';
import { isAmong } from '../../../storage/index.ts';
import type { CitedDocument } from '../types.ts';
import type { ArchiveRequest } from './read-request.ts';

export interface Paper extends CitedDocument {
  isReviewed: boolean;
  unsureFields: FieldName[];
  opening: { page: number; start: number; text: string };
}

export const MOST_PAPERS = 500;

/** Reminders, quotes and contracts name amounts too, but these are billed by another paper. */
const BILLING = ['invoice', 'receipt', 'utility_bill', 'credit_note', 'notice', 'insurance'];

const isOpen = sql`(case when json_type(${documents.entered}, '$.payment') is null
  then ${documents.found} ->> '$.payment.value' else ${documents.entered} ->> '$.payment.value' end) = 'open'`;

function conditionsOf({ wants, types, period }: ArchiveRequest): (SQL | undefined)[] {
  const inPeriod = and(
    period?.from ? gte(documents.date, period.from) : undefined,
    period?.to ? lte(documents.date, period.to) : undefined,
  );
  const kinds = wants === 'open' ? undefined : (types ?? (wants === 'sum' ? BILLING : undefined));
  return [
    kinds && inArray(documents.type, kinds),
    wants === 'open' ? isOpen : undefined,
    inPeriod && or(inPeriod, isNull(documents.date)),
  ];
}

/** Newest first, and one more than MOST_PAPERS if there are too many. Those without a date fall into every period. */
export async function findPapers(
  scope: Scope,
  request: ArchiveRequest,
  needs: Need[],
  documentIds?: readonly string[],
): Promise<Paper[]> {
  const { id, title, found, entered, reviewStatus, unsureFields } = documents;
  const rows = await scope.db
    .select({ id, title, found, entered, reviewStatus, unsureFields, opening: openingOf })
    .from(documents)
    .where(
      and(
        listedFor(scope.viewer),
        eq(documents.status, 'READY'),
        needs.length > 0 ? headMeets(scope, needs) : undefined,
        documentIds?.length ? isAmong(documents.id, documentIds) : undefined,
        ...conditionsOf(request),
      ),
    )
    .orderBy(desc(documents.date), desc(documents.seq))
    .limit(MOST_PAPERS + 1);
  return rows.flatMap(({ opening, ...row }) =>
    opening
      ? [
          {
            id: row.id,
            title: row.title,
            fields: fieldsOf(row),
            isReviewed: row.reviewStatus === 'REVIEWED',
            unsureFields: row.unsureFields,
            opening,
          },
        ]
      : [],
  );
}
