import { FileSearch } from 'lucide-react';
import { hasStatus } from '../http/index.ts';
import { EmptyState, ErrorNotice, LinkButton, Loading } from '../ui/index.ts';
import { useTexts } from './texts.ts';

/** What a document's screen shows while it has no document. */
export function MissingDocument({ query }: { query: { error: Error | null; refetch: () => unknown } }) {
  const texts = useTexts();
  if (!query.error) return <Loading />;
  if (!hasStatus(query.error, 404)) {
    return (
      <div className="screen narrow">
        <ErrorNotice error={query.error} onRetry={query.refetch} />
      </div>
    );
  }
  return (
    <EmptyState icon={FileSearch} heading="h1" title={texts.notFound} text={texts.notFoundText}>
      <LinkButton href="/dokumente">{texts.toArchive}</LinkButton>
    </EmptyState>
  );
}
