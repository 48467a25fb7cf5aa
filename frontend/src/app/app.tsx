import { SetupPage, SignInPage, useSession } from '../accounts/index.ts';
import { Loaded } from '../ui/index.ts';
import { Shell } from './shell.tsx';

export function App() {
  const session = useSession();
  if (!session.data) {
    return (
      <main className="screen narrow">
        <Loaded query={session}>{() => null}</Loaded>
      </main>
    );
  }
  if (session.data.state === 'needs-setup') return <SetupPage />;
  // Shown at whatever address was asked for, which is then still there after signing in.
  if (session.data.state === 'signed-out') return <SignInPage />;
  return <Shell />;
}
