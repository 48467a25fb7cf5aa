import { sql } from 'drizzle-orm';
import { type DocumentRow, documents, hasIdAmong } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { schedule, scheduleForEach } from '../../../platform/jobs/index.ts';
import type { Statement } from '../../../platform/storage/index.ts';

export const FOLLOW_RULES = 'follow_rules';
export const JUDGE_HOLD = 'judge_hold';

/** A job's part is the first rule that it looks at. None is 0, so a stack is split before rules see it. */
export const scheduleRules = (scope: Scope, subject: string, from = 1): Statement[] =>
  schedule(scope, { kind: FOLLOW_RULES, lane: 'quick', subject }, [from]);

/** For those of the documents whose hold has been ended earlier in the batch. */
export function scheduleRulesAfterHold(scope: Scope, held: DocumentRow[]): Statement {
  const freed = sql`select id from ${documents} where ${hasIdAmong(held.map(({ id }) => id))} and hold is null`;
  return scheduleForEach(scope, { kind: FOLLOW_RULES, lane: 'quick' }, freed);
}

export const scheduleJudging = (scope: Scope, hold: string, from = 1): Statement[] =>
  schedule(scope, { kind: JUDGE_HOLD, lane: 'quick', subject: hold }, [from]);
