// Rules follow a renamed tag, type or field and merged issuers, or they would stop applying, or bring the old name back.
import { and, eq, sql } from 'drizzle-orm';
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import type { Scope } from '../../../platform/http/index.ts';
import type { Statement } from '../../../platform/storage/index.ts';
import { keyOfName } from '../apply-refiling.ts';
import { followRenaming } from '../bulk/follow-renaming.ts';
import { holdersOf } from '../bulk/renamed-searches.ts';
import type { BulkEditRow } from '../tables.ts';
import { filingRules, type RenamedRule, type RuleTerms } from './tables.ts';

const rulesOfHousehold = ({ db, viewer }: Scope) =>
  db.select().from(filingRules).where(eq(filingRules.householdId, viewer.householdId));

function underNewName({ conditions, actions }: RuleTerms, change: BulkChange): RuleTerms | undefined {
  const search = followRenaming(conditions, change);
  const tags = followRenaming({ tag: actions.add_tags }, change)?.tag;
  if (!search && !tags) return undefined;
  return {
    conditions: { ...conditions, ...search },
    actions: tags ? { ...actions, add_tags: [tags].flat() } : actions,
  };
}

/** Leaves a rule alone that no longer reads as `from`. */
const rewrite = ({ db }: Scope, id: string, from: RuleTerms, to: RuleTerms): Statement =>
  db
    .update(filingRules)
    .set(to)
    .where(
      and(eq(filingRules.id, id), eq(filingRules.conditions, from.conditions), eq(filingRules.actions, from.actions)),
    );

/** Another member's rule follows only if shared papers are renamed, or it would tell a private name. */
export async function renameInRules(
  scope: Scope,
  change: BulkChange,
): Promise<{ rulesBefore: RenamedRule[]; statements: Statement[] }> {
  if (change.action !== 'rename' && change.action !== 'merge') return { rulesBefore: [], statements: [] };
  const all = await rulesOfHousehold(scope);
  const touched = all.flatMap(({ id, userId, conditions, actions }) => {
    const after = underNewName({ conditions, actions }, change);
    return after
      ? [{ isOwn: userId === scope.viewer.userId, rule: { id, before: { conditions, actions }, after } }]
      : [];
  });
  const holders = touched.every(({ isOwn }) => isOwn) ? [] : await holdersOf(scope, change);
  const isShared = holders.some(({ visibility }) => visibility === 'household');
  const rulesBefore = touched.filter(({ isOwn }) => isOwn || isShared).map(({ rule }) => rule);
  return { rulesBefore, statements: rulesBefore.map(({ id, before, after }) => rewrite(scope, id, before, after)) };
}

export const restoreRules = (scope: Scope, { rulesBefore }: BulkEditRow): Statement[] =>
  rulesBefore.map(({ id, before, after }) => rewrite(scope, id, after, before));

/** Puts another type into these halves of the household's rules. */
export function renameTypeInRules(
  { viewer }: Scope,
  from: string,
  into: string,
  columns: ('conditions' | 'actions')[],
): Statement[] {
  return columns.map((name) => {
    const column = sql.identifier(name);
    return sql`update ${filingRules} set ${column} = json_set(${column}, '$.type', ${into})
      where household_id = ${viewer.householdId} and ${column} ->> 'type' = ${from}`;
  });
}

export async function renameFieldInRules(scope: Scope, from: string, into: string): Promise<Statement[]> {
  const isOld = ({ name }: { name: string }): boolean => keyOfName(name) === keyOfName(from);
  return (await rulesOfHousehold(scope)).flatMap(({ id, conditions, actions }) => {
    if (!actions.own_values?.some(isOld)) return [];
    const values = actions.own_values.map((own) => (isOld(own) ? { ...own, name: into } : own));
    return rewrite(scope, id, { conditions, actions }, { conditions, actions: { ...actions, own_values: values } });
  });
}
