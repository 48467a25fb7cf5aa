import { type SQL, sql } from 'drizzle-orm';
import type { Viewer } from '../http/index.ts';
import { documents } from './tables.ts';

/** Every document that the viewer may know of, also in the trash. The one definition of who sees what. */
export const knownTo = ({ householdId, userId }: Viewer): SQL =>
  sql`(${documents.householdId} = ${householdId} and (${documents.visibility} = 'household' or ${documents.ownerId} = ${userId}))`;

/** Those that open by their id. */
export const openTo = (viewer: Viewer): SQL => sql`(${knownTo(viewer)} and ${documents.deletedAt} is null)`;

/** Those in lists, counts, searches and answers. A query of another feature joins `documents` and adds this. */
export const listedFor = (viewer: Viewer): SQL => sql`(${openTo(viewer)} and ${documents.isReplaced} = 0)`;
