import { and, eq, gte, lte, type SQL, sql } from 'drizzle-orm';
import type { Filter } from '#schema/search.ts';
import { toCents } from '../language/index.ts';
import { documents } from './tables.ts';

const size = sql`abs(${documents.amountCents})`;

const CONDITIONS: Record<keyof Filter, (value: string) => SQL> = {
  status: (value) => sql`${documents.status} = ${value}`,
  review_status: (value) => sql`${documents.reviewStatus} = ${value}`,
  type: (value) => eq(documents.type, value),
  issuer: (value) => eq(documents.issuer, value),
  date_from: (value) => gte(documents.date, value),
  date_to: (value) => lte(documents.date, value),
  amount_min: (value) => gte(size, toCents(value)),
  amount_max: (value) => lte(size, toCents(value)),
};

export function matching(filter: Filter): SQL | undefined {
  const keys = Object.keys(CONDITIONS) as (keyof Filter)[];
  return and(...keys.flatMap((key) => (filter[key] ? [CONDITIONS[key](filter[key])] : [])));
}
