export { Deadlines } from './deadlines.tsx';
export { Reminders } from './reminders.tsx';
