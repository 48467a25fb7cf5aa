import type { Steps } from '../documents/index.ts';
import type { Room } from '../platform/mount.ts';
import {
  filingJobs,
  filingRoutes,
  filingStep,
  forgetBulkEdits,
  resumeHolds,
  ruleJobs,
  ruleRoutes,
  rulesStep,
} from './filing/index.ts';
import { overviewRoutes } from './overview/index.ts';
import { searchJobs, searchRoutes, searchStep } from './search/index.ts';

export const librarySteps: Steps = [searchStep, filingStep, rulesStep];

export const libraryRoom = (steps: Steps): Room => ({
  routes: [searchRoutes, filingRoutes(steps), ruleRoutes(steps), overviewRoutes],
  jobs: { ...searchJobs, ...filingJobs(steps), ...ruleJobs(steps) },
  chores: [forgetBulkEdits, resumeHolds],
});
