export { eraseAccount } from './erase-account.ts';
export { forgetExpiredSecrets } from './forget-expired.ts';
export { changeProfile, profileNamesOf, profileOf, residentsOf } from './household/profile.ts';
export { confirmPassword } from './passwords/password.ts';
export { requireViewer } from './require-viewer.ts';
export { accountRoutes, signInRoutes } from './routes.ts';
export { hashOf, newSecret } from './secrets.ts';
export { isInstallationOwner, viewerOf } from './store.ts';
export { households, members, users } from './tables.ts';
