import { useId, useState } from 'react';
import type { Document } from '#schema/documents/documents.ts';
import { type OwnValue, showOwnValue, type ValueKind } from '#schema/documents/own-values.ts';
import type { Refiling } from '#schema/library/filing.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { useLanguage } from '../../../language/index.ts';
import { useChanges } from '../../../platform/state/index.ts';
import { takeFocus, TextField } from '../../../platform/ui/index.ts';
import { isChosen, KindSelect, OwnValueInput } from '../own/inputs.tsx';
import { keyOfName, useOwnField, useOwnFields } from '../own/queries.ts';
import { useRefiling, useSuggestions } from '../queries.ts';
import { useTexts } from '../texts.ts';
import { InlineForm } from './inline-form.tsx';

interface Props {
  document: Document;
  onClose: () => void;
}

export function NumberForm({ document, onClose }: Props) {
  const texts = useTexts();
  const refiling = useRefiling(document.id);
  const free = useSuggestions(document).data?.filing_number;
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? String(document.filing_number ?? free ?? '');
  const store = (number: number | null) => refiling.mutate({ filing_number: number }, { onSuccess: onClose });
  return (
    <InlineForm
      saving={refiling}
      onSubmit={() => store(Number(shown))}
      onRemove={document.filing_number === null ? undefined : () => store(null)}
      onClose={onClose}
    >
      <TextField
        ref={takeFocus}
        label={texts.number}
        hint={free === undefined ? undefined : texts.numberHint(free)}
        type="number"
        required
        min={0}
        max={FILING_LIMITS.highestNumber}
        value={shown}
        onChange={({ target }) => setTyped(target.value)}
      />
    </InlineForm>
  );
}

export function OwnValueForm({ document, own, onClose }: Props & { own?: OwnValue }) {
  const texts = useTexts();
  const listId = useId();
  const refiling = useRefiling(document.id);
  const language = useLanguage();
  const names = useOwnFields().data?.map((field) => field.name) ?? [];
  const { values: typed, change } = useChanges(
    own
      ? { name: own.name, value: isChosen(own.kind ?? 'text') ? own.value : showOwnValue(own, language) }
      : { name: '', value: '' },
  );
  const { name, value } = typed;
  const [kind, setKind] = useState<ValueKind>(own?.kind === 'choice' ? 'text' : (own?.kind ?? 'text'));
  const known = useOwnField(name);
  const fixed = known && (known.is_set_up || known.kind !== 'text') ? known : undefined;
  const field = fixed ?? { kind, choices: [] };
  const isTaken = document.own_values.some(
    (other) => other.name !== own?.name && keyOfName(other.name) === keyOfName(name),
  );
  const store = (values: Refiling['own_values']) => refiling.mutate({ own_values: values }, { onSuccess: onClose });
  const removal = own ? [{ name: own.name, value: null }] : [];
  return (
    <InlineForm
      saving={refiling}
      onSubmit={() => isTaken || store([...(own?.name === name ? [] : removal), { name, value, kind: field.kind }])}
      onRemove={own && (() => store(removal))}
      onClose={onClose}
    >
      <TextField
        ref={own ? undefined : takeFocus}
        label={texts.valueName}
        placeholder={texts.valueNameExample}
        hint={isTaken && !refiling.isPending && !refiling.isSuccess ? texts.nameTaken : undefined}
        list={listId}
        required
        maxLength={FILING_LIMITS.nameLength}
        value={name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <datalist id={listId}>
        {names.map((known) => (
          <option key={known}>{known}</option>
        ))}
      </datalist>
      {!fixed && <KindSelect value={field.kind} without="choice" onChange={setKind} />}
      <OwnValueInput
        label={texts.value}
        field={field}
        value={value}
        takesFocus={Boolean(own)}
        onChange={(next) => change({ value: next })}
      />
    </InlineForm>
  );
}
