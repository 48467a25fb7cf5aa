// The one definition of which links work, and what they show.
import { type SQL, sql } from 'drizzle-orm';
import { members } from '../accounts/index.ts';
import { documents, listedFor } from '../documents/index.ts';
import type { Viewer } from '../platform/http/index.ts';
import type { Statement } from '../platform/storage/index.ts';
import { sharedPapers, shares } from './tables.ts';

/** It has not expired, and its maker could still make it. */
export const isOpenAt = (instant: string): SQL =>
  sql`(shares.expires_at > ${instant} and exists (select 1 from ${members}
    where members.user_id = shares.user_id and members.role in ('owner', 'member')))`;

/** For `shared_papers` with `documents`. Making a paper private counts at once, before any step has run. */
export const isShownTo = (viewer: Viewer): SQL =>
  sql`(documents.id = shared_papers.document_id and ${listedFor(viewer)}
    and (${documents.visibility} = 'household' or shared_papers.is_private))`;

export const deleteShares = (condition: SQL): Statement[] => [
  sql`delete from ${sharedPapers} where share_id in (select id from ${shares} where ${condition})`,
  sql`delete from ${shares} where ${condition}`,
];

export const endSharesOf = (userId: string): Statement[] => deleteShares(sql`shares.user_id = ${userId}`);
