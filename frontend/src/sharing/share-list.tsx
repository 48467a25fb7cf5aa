import type { Share } from '#schema/sharing/shares.ts';
import { RevocableRow } from '../accounts/index.ts';
import { showInstant, useLanguage } from '../language/index.ts';
import { api, queryClient, useList } from '../platform/http/index.ts';
import { useTexts } from './texts.ts';

export const useShares = (documentId?: string) =>
  useList(['shares', documentId], '/api/shares', { query: { limit: 200, document_id: documentId } });

export const refreshShares = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ['shares'] });

export function ShareList({ shares }: { shares: Share[] }) {
  const texts = useTexts();
  const language = useLanguage();
  const contentOf = ({ first_title: title, papers }: Share): string =>
    title === null ? texts.empty : papers > 1 ? texts.andMore(title, papers - 1) : title;
  return (
    <ul className="stack">
      {shares.map((share) => (
        <RevocableRow
          key={share.id}
          name={share.label ? `${share.label}: ${contentOf(share)}` : contentOf(share)}
          detail={[
            share.made_by && texts.by(share.made_by),
            texts.until(showInstant(share.expires_at, language)),
            share.has_password && texts.withPassword,
            share.last_opened_at ? texts.opened(showInstant(share.last_opened_at, language)) : texts.notOpened,
          ]
            .filter(Boolean)
            .join(' · ')}
          action={texts.withdraw}
          revoke={() => api.delete('/api/shares/{id}', { path: { id: share.id } })}
          onRevoked={refreshShares}
        />
      ))}
    </ul>
  );
}
