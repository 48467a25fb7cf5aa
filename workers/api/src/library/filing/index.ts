export { forgetBulkEdits } from './chores.ts';
export { filingJobs } from './jobs.ts';
export { papersIn } from './labels.ts';
export { addNote } from './refile.ts';
export { filingRoutes } from './routes.ts';
export { filingStep } from './step.ts';
export { bulkEdits, bulkItems, savedSearches } from './tables.ts';
