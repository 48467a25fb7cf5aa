import { and, eq, type SQL, sql } from 'drizzle-orm';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { Rule, RuleDraft } from '#schema/library/rules.ts';
import { holdingUsers, type Steps } from '../../../documents/index.ts';
import { notFound, type Scope } from '../../../platform/http/index.ts';
import { commit, newId, type Statement } from '../../../platform/storage/index.ts';
import { checkedActions, checkedConditions } from './check-rule.ts';
import { ruleError } from './errors.ts';
import { filingRules, type RuleRow } from './tables.ts';

export const ownRules = ({ viewer }: Scope): SQL | undefined =>
  and(eq(filingRules.householdId, viewer.householdId), eq(filingRules.userId, viewer.userId));

export const isActive = eq(filingRules.isPaused, false);
export const makesPrivate = sql`${isActive} and ${filingRules.actions} ->> 'make_private'`;

/** Belongs behind every write to the viewer's rules: their uploads are held while one of them makes papers private. */
export const noteHolding = (scope: Scope): Statement[] => [
  scope.db.delete(holdingUsers).where(eq(holdingUsers.userId, scope.viewer.userId)),
  sql`insert into ${holdingUsers} (user_id) select user_id from ${filingRules} where ${and(ownRules(scope), makesPrivate)} limit 1`,
];

const present = ({ id, name, conditions, actions, isPaused }: RuleRow): Rule => ({
  id,
  name,
  conditions,
  actions,
  is_paused: isPaused,
});

export const listRules = async (scope: Scope): Promise<Rule[]> =>
  (await scope.db.select().from(filingRules).where(ownRules(scope)).orderBy(filingRules.seq)).map(present);

export async function getRule(scope: Scope, id: string): Promise<Rule> {
  const isIt = and(ownRules(scope), eq(filingRules.id, id));
  const rule = await scope.db.select().from(filingRules).where(isIt).get();
  if (!rule) throw notFound({ de: 'Diese Regel', en: 'This rule' });
  return present(rule);
}

const columnsOf = async (scope: Scope, steps: Steps, draft: RuleDraft) => ({
  name: draft.name,
  conditions: await checkedConditions(scope, draft.conditions),
  actions: await checkedActions(scope, steps, draft.actions),
  isPaused: draft.is_paused ?? false,
});

export async function addRule(scope: Scope, steps: Steps, draft: RuleDraft): Promise<Rule> {
  const { db, viewer } = scope;
  if ((await db.$count(filingRules, ownRules(scope))) >= FILING_LIMITS.rules) throw ruleError('too_many_rules');
  const owner = { id: newId(), householdId: viewer.householdId, userId: viewer.userId };
  const row = { ...owner, ...(await columnsOf(scope, steps, draft)) };
  await commit(db, [db.insert(filingRules).values(row), ...noteHolding(scope)]);
  return getRule(scope, row.id);
}

export async function replaceRule(scope: Scope, steps: Steps, id: string, draft: RuleDraft): Promise<Rule> {
  const { db } = scope;
  await getRule(scope, id);
  const columns = await columnsOf(scope, steps, draft);
  await commit(db, [db.update(filingRules).set(columns).where(eq(filingRules.id, id)), ...noteHolding(scope)]);
  return getRule(scope, id);
}

export async function deleteRule(scope: Scope, id: string): Promise<void> {
  const { db } = scope;
  await getRule(scope, id);
  await commit(db, [db.delete(filingRules).where(eq(filingRules.id, id)), ...noteHolding(scope)]);
}
