export { personalData } from './personal-data.ts';
export type { TableByUser } from './personal-rows.ts';
export { deleteAccountRoutes } from './routes.ts';
