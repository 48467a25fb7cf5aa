import { useId, useState } from 'react';
import { FIELDS } from '#schema/documents/vocabulary.ts';
import type { BulkEdit, BulkRequest } from '#schema/library/bulk-edits.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { useLanguage } from '../../../language/index.ts';
import { FormDialog, Segments, SelectField, TextField } from '../../../platform/ui/index.ts';
import { IssuerCompletion, TypeOptions } from '../../../understanding/fields/index.ts';
import { TagCompletion } from '../tag-completion.tsx';
import { useTexts } from './texts.ts';
import { useBulkEdit } from './use-bulk-edit.ts';

export type BulkSubject = 'tags' | 'type' | 'issuer';

interface Props {
  subject: BulkSubject;
  count: number;
  send: (change: BulkRequest['change']) => Promise<BulkEdit>;
  onClose: () => void;
}

/** Asks for the tag, type or issuer that the selected documents are to have. */
export function ChangeDialog({ subject, count, send, onClose }: Props) {
  const texts = useTexts();
  const language = useLanguage();
  const listId = useId();
  const [value, setValue] = useState('');
  const [direction, setDirection] = useState<'add' | 'remove'>('add');
  const saving = useBulkEdit(send);
  const input = {
    required: true,
    value,
    onChange: (event: { target: { value: string } }) => setValue(event.target.value),
  };
  const submit = () =>
    saving.mutate(
      subject === 'tags' ? { action: 'tag', [direction]: [value] } : { action: 'set', field: subject, value },
    );
  return (
    <FormDialog title={texts[subject]} lead={texts.lead(count)} saving={saving} onSubmit={submit} onClose={onClose}>
      {subject === 'tags' && (
        <>
          <div>
            <Segments label={texts.direction} value={direction} options={texts.directions} onChange={setDirection} />
          </div>
          <TextField label={texts.tag} list={listId} maxLength={FILING_LIMITS.nameLength} {...input} />
          <TagCompletion id={listId} />
        </>
      )}
      {subject === 'type' && (
        <SelectField label={FIELDS.type.label[language]} {...input}>
          <option value="">{texts.choose}</option>
          <TypeOptions />
        </SelectField>
      )}
      {subject === 'issuer' && (
        <>
          <TextField label={FIELDS.issuer.label[language]} list={listId} maxLength={LIMITS.valueLength} {...input} />
          <IssuerCompletion id={listId} typed={value} />
        </>
      )}
    </FormDialog>
  );
}
