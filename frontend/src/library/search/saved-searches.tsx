import { useMutation, useQuery } from '@tanstack/react-query';
import { Bookmark, BookmarkPlus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import type { SavedSearch, SearchToSave } from '#schema/library/search.ts';
import { api, hasStatus, queryClient } from '../../platform/http/index.ts';
import { Button, FormDialog, IconButton, TextField, toast, toastError, useUiTexts } from '../../platform/ui/index.ts';
import { RuleFromSearch } from '../filing/index.ts';
import { useTexts } from './texts.ts';
import { NO_QUERY, pathOf, type SearchState, toSearch } from './use-archive-query.ts';

/** The query key. It is under `documents`, because saved searches follow a tag or issuer that is renamed. */
const KEY = ['documents', 'saved-searches'];
const refresh = () => queryClient.invalidateQueries({ queryKey: KEY });
const save = ({ name, search, replace }: SearchToSave) =>
  api.post('/api/saved-searches', { body: { name, search, replace } }).then(refresh);

export function SavedSearches({ query }: { query: SearchState }) {
  const texts = useTexts();
  const { undo } = useUiTexts();
  const [isSaving, setSaving] = useState(false);
  const { data: all = [] } = useQuery({
    queryKey: KEY,
    queryFn: async () => (await api.get('/api/saved-searches')).items,
  });
  const remove = useMutation({
    mutationFn: ({ id }: SavedSearch) => api.delete('/api/saved-searches/{id}', { path: { id } }).then(refresh),
    onSuccess: (_, saved) =>
      toast({
        text: texts.searchDeleted(saved.name),
        action: { label: undo, run: () => void save(saved).catch(toastError) },
      }),
    onError: toastError,
  });
  const path = pathOf(query);
  const isOpen = ({ search }: SavedSearch) => pathOf(search) === path;
  const isNew = path !== pathOf(NO_QUERY) && !all.some(isOpen);
  return (
    <>
      {(all.length > 0 || isNew) && (
        <nav className="saved-searches row" aria-label={texts.savedSearches}>
          {all.map((saved) => (
            <span key={saved.id} data-open={isOpen(saved)}>
              <Link
                className="button quiet small"
                href={isOpen(saved) ? '/dokumente' : pathOf(saved.search)}
                aria-current={isOpen(saved)}
              >
                <Bookmark />
                <span className="one-line">{saved.name}</span>
              </Link>
              {isOpen(saved) && (
                <IconButton small icon={Trash2} label={texts.deleteSearch} onClick={() => remove.mutate(saved)} />
              )}
            </span>
          ))}
          {isNew && (
            <Button small variant="quiet" icon={BookmarkPlus} onClick={() => setSaving(true)}>
              {texts.saveSearch}
            </Button>
          )}
          <RuleFromSearch search={toSearch(query)} />
        </nav>
      )}
      {isSaving && <SaveDialog query={query} onClose={() => setSaving(false)} />}
    </>
  );
}

function SaveDialog({ query, onClose }: { query: SearchState; onClose: () => void }) {
  const texts = useTexts();
  const [name, setName] = useState(
    (query.q || query.tag.join(', ') || query.issuer || query.issuer_contains).slice(0, FILING_LIMITS.nameLength),
  );
  const saving = useMutation({ mutationFn: (replace: boolean) => save({ name, search: toSearch(query), replace }) });
  const replace = hasStatus(saving.error, 409) && (
    <Button variant="quiet danger" onClick={() => saving.mutate(true)}>
      {texts.replaceSearch}
    </Button>
  );
  return (
    <FormDialog
      title={texts.saveSearch}
      lead={texts.saveSearchLead}
      saving={saving}
      aside={replace}
      onSubmit={() => saving.mutate(false)}
      onClose={onClose}
    >
      <TextField
        label={texts.searchName}
        required
        maxLength={FILING_LIMITS.nameLength}
        value={name}
        onChange={({ target }) => {
          setName(target.value);
          saving.reset();
        }}
      />
    </FormDialog>
  );
}
