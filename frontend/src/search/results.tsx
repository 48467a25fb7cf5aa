import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { Files, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { List } from '#schema/lists.ts';
import type { Hit } from '#schema/search.ts';
import { DocumentCard, pollWhileReading } from '../documents/index.ts';
import { api, withQuery } from '../http/index.ts';
import { Button, EmptyState, ErrorNotice, LinkButton, Loading, ShowMore } from '../ui/index.ts';
import { MarkedSnippet, placeOf } from './marked-snippet.tsx';
import { useTexts } from './texts.ts';
import type { Query } from './use-archive-query.ts';

const PAGE_SIZE = 40;

interface Props {
  query: Query;
  onReset: () => void;
  /** While documents are being selected, each card's checkbox. */
  controlFor?: (hit: Hit) => ReactNode;
}

function useHits(query: Query) {
  return useInfiniteQuery({
    queryKey: ['documents', 'archive', query],
    queryFn: ({ pageParam: cursor, signal }) =>
      api.get<List<Hit>>(withQuery('/api/documents', { ...query, limit: PAGE_SIZE, cursor }), signal),
    initialPageParam: '',
    getNextPageParam: (last) => last.next_cursor,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => pollWhileReading(state.data?.pages[0]?.items),
  });
}

export function Results({ query, onReset, controlFor }: Props) {
  const texts = useTexts();
  const list = useHits(query);
  const { data, error, refetch, isPlaceholderData } = list;
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  // A document that arrives between two requests can push another onto both pages.
  const hits = [...new Map(data.pages.flatMap(({ items }) => items).map((hit) => [hit.id, hit])).values()];
  const total = data.pages[0]?.total ?? 0;
  if (hits.length === 0) {
    if (isPlaceholderData) return <Loading />;
    return Object.values(query).some(Boolean) ? <NothingFound onReset={onReset} /> : <EmptyArchive />;
  }
  return (
    <div className="stack" aria-busy={isPlaceholderData}>
      <output className="small soft figures">{query.q ? texts.hits(total) : texts.documents(total)}</output>
      <ul className={hits.some(({ snippet }) => snippet) ? 'document-rows' : 'document-grid'}>
        {hits.map((hit) => (
          <DocumentCard
            key={hit.id}
            document={hit}
            place={hit.snippet && placeOf(hit.snippet)}
            control={controlFor?.(hit)}
          >
            {hit.snippet && <MarkedSnippet snippet={hit.snippet} showsPage={(hit.page_count ?? 0) > 1} />}
          </DocumentCard>
        ))}
      </ul>
      <ErrorNotice error={error} onRetry={refetch} />
      <ShowMore list={list} isEager />
    </div>
  );
}

function NothingFound({ onReset }: Pick<Props, 'onReset'>) {
  const texts = useTexts();
  return (
    <EmptyState icon={SearchX} title={texts.nothing} text={texts.nothingText}>
      <Button onClick={onReset}>{texts.showAll}</Button>
    </EmptyState>
  );
}

function EmptyArchive() {
  const texts = useTexts();
  return (
    <EmptyState icon={Files} title={texts.empty} text={texts.emptyText}>
      <LinkButton href="/">{texts.home}</LinkButton>
    </EmptyState>
  );
}
