import { useState } from 'react';
import type { BulkEdit, BulkRequest } from '#schema/library/bulk-edits.ts';
import { FormDialog, Segments, SelectField } from '../../../platform/ui/index.ts';
import { OwnValueInput } from '../own/inputs.tsx';
import { useOwnField, useOwnFields } from '../own/queries.ts';
import { useTexts } from './texts.ts';
import { useBulkEdit } from './use-bulk-edit.ts';

interface Props {
  count: number;
  send: (change: BulkRequest['change']) => Promise<BulkEdit>;
  onClose: () => void;
}

/** Asks for the own value that the selected documents are to have, or to lose. */
export function ValueDialog({ count, send, onClose }: Props) {
  const texts = useTexts();
  const fields = useOwnFields().data ?? [];
  const [{ name, value }, setTyped] = useState({ name: '', value: '' });
  const [direction, setDirection] = useState<'add' | 'remove'>('add');
  const field = useOwnField(name);
  const saving = useBulkEdit(send);
  const submit = () => saving.mutate({ action: 'value', name, value: direction === 'add' ? value : null });
  return (
    <FormDialog title={texts.ownValue} lead={texts.lead(count)} saving={saving} onSubmit={submit} onClose={onClose}>
      <div>
        <Segments label={texts.direction} value={direction} options={texts.directions} onChange={setDirection} />
      </div>
      <SelectField
        label={texts.field}
        required
        value={name}
        onChange={({ target }) => setTyped({ name: target.value, value: '' })}
      >
        <option value="">{texts.choose}</option>
        {fields.map((one) => (
          <option key={one.name} value={one.name}>
            {one.name}
          </option>
        ))}
      </SelectField>
      {field && direction === 'add' && (
        <OwnValueInput
          label={texts.value}
          field={field}
          value={value}
          onChange={(next) => setTyped({ name, value: next })}
        />
      )}
    </FormDialog>
  );
}
