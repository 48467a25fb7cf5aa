import { Files, SearchX } from 'lucide-react';
import { Button, EmptyState, ErrorNotice, LinkButton, Loading } from '../../platform/ui/index.ts';
import { TagChip } from '../filing/index.ts';
import { type ControlFor, HitGrid } from './hit-grid.tsx';
import { useTexts } from './texts.ts';
import { type ChangeQuery, countFilters, NO_QUERY, type SearchState } from './use-archive-query.ts';
import type { useFirstHits } from './use-hits.ts';

interface Props {
  query: SearchState;
  firstPage: ReturnType<typeof useFirstHits>;
  onChange: ChangeQuery;
  /** While documents are being selected, each card's checkbox. */
  controlFor?: ControlFor;
}

export function Results({ query, firstPage, onChange, controlFor }: Props) {
  const texts = useTexts();
  const { data, error, refetch, isPlaceholderData } = firstPage;
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  const { total } = data;
  if (total === 0 && isPlaceholderData) return <Loading />;
  if (total === 0 && !query.q && countFilters(query) === 0) return <EmptyArchive />;
  return (
    <div className="stack" aria-busy={isPlaceholderData}>
      <div className="results-head row">
        <output className="small soft figures">{query.q ? texts.hits(total) : texts.documents(total)}</output>
        {query.tag.map((name) => (
          <TagChip key={name} name={name} onRemove={() => onChange({ tag: query.tag.filter((one) => one !== name) })} />
        ))}
        {total > 1 && <SortChoice query={query} onChange={onChange} />}
      </div>
      <ErrorNotice error={error} onRetry={refetch} />
      {total === 0 ? (
        <NothingFound onReset={() => onChange(NO_QUERY)} />
      ) : (
        <HitGrid query={query} firstPage={data} controlFor={controlFor} />
      )}
    </div>
  );
}

function SortChoice({ query, onChange }: Pick<Props, 'query' | 'onChange'>) {
  const texts = useTexts();
  return (
    <select
      className="input sort-choice"
      aria-label={texts.sort}
      value={query.sort}
      onChange={({ target }) => onChange({ sort: target.value })}
    >
      <option value="">{query.q ? texts.bestFirst : texts.newestFirst}</option>
      {query.field && (
        <>
          <option value="field_asc">{texts.ascending(query.field)}</option>
          <option value="field_desc">{texts.descending(query.field)}</option>
        </>
      )}
      {Object.entries(texts.sorts).map(([sort, name]) => (
        <option key={sort} value={sort}>
          {name}
        </option>
      ))}
    </select>
  );
}

function NothingFound({ onReset }: { onReset: () => void }) {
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
