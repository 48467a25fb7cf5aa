// Brings a rule as it was typed into its stored form, or says what is wrong with it.
import type { RuleActions, RuleConditions } from '#schema/library/rules.ts';
import { parseEntries, type Steps } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { withValues } from '../apply-refiling.ts';
import { parseOwnValues } from '../own/fields.ts';
import { spelledAsInArchive } from '../tags.ts';
import { ruleError } from './errors.ts';
import { taxChoosingOf } from './rule-action.ts';

const isSet = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(typeof value === 'string' ? value.trim() : value);

const withoutBlanks = <Values extends object>(values: Values): Partial<Values> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => isSet(value))) as Partial<Values>;

/** A built-in type's key, or an own type's name. */
async function typeNamed(scope: Scope, type: string | undefined): Promise<string | undefined> {
  const values = type ? await parseEntries(scope, { type }) : {};
  return values.own_type ?? values.type ?? undefined;
}

export async function checkedConditions(scope: Scope, given: RuleConditions): Promise<RuleConditions> {
  const conditions = withoutBlanks({
    ...given,
    // The search takes mere punctuation for no words at all.
    q: /[\p{L}\d]/u.test(given.q ?? '') ? given.q : undefined,
    type: await typeNamed(scope, given.type),
    tag: await spelledAsInArchive(scope, [given.tag ?? []].flat()),
  });
  if (Object.keys(conditions).length === 0) throw ruleError('no_condition');
  if (Number(conditions.amount_min) > Number(conditions.amount_max)) throw ruleError('amounts_reversed');
  return conditions;
}

export async function checkedActions(scope: Scope, steps: Steps, given: RuleActions): Promise<RuleActions> {
  const actions = withoutBlanks({
    ...given,
    type: await typeNamed(scope, given.type),
    own_values: withValues([], await parseOwnValues(scope, given.own_values ?? [])),
    add_tags: await spelledAsInArchive(scope, given.add_tags ?? []),
  });
  if (Object.keys(actions).length === 0) throw ruleError('no_action');
  if (actions.tax_category) taxChoosingOf(steps).check(actions.tax_category);
  return actions;
}
