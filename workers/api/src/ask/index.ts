export { askRoutes } from './routes.ts';
export { askStep } from './step.ts';
