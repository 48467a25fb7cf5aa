import { ListChecks, SlidersHorizontal, Tags, Trash2, Workflow } from 'lucide-react';
import { useState } from 'react';
import { useMayWrite } from '../../accounts/index.ts';
import { ChooseFiles } from '../../documents/intake/index.ts';
import { Badge, Button, LinkButton, Menu, Screen } from '../../platform/ui/index.ts';
import './search.css';
import { Filters } from './filters.tsx';
import { Results } from './results.tsx';
import { SavedSearches } from './saved-searches.tsx';
import { SearchBox } from './search-box.tsx';
import { SelectBox, SelectionBar } from './selection-bar.tsx';
import { useTexts } from './texts.ts';
import { countFilters, useArchiveQuery } from './use-archive-query.ts';
import { useFirstHits } from './use-hits.ts';
import { useSelection } from './use-selection.ts';

export function ArchivePage() {
  const texts = useTexts();
  const mayWrite = useMayWrite();
  const [query, changeQuery] = useArchiveQuery();
  const filterCount = countFilters(query);
  // Tags show without the filters being open.
  const [showsFilters, setShowsFilters] = useState(filterCount > query.tag.length);
  const firstPage = useFirstHits(query);
  const total = firstPage.data?.total ?? 0;
  const selection = useSelection(query, total);
  const [isSelecting, setSelecting] = useState(false);
  const toggleSelecting = () => {
    setSelecting(!isSelecting);
    selection.clear();
  };
  return (
    <Screen
      title={texts.title}
      actions={
        <>
          {mayWrite && <ChooseFiles />}
          <Menu label={texts.more}>
            {mayWrite && (
              <LinkButton variant="quiet" icon={Tags} href="/dokumente/aufraeumen">
                {texts.tidy}
              </LinkButton>
            )}
            {mayWrite && (
              <LinkButton variant="quiet" icon={Workflow} href="/dokumente/regeln">
                {texts.rules}
              </LinkButton>
            )}
            <LinkButton variant="quiet" icon={Trash2} href="/dokumente/papierkorb">
              {texts.trash}
            </LinkButton>
          </Menu>
        </>
      }
    >
      <div className="stack">
        <div className="archive-tools">
          <SearchBox value={query.q} onChange={(q) => changeQuery({ q })} />
          <Button icon={SlidersHorizontal} aria-expanded={showsFilters} onClick={() => setShowsFilters(!showsFilters)}>
            <span className="wide-only">{texts.filters}</span>
            {filterCount > 0 && <Badge tone="accent">{filterCount}</Badge>}
          </Button>
          {mayWrite && (total > 0 || isSelecting) && (
            <Button icon={ListChecks} aria-pressed={isSelecting} onClick={toggleSelecting}>
              <span className="wide-only">{texts.select}</span>
            </Button>
          )}
        </div>
        {showsFilters && <Filters query={query} onChange={changeQuery} />}
        <SavedSearches query={query} />
        {isSelecting && <SelectionBar selection={selection} total={total} onClose={toggleSelecting} />}
        <Results
          query={query}
          firstPage={firstPage}
          onChange={changeQuery}
          controlFor={
            isSelecting ? (hit, index) => <SelectBox document={hit} index={index} selection={selection} /> : undefined
          }
        />
      </div>
    </Screen>
  );
}
