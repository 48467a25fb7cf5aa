import { and, eq } from 'drizzle-orm';
import { isOutdated, type Step } from '../../../documents/index.ts';
import { scheduleRules } from './schedule.ts';
import { isActive } from './store.ts';
import { filingRules } from './tables.ts';

/** Rules see a paper once, when it is first read, so what people undo stays undone. One from another archive is filed already. */
export const rulesStep: Step = {
  async read(scope, { stored }) {
    if (stored.hold) return { statements: scheduleRules(scope, stored.id) };
    if (stored.rulesVersion > 0 || isOutdated(stored) || stored.settledOn || stored.isSample) return {};
    const ofHousehold = and(eq(filingRules.householdId, stored.householdId), isActive);
    const any = await scope.db.select({ seq: filingRules.seq }).from(filingRules).where(ofHousehold).limit(1).get();
    return { statements: any ? scheduleRules(scope, stored.id) : [] };
  },
  purge: () => [],
};
