export { addAppointment } from './appointments.ts';
export { followTasks } from './carry.ts';
export { type DeadlineTask, replaceDeadlineTasks } from './deadline-tasks.ts';
export { ARCHIVE_DAYS, isFromArchive } from './from-archive.ts';
export { fromExtracted } from './from-extracted.ts';
export { openPayments, type PaymentDemand, paymentDemandsOf } from './open-payments.ts';
export { addItems, deleteItems, forgetDeletedItems } from './own-items.ts';
export {
  hasPaymentTasks,
  type PaymentTaskState,
  type PaymentTicks,
  ticksOfDocument,
  tickPayments,
  tickTask,
  untickOwnSum,
  untickPayments,
  updatePaymentTasks,
  withOpenPayments,
} from './payment-tasks.ts';
export { taskRoutes } from './routes.ts';
export { tasksStep } from './step.ts';
export { isLinkedTo, itemStore } from './store.ts';
export { items } from './tables.ts';
export { taskTitle } from './task-title.ts';
export { timeZoneOf, todayOf } from './time-zone.ts';
