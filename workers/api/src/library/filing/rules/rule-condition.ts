import { and, type SQL, sql } from 'drizzle-orm';
import type { Arrival, RuleConditions } from '#schema/library/rules.ts';
import { documents } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { searchCondition } from '../../search/index.ts';

/** It is a mail, or was unpacked, split or joined from one. */
const isFromMail = sql`exists (
  with recursive origin(id) as (
    select documents.id
    union select inner_one.parent_id from origin cross join documents inner_one on inner_one.id = origin.id
    union select target_id from origin cross join links on document_id = origin.id and kind = 'source')
  select 1 from origin cross join documents outer_one on outer_one.id = origin.id
  where outer_one.format in ('eml', 'msg', 'mbox', 'tnef'))`;

const ARRIVALS: Record<Arrival, SQL> = {
  mail: isFromMail,
  scan: sql`${documents.hasScans} and not ${isFromMail}`,
  file: sql`not ${documents.hasScans} and not ${isFromMail}`,
};

/** A condition on `documents`: the viewer sees it, it has been read, and the rule applies to it. */
export const ruleCondition = async (scope: Scope, { arrival, ...search }: RuleConditions): Promise<SQL | undefined> =>
  and(await searchCondition(scope, { ...search, status: 'READY' }), arrival && ARRIVALS[arrival]);
