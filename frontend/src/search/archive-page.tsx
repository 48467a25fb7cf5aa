import { Combine, SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { useCounters } from '../documents/index.ts';
import { ChooseFiles } from '../intake/index.ts';
import { Badge, Button, Screen } from '../ui/index.ts';
import './archive.css';
import { Filters } from './filters.tsx';
import { JoinBar, SelectBox } from './joining.tsx';
import { Results } from './results.tsx';
import { SearchBox } from './search-box.tsx';
import { useTexts } from './texts.ts';
import { FILTERS, NO_QUERY, useArchiveQuery } from './use-archive-query.ts';

export function ArchivePage() {
  const texts = useTexts();
  const [query, changeQuery] = useArchiveQuery();
  const filterCount = FILTERS.filter((name) => query[name]).length;
  const [showsFilters, setShowsFilters] = useState(filterCount > 0);
  const [selected, setSelected] = useState<string[]>();
  const canJoin = (useCounters().data?.documents ?? 0) > 1;
  return (
    <Screen
      title={texts.title}
      actions={
        <>
          {canJoin && (
            <Button
              variant="quiet"
              icon={Combine}
              aria-pressed={!!selected}
              onClick={() => setSelected(selected ? undefined : [])}
            >
              <span className="archive-tool-label">{texts.select}</span>
            </Button>
          )}
          <ChooseFiles brief />
        </>
      }
    >
      <div className="stack">
        <div className="archive-tools">
          <SearchBox value={query.q} onChange={(q) => changeQuery({ q })} />
          <Button icon={SlidersHorizontal} aria-expanded={showsFilters} onClick={() => setShowsFilters(!showsFilters)}>
            <span className="archive-tool-label">{texts.filters}</span>
            {filterCount > 0 && <Badge tone="accent">{filterCount}</Badge>}
          </Button>
        </div>
        {showsFilters && <Filters query={query} onChange={changeQuery} />}
        {selected && <JoinBar selected={selected} onChange={setSelected} />}
        <Results
          query={query}
          onReset={() => changeQuery(NO_QUERY)}
          controlFor={selected && ((hit) => <SelectBox document={hit} selected={selected} onChange={setSelected} />)}
        />
      </div>
    </Screen>
  );
}
