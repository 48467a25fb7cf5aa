import { sql } from 'drizzle-orm';
import type { Scope } from '../../../platform/http/index.ts';
import type { Statement } from '../../../platform/storage/index.ts';
import { savedSearches } from '../tables.ts';

/** Puts the new name of a type or field into the household's saved searches. It is set up, so all may know it. */
export const followInSearches = ({ viewer }: Scope, key: 'type' | 'field', from: string, into: string): Statement =>
  sql`update ${savedSearches} set search = json_set(search, ${`$.${key}`}, ${into})
    where household_id = ${viewer.householdId} and search ->> ${key} = ${from}`;
