import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core';
import type { RuleActions, RuleConditions } from '#schema/library/rules.ts';

/** A rule is one user's, since it can name what only they may see. It acts with their rights. */
export const filingRules = sqliteTable(
  'filing_rules',
  {
    /** The order in which they act. */
    seq: integer('seq').primaryKey({ autoIncrement: true }),
    id: text('id').notNull().unique(),
    householdId: text('household_id').notNull(),
    userId: text('user_id').notNull(),
    name: text('name').notNull(),
    conditions: text('conditions', { mode: 'json' }).$type<RuleConditions>().notNull(),
    actions: text('actions', { mode: 'json' }).$type<RuleActions>().notNull(),
    isPaused: integer('is_paused', { mode: 'boolean' }).notNull().default(false),
  },
  (table) => [index('filing_rules_by_household').on(table.householdId)],
);
export type RuleRow = typeof filingRules.$inferSelect;

export type RuleTerms = Pick<RuleRow, 'conditions' | 'actions'>;

export interface RenamedRule {
  id: string;
  before: RuleTerms;
  after: RuleTerms;
}
