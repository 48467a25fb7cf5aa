import { useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { showAmount } from '#schema/documents/show-value.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { readTypedAmount, useLanguage } from '../../language/index.ts';
import { api } from '../../platform/http/index.ts';
import { Button, SelectField, TextField } from '../../platform/ui/index.ts';
import { IssuerCompletion, TypeOptions } from '../../understanding/fields/index.ts';
import { useTags } from '../filing/index.ts';
import { OwnFieldFilter } from './own-field-filter.tsx';
import { useTexts } from './texts.ts';
import { type ChangeQuery, NO_QUERY, type SearchState } from './use-archive-query.ts';
import { useDebouncedInput } from './use-debounced-input.ts';

const REVIEW_STATES = new Set(['NEEDS_REVIEW', 'REVIEWED', 'OK']);

interface Props {
  query: SearchState;
  onChange: ChangeQuery;
}

export function Filters({ query, onChange }: Props) {
  const texts = useTexts();
  const chooseState = (state: string) =>
    onChange(REVIEW_STATES.has(state) ? { status: '', review_status: state } : { status: state, review_status: '' });
  return (
    <fieldset className="filters card" aria-label={texts.filters}>
      <SelectField label={texts.type} value={query.type} onChange={({ target }) => onChange({ type: target.value })}>
        <option value="">{texts.any}</option>
        <TypeOptions />
      </SelectField>
      <IssuerFilter query={query} onChange={onChange} />
      <TagFilter query={query} onChange={onChange} />
      <SelectField label={texts.lacks} value={query.lacks} onChange={({ target }) => onChange({ lacks: target.value })}>
        <option value="">{texts.noMatter}</option>
        {Object.entries(texts.lacking).map(([what, name]) => (
          <option key={what} value={what}>
            {name}
          </option>
        ))}
      </SelectField>
      <DateFilter name="date_from" query={query} onChange={onChange} />
      <DateFilter name="date_to" query={query} onChange={onChange} />
      <AmountFilter name="amount_min" query={query} onChange={onChange} />
      <AmountFilter name="amount_max" query={query} onChange={onChange} />
      <SelectField
        label={texts.state}
        value={query.status || query.review_status}
        onChange={({ target }) => chooseState(target.value)}
      >
        <option value="">{texts.any}</option>
        {Object.entries(texts.states).map(([state, name]) => (
          <option key={state} value={state}>
            {name}
          </option>
        ))}
      </SelectField>
      <PersonFilter query={query} onChange={onChange} />
      <OwnFieldFilter query={query} onChange={onChange} />
      <Button
        variant="quiet"
        onClick={() => onChange({ ...NO_QUERY, q: query.q, sort: query.sort.startsWith('field_') ? '' : query.sort })}
      >
        {texts.reset}
      </Button>
    </fieldset>
  );
}

function IssuerFilter({ query, onChange }: Props) {
  const texts = useTexts();
  const listId = useId();
  const [text, type] = useDebouncedInput(query.issuer || query.issuer_contains, (part) =>
    onChange({ issuer: '', issuer_contains: part }),
  );
  return (
    <div>
      <TextField
        label={texts.issuer}
        list={listId}
        maxLength={LIMITS.valueLength}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      <IssuerCompletion id={listId} typed={text} />
    </div>
  );
}

function PersonFilter({ query, onChange }: Props) {
  const texts = useTexts();
  const listId = useId();
  const [text, type] = useDebouncedInput(query.person, (person) => onChange({ person }));
  const people = useQuery({
    queryKey: ['documents', 'people'],
    queryFn: ({ signal }) => api.get('/api/people', { signal }),
  });
  return (
    <div>
      <TextField
        label={texts.person}
        list={listId}
        maxLength={LIMITS.valueLength}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
      <datalist id={listId}>
        {people.data?.items.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </div>
  );
}

/** Filters by tags. Each choice adds one; those that are chosen stand above the hits. */
function TagFilter({ query, onChange }: Props) {
  const texts = useTexts();
  const others = useTags().data?.filter(({ name }) => !query.tag.includes(name)) ?? [];
  return (
    <SelectField
      label={texts.tag}
      value=""
      disabled={query.tag.length >= FILING_LIMITS.tagsInFilter}
      onChange={({ target }) => onChange({ tag: [...query.tag, target.value] })}
    >
      <option value="">{query.tag.join(', ') || texts.any}</option>
      {others.map(({ name, documents }) => (
        <option key={name} value={name}>
          {name} ({documents})
        </option>
      ))}
    </SelectField>
  );
}

function DateFilter({ name, query, onChange }: Props & { name: 'date_from' | 'date_to' }) {
  const texts = useTexts();
  const [text, type] = useDebouncedInput(query[name], (date) => onChange({ [name]: date }));
  return (
    <TextField
      label={texts[name]}
      type="date"
      max="9999-12-31"
      value={text}
      onChange={({ target }) => type(target.value)}
    />
  );
}

function AmountFilter({ name, query, onChange }: Props & { name: 'amount_min' | 'amount_max' }) {
  const texts = useTexts();
  const language = useLanguage();
  const [text, type] = useDebouncedInput(query[name], (amount) => onChange({ [name]: amount }), {
    parse: readTypedAmount,
    show: (amount) => amount && showAmount(amount, language),
  });
  const isInvalid = readTypedAmount(text) === undefined;
  return (
    <TextField
      label={texts[name]}
      hint={isInvalid ? texts.amountHint : undefined}
      aria-invalid={isInvalid}
      inputMode="decimal"
      value={text}
      onChange={({ target }) => type(target.value)}
    />
  );
}
