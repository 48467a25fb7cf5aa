import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { ruleSchema } from '#schema/library/rules.ts';
import type { LeftOut } from '#schema/takeout/takeout.ts';
import { filingRules, noteHolding, ownRules } from '../../library/filing/index.ts';
import { insertRows } from '../../platform/storage/index.ts';
import { archiveId, idSchema, withLocalIds } from '../ids.ts';
import { listSection, rowsAfter } from './list-section.ts';
import { differing } from './section.ts';

const label = { de: 'Regeln', en: 'Rules' };

const comparable = ruleSchema.pick({ name: true, conditions: true, actions: true });
/** Parsing puts the keys into one order. */
const termsOf = (rule: unknown): string => JSON.stringify(comparable.parse(rule));

export const ruleSection = listSection({
  kind: 'rules',
  label,
  schema: ruleSchema.extend({ id: idSchema }),

  async exportRows(scope, after) {
    const { rows, last } = await rowsAfter(scope, filingRules, ownRules(scope), after);
    const records = rows.map(({ id, name, conditions, actions, isPaused }) => ({
      id: archiveId(id),
      name,
      conditions,
      actions,
      is_paused: isPaused,
    }));
    return { rows: records, last };
  },

  async importItems({ scope }, given) {
    const { householdId, userId } = scope.viewer;
    const here = await scope.db.select().from(filingRules).where(ownRules(scope));
    const [ids, terms] = [new Set(here.map(({ id }) => archiveId(id))), new Set(here.map(termsOf))];
    const unknown = given.filter((rule) => !terms.has(termsOf(rule)));
    const fresh = unknown.filter(({ id }) => !ids.has(id));
    const surplus = fresh.splice(Math.max(0, FILING_LIMITS.rules - here.length));
    const rows = (await withLocalIds(scope, fresh)).map(({ is_paused: isPaused, ...rule }) => ({
      ...rule,
      isPaused,
      householdId,
      userId,
    }));
    const itemOf = ({ name }: { name: string }): string => `${label[scope.language]}: ${name}`;
    return {
      statements: [...insertRows(filingRules, rows), ...noteHolding(scope)],
      added: rows.length,
      dropped: surplus.length,
      remarks: [
        ...surplus.map((rule): LeftOut => ({ item: itemOf(rule), reason: 'value_dropped' })),
        ...differing(unknown.filter(({ id }) => ids.has(id)).map(itemOf)),
      ],
    };
  },
});
