export { useMe, useSession, useSignOut } from './session.ts';
export { SetupPage } from './setup-page.tsx';
export { SignInPage } from './sign-in-page.tsx';
