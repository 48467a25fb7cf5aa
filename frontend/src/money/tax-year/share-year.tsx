import { useMutation } from '@tanstack/react-query';
import { Share2 } from 'lucide-react';
import type { PaperSummary } from '#schema/money/cases.ts';
import type { TaxQuery } from '#schema/money/tax-year.ts';
import { api } from '../../platform/http/index.ts';
import { Button, toastError } from '../../platform/ui/index.ts';
import { ShareDialog } from '../../sharing/index.ts';
import { useTexts } from './texts.ts';

async function papersOf(filter: TaxQuery, cursor?: string): Promise<PaperSummary[]> {
  const page = await api.get('/api/money/tax-year/papers', { query: { ...filter, limit: 200, cursor } });
  return page.next_cursor ? [...page.items, ...(await papersOf(filter, page.next_cursor))] : page.items;
}

/** Offers the package's papers for a link. */
export function ShareYear({ filter }: { filter: TaxQuery }) {
  const texts = useTexts();
  const loading = useMutation({ mutationFn: () => papersOf(filter), onError: toastError });
  return (
    <>
      <Button icon={Share2} busy={loading.isPending} onClick={() => loading.mutate()}>
        {texts.shareByLink}
      </Button>
      {loading.data && <ShareDialog papers={loading.data} onClose={loading.reset} />}
    </>
  );
}
