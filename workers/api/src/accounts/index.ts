export { accountRoutes, signInRoutes } from './routes.ts';
export { requireViewer } from './session.ts';
export { viewerOf } from './store.ts';
export { households, users } from './tables.ts';
