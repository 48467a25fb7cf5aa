import { useState } from 'react';
import type { CreatedToken } from '#schema/accounts/accounts.ts';
import { showInstant, useLanguage } from '../../language/index.ts';
import { api, useList } from '../../platform/http/index.ts';
import { Button, CopyField, ErrorNotice, Section, SelectField, TextField } from '../../platform/ui/index.ts';
import { RevocableRow } from '../index.ts';
import { formValues } from '../session.ts';
import { CardForm } from './card-form.tsx';
import { useTexts } from './texts.ts';

function makeToken(form: HTMLFormElement): Promise<CreatedToken> {
  const { name, rights } = formValues(form, 'name', 'rights');
  return api.post('/api/tokens', { body: { name, is_read_only: rights === 'read' } });
}

export function TokenSettings() {
  const texts = useTexts();
  const language = useLanguage();
  const list = useList(['tokens'], '/api/tokens');
  const [isOpen, setOpen] = useState(false);
  const [made, setMade] = useState<CreatedToken>();
  async function show(token: CreatedToken): Promise<void> {
    await list.refetch();
    setMade(token);
    setOpen(false);
  }
  const tokens = list.data ?? [];
  const isMadeGood = made && (list.isError || tokens.some(({ id }) => id === made.id));
  const opener = !isOpen && <Button onClick={() => setOpen(true)}>{texts.newToken}</Button>;
  return (
    <Section card title={texts.tokens} lead={texts.tokensLead} actions={opener}>
      {isOpen && (
        <CardForm submitLabel={texts.makeToken} send={makeToken} onDone={show} onCancel={() => setOpen(false)}>
          <TextField
            label={texts.tokenName}
            placeholder={texts.tokenExample}
            name="name"
            maxLength={100}
            autoComplete="off"
            required
          />
          <SelectField label={texts.tokenRights} hint={texts.tokenRightsHint} name="rights">
            <option value="read">{texts.readOnly}</option>
            <option value="change">{texts.readAndChange}</option>
          </SelectField>
        </CardForm>
      )}
      {isMadeGood && !isOpen && (
        <>
          <CopyField label={texts.token} hint={texts.tokenHint} value={made.token} />
          <TextField readOnly label={texts.mcpAddress} hint={texts.mcpHint} value={`${location.origin}/api/mcp`} />
        </>
      )}
      <ErrorNotice error={list.error} onRetry={list.refetch} />
      {tokens.length > 0 && (
        <ul className="stack">
          {tokens.map(({ id, name, is_read_only: isReadOnly, last_used_at: used }) => (
            <RevocableRow
              key={id}
              name={name}
              detail={[
                isReadOnly ? texts.readOnly : texts.readAndChange,
                used ? texts.lastUsed(showInstant(used, language)) : texts.neverUsed,
              ].join(' · ')}
              action={texts.revoke}
              revoke={() => api.delete('/api/tokens/{id}', { path: { id } })}
              onRevoked={() => list.refetch()}
            />
          ))}
        </ul>
      )}
    </Section>
  );
}
