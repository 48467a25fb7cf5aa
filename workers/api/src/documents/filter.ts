import { and, eq, gte, isNull, lte, type SQL, sql } from 'drizzle-orm';
import { isDocumentType } from '#schema/documents/vocabulary.ts';
import type { Filter as GivenFilter, Sort } from '#schema/library/search.ts';
import { toCents } from '../language/index.ts';
import { isAmong } from '../platform/storage/index.ts';
import { byOwnValue, hasOwnValue, lowered } from './own-value-queries.ts';
import { documents } from './tables.ts';

/** `issuers` are whole names, of which a document must have one. */
export type DocumentFilter = GivenFilter & { issuers?: string[] };

const size = sql`abs(${documents.amountCents})`;

/** Each word stands in the name as a whole one, so "Jon Berg" finds "Jon und Mara Berg", but not "Jonas Berger". */
function concerns(person: string): SQL {
  const words = JSON.stringify(
    person
      .normalize()
      .split(/[\s,]+/)
      .filter(Boolean),
  );
  const name = lowered(sql`' ' || replace(${documents.person}, ',', ' ') || ' '`);
  return sql`${documents.person} is not null
    and not exists (select 1 from json_each(${words}) where not instr(${name}, ${lowered(sql`' ' || value || ' '`)}))`;
}

/** The others narrow `field`. */
type FilterKey = Exclude<keyof GivenFilter, `field_${string}`>;

const CONDITIONS: Record<FilterKey, (value: string, filter: GivenFilter) => SQL> = {
  status: (value) => sql`${documents.status} = ${value}`,
  review_status: (value) => sql`${documents.reviewStatus} = ${value}`,
  type: (value) => eq(isDocumentType(value) ? documents.type : documents.ownType, value),
  person: concerns,
  field: hasOwnValue,
  issuer: (value) => eq(documents.issuer, value),
  date_from: (value) => gte(documents.date, value),
  date_to: (value) => lte(documents.date, value),
  amount_min: (value) => gte(size, toCents(value)),
  amount_max: (value) => lte(size, toCents(value)),
  tag: (value) => sql`exists (select 1 from json_each(${documents.tags}) where value = ${value})`,
  lacks: (value) => (value === 'tags' ? sql`${documents.tags} = '[]'` : isNull(documents.filingNumber)),
  filing_number: (value) => eq(documents.filingNumber, Number(value)),
};

/** The keys of the conditions that a filter sets. */
export const keysOf = (filter: DocumentFilter): FilterKey[] =>
  (Object.keys(CONDITIONS) as FilterKey[]).filter((key) => [filter[key] || []].flat().length > 0);

export const matching = (filter: DocumentFilter): SQL | undefined =>
  and(
    ...keysOf(filter).flatMap((key) => [filter[key] ?? []].flat().map((value) => CONDITIONS[key](value, filter))),
    filter.issuers && isAmong(documents.issuer, filter.issuers),
  );

const ORDERS: Record<Exclude<Sort, `field_${string}`>, SQL> = {
  date_desc: sql`${documents.date} desc nulls last`,
  date_asc: sql`${documents.date} nulls last`,
  amount_desc: sql`${size} desc nulls last`,
  issuer: sql`${documents.issuer} collate nocase nulls last`,
  filing_number: sql`${documents.filingNumber} nulls last`,
};

/** Terms for `order by`. */
export const orderOf = (sort: Sort, { field = '' }: DocumentFilter): SQL =>
  sort === 'field_asc' || sort === 'field_desc'
    ? byOwnValue(field, sort === 'field_asc' ? sql`asc` : sql`desc`)
    : ORDERS[sort];
