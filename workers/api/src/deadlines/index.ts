export { raiseReminders } from './reminders.ts';
export { deadlineJobs, rollContractsForward } from './renewals.ts';
export { deadlineRoutes } from './routes.ts';
export { deadlinesStep } from './step.ts';
