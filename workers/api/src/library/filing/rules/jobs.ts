import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { viewerOf } from '../../../accounts/index.ts';
import {
  type DocumentRow,
  documents,
  heldIn,
  releaseHold,
  reviseDocuments,
  type Steps,
} from '../../../documents/index.ts';
import { mayWrite, type Scope } from '../../../platform/http/index.ts';
import { type Job, type JobKinds, jobs } from '../../../platform/jobs/index.ts';
import { isAmong, type Statement } from '../../../platform/storage/index.ts';
import { FOLLOW_LABELS } from '../follow-labels.ts';
import { followRule } from './follow-rule.ts';
import { ruleCondition } from './rule-condition.ts';
import { FOLLOW_RULES, JUDGE_HOLD, scheduleJudging, scheduleRules, scheduleRulesAfterHold } from './schedule.ts';
import { isActive, makesPrivate, ownRules } from './store.ts';
import { filingRules, type RuleRow } from './tables.ts';

/** A rule with words takes a few queries. */
const RULES_PER_JOB = 10;

const rulesFrom = ({ db }: Scope, which: SQL | undefined, from: number): Promise<RuleRow[]> =>
  db
    .select()
    .from(filingRules)
    .where(and(which, gte(filingRules.seq, from)))
    .orderBy(filingRules.seq)
    .limit(RULES_PER_JOB + 1);

const firstMatch = async (scope: Scope, rule: RuleRow, among: SQL): Promise<DocumentRow | undefined> =>
  scope.db
    .select()
    .from(documents)
    .where(and(among, await ruleCondition(scope, rule.conditions)))
    .limit(1)
    .get();

/**
 * Lets the next rule that applies act on a paper. Each has a batch of its own, and sees what the earlier ones did. For a
 * held paper, those that make it private come last, in `judgeHold`.
 */
async function followRules(scope: Scope, steps: Steps, { subject, part }: Job): Promise<Statement[]> {
  const { householdId } = scope.viewer;
  const paper = await scope.db.select({ hold: documents.hold }).from(documents).where(eq(documents.id, subject)).get();
  const hold = paper?.hold;
  const which = hold
    ? and(ownRules(scope), sql`(${makesPrivate}) is not true`)
    : eq(filingRules.householdId, householdId);
  const rules = await rulesFrom(scope, and(which, isActive), part);
  const atEnd = hold ? scheduleJudging(scope, hold) : [];
  const goOn = (next: RuleRow | undefined): Statement[] => (next ? scheduleRules(scope, subject, next.seq) : atEnd);
  for (const [index, rule] of rules.slice(0, RULES_PER_JOB).entries()) {
    const viewer = await viewerOf(scope.db, rule.userId);
    if (viewer?.householdId !== householdId || !mayWrite(viewer)) continue;
    const makers = { ...scope, viewer };
    const stored = await firstMatch(makers, rule, eq(documents.id, subject));
    if (stored) return [...(await followRule(makers, steps, rule, stored)).statements, ...goOn(rules[index + 1])];
  }
  return goOn(rules[RULES_PER_JOB]);
}

async function isSettled({ db }: Scope, held: DocumentRow[]): Promise<boolean> {
  if (held.some(({ status }) => status !== 'READY' && status !== 'FAILED')) return false;
  const ids = held.map(({ id }) => id);
  return (
    (await db.$count(jobs, and(isAmong(jobs.subject, ids), isAmong(jobs.kind, [FOLLOW_LABELS, FOLLOW_RULES])))) === 0
  );
}

/** Once all of an upload has been read, keeps private what a rule wants so, one paper at a time, and shares the rest. */
async function judgeHold(scope: Scope, steps: Steps, { subject: hold, part }: Job): Promise<Statement[]> {
  const held = await heldIn(scope, hold);
  if (held.length === 0 || !(await isSettled(scope, held))) return [];
  const rules = await rulesFrom(scope, and(ownRules(scope), makesPrivate), part);
  const otherRules = scheduleRulesAfterHold(scope, held);
  for (const rule of rules.slice(0, RULES_PER_JOB)) {
    const stored = await firstMatch(scope, rule, eq(documents.hold, hold));
    if (!stored) continue;
    const { isChanged, statements } = await followRule(scope, steps, rule, stored);
    // If the rule is refused, all of the upload stays private.
    if (!isChanged) return [...statements, ...reviseDocuments(scope, held, { hold: null }), otherRules];
    return [...statements, otherRules, ...scheduleJudging(scope, hold, rule.seq)];
  }
  const next = rules[RULES_PER_JOB];
  return next ? scheduleJudging(scope, hold, next.seq) : [...(await releaseHold(scope, hold, held)), otherRules];
}

export const ruleJobs = (steps: Steps): JobKinds => ({
  [FOLLOW_RULES]: { run: (scope, job) => followRules(scope, steps, job) },
  [JUDGE_HOLD]: { run: (scope, job) => judgeHold(scope, steps, job) },
});
