import { TextField } from '../ui/index.ts';
import { Entrance } from './entrance.tsx';
import { useEnter } from './session.ts';
import { useTexts } from './texts.ts';

export function SignInPage() {
  const texts = useTexts();
  const enter = useEnter('/api/auth/sign-in');
  return (
    <Entrance title={texts.signInTitle} lead={texts.signInLead} submitLabel={texts.signIn} enter={enter}>
      <TextField label={texts.email} name="email" type="email" autoComplete="username" required />
      <TextField label={texts.password} name="password" type="password" autoComplete="current-password" required />
    </Entrance>
  );
}
