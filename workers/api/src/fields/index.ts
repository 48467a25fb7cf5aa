export { fieldJobs, fieldsStep } from './model-pass.ts';
export { fieldsRoutes } from './routes.ts';
export { groupBy } from './group-by.ts';
