export { appointmentsOn } from './appointments.ts';
export { calendarFeedRoutes } from './feed-routes.ts';
export { calendarRoutes } from './routes.ts';
export { calendarUploadRoutes } from './upload-routes.ts';
