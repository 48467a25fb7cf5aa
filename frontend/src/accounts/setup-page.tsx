import { useState } from 'react';
import { LIMITS } from '#schema/limits.ts';
import { TextField } from '../ui/index.ts';
import { Entrance } from './entrance.tsx';
import { useEnter } from './session.ts';
import { useTexts } from './texts.ts';

export function SetupPage() {
  const texts = useTexts();
  const enter = useEnter('/api/setup');
  const [linkedCode] = useState(() => new URLSearchParams(location.hash.slice(1)).get('code') ?? '');
  const { min, max } = LIMITS.passwordLength;
  return (
    <Entrance title={texts.setupTitle} lead={texts.setupLead} submitLabel={texts.setUp} enter={enter}>
      <div hidden={linkedCode !== '' && !enter.isError}>
        <TextField
          label={texts.code}
          hint={texts.codeHint}
          name="code"
          defaultValue={linkedCode}
          autoComplete="off"
          required
        />
      </div>
      <TextField label={texts.name} name="name" autoComplete="name" maxLength={100} required />
      <TextField label={texts.email} name="email" type="email" autoComplete="username" required />
      <TextField
        label={texts.password}
        hint={texts.passwordHint(min)}
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={min}
        maxLength={max}
        required
      />
    </Entrance>
  );
}
