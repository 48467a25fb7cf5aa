import { sql } from 'drizzle-orm';
import type { Person } from '#schema/library/own-kinds.ts';
import { documents, listedFor } from '../../documents/index.ts';
import type { Scope } from '../../platform/http/index.ts';

const MOST_LISTED = 100;

/** The names of those whom papers concern, as they are written there; the most frequent first. */
export const listPeople = ({ db, viewer }: Scope): Promise<Person[]> =>
  db.all(sql`
    select person as name, count(*) as documents from ${documents} indexed by documents_by_person
    where ${listedFor(viewer)} and person is not null group by 1 order by 2 desc, 1 limit ${MOST_LISTED}`);
