import { useLocation } from 'wouter';
import { SetupPage, SignInPage, useSession } from '../accounts/index.ts';
import { Loaded } from '../platform/ui/index.ts';
import { lazyScreen } from './lazy-screen.tsx';
import { Shell } from './shell/shell.tsx';
import { useUserSwitch } from './use-user-switch.ts';

const InvitationPage = lazyScreen(async () => (await import('../accounts/household/index.ts')).InvitationPage);
const FormerMemberPage = lazyScreen(async () => (await import('../takeout/delete-account/index.ts')).FormerMemberPage);
const ResetPage = lazyScreen(async () => (await import('../accounts/security/index.ts')).ResetPage);
const SharedPage = lazyScreen(async () => (await import('../sharing/index.ts')).SharedPage);

export function App() {
  const [path] = useLocation();
  const session = useSession();
  useUserSwitch(session.data);
  if (session.data?.state === 'left') return null;
  if (!session.data) {
    return (
      <main className="screen narrow">
        <Loaded query={session}>{() => null}</Loaded>
      </main>
    );
  }
  if (path === '/geteilt') return <SharedPage />;
  if (session.data.state === 'needs-setup') return <SetupPage />;
  if (path === '/einladung') return <InvitationPage />;
  if (path === '/passwort') return <ResetPage />;
  // Shown at whatever address was asked for, which is then still there after signing in.
  if (session.data.state !== 'signed-in') return <SignInPage />;
  if (session.data.me.role === 'former') return <FormerMemberPage />;
  return <Shell />;
}
