export { type DeadlineTask, isPaidOff, replaceDeadlineTasks } from './deadline-tasks.ts';
export { type Extracted, fromExtracted } from './from-extracted.ts';
export { addItems, deleteItems, forgetDeletedItems } from './own-items.ts';
export { taskRoutes } from './routes.ts';
export { tasksStep } from './step.ts';
export { itemStore } from './store.ts';
export { items } from './tables.ts';
export { timeZoneOf } from './time-zone.ts';
