import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { MINUTE } from '#schema/language/wall-clock.ts';
import { SHARE_LIMITS } from '#schema/sharing/share-limits.ts';
import type { SharedPapers } from '#schema/sharing/shares.ts';
import { AuthScreen, formValues, useHashParam } from '../accounts/index.ts';
import { showBytes, showInstant, useLanguage } from '../language/index.ts';
import { api, apiUrl, hasStatus, isRefusal, queryClient } from '../platform/http/index.ts';
import { ErrorNotice, Loading, TextField } from '../platform/ui/index.ts';
import './sharing.css';
import { useTexts } from './texts.ts';

/** What someone without an account sees of a link. */
export function SharedPage() {
  const code = useHashParam('code');
  return <Shared key={code} code={code} />;
}

function Shared({ code }: { code: string }) {
  const texts = useTexts();
  const language = useLanguage();
  const [password, setPassword] = useState<string>();
  const open = (given?: string) => api.post('/api/shared/open', { body: { code, password: given } });
  const { data, error } = useQuery({
    queryKey: ['shared', code, password],
    queryFn: () => open(password),
    // For a new ticket, before the last runs out.
    refetchInterval: (SHARE_LIMITS.ticketMinutes / 2) * MINUTE,
    staleTime: MINUTE,
    refetchOnWindowFocus: ({ state }) => state.data !== undefined,
  });
  const submission = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const given = formValues(form, 'password').password;
      queryClient.setQueryData(['shared', code, given], await open(given));
      setPassword(given);
    },
  });
  const frame = { title: texts.shared, submission };

  if (hasStatus(error, 403)) {
    return (
      <AuthScreen {...frame} lead={texts.locked} submitLabel={texts.open}>
        <TextField label={texts.password} name="password" type="password" autoComplete="off" required />
      </AuthScreen>
    );
  }
  if (!data || hasStatus(error, 404)) {
    return (
      <AuthScreen {...frame} lead={error && isRefusal(error) ? texts.closed : texts.checking}>
        {error ? <ErrorNotice error={error} /> : <Loading />}
      </AuthScreen>
    );
  }
  return (
    <AuthScreen
      {...frame}
      lead={texts.offer(data.shared_by, data.papers.length, showInstant(data.expires_at, language))}
    >
      <Papers {...data} />
    </AuthScreen>
  );
}

function Papers({ papers, ticket }: SharedPapers) {
  const texts = useTexts();
  const language = useLanguage();
  const href = (number?: number) => apiUrl('/api/shared/download', { query: { ticket, number } });
  const only = papers.length === 1 ? papers[0] : undefined;
  return (
    <>
      <a className="button primary" href={href(only?.number)} download>
        <Download />
        {only ? texts.download : texts.downloadAll}
      </a>
      <ul className="shared-papers divided">
        {papers.map(({ number, name, size }) => (
          <li key={number}>
            <a className="grow" href={href(number)} download>
              {name}
            </a>
            {size !== null && <span className="small soft figures">{showBytes(size, language)}</span>}
          </li>
        ))}
      </ul>
    </>
  );
}
