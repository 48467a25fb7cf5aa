import { useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { Transfer } from '#schema/deadlines.ts';
import type { Document } from '#schema/documents.ts';
import { showAmount, showValue } from '#schema/show-value.ts';
import { documentApi } from '../documents/index.ts';
import { api } from '../http/index.ts';
import { useLanguage } from '../preferences/index.ts';
import { Button, Disclosure, ErrorNotice, Notice, useCopy } from '../ui/index.ts';
import { useTexts } from './texts.ts';

export function GiroCode({ document }: { document: Document }) {
  const texts = useTexts();
  const language = useLanguage();
  const copy = useCopy();
  const { data, error, refetch } = useQuery({
    queryKey: ['documents', 'transfer', document.id, document.revision],
    queryFn: ({ signal }) => api.get<Transfer>(documentApi(document.id, '/transfer'), signal),
  });
  if (!data) return <ErrorNotice error={error} onRetry={refetch} />;
  if (data.obstacle === 'unconfirmed') return <p className="small soft">{texts.unconfirmed}</p>;
  if (!data.code) return null;
  const { name, iban, amount, purpose, svg } = data.code;
  return (
    <div className="deadline">
      <Disclosure title={texts.giroCode}>
        {data.warning && <Notice tone="doubt">{texts.payingTwice[data.warning]}</Notice>}
        <div className="giro-code">
          <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={texts.giroCode} />
          <div className="small figures">
            <strong>{showAmount(amount, language, 'EUR')}</strong>
            <p>{name}</p>
            <p>{showValue('iban', iban, language)}</p>
            <p>{purpose}</p>
            <p className="soft">{texts.scan}</p>
          </div>
        </div>
        {/* A phone cannot scan its own screen. */}
        <div className="giro-copies row">
          <Button small icon={Copy} onClick={() => copy(iban)}>
            {texts.copyIban}
          </Button>
          {purpose && (
            <Button small icon={Copy} onClick={() => copy(purpose)}>
              {texts.copyPurpose}
            </Button>
          )}
        </div>
      </Disclosure>
    </div>
  );
}
