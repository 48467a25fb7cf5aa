import { type ChangeEvent, useState } from 'react';
import { type Importance, type NewItem, TASK_LIMITS } from '#schema/tasks.ts';
import { Button, Form, FormError, Segments, SelectField, takeFocus, TextField, useEscape, useUiTexts } from '../ui/index.ts';
import { useTexts } from './texts.ts';

interface Props {
  values: NewItem;
  isBusy: boolean;
  error: Error | null;
  onSave: (values: NewItem) => void;
  onCancel: () => void;
}

export function SuggestionForm({ values: given, isBusy, error, onSave, onCancel }: Props) {
  const [texts, { save, cancel }] = [useTexts(), useUiTexts()];
  const [values, setValues] = useState(given);
  const { type = 'task' } = values;
  const set = (change: Partial<NewItem>) => setValues({ ...values, ...change });
  useEscape(onCancel);

  const moment = (key: 'date' | 'time' | 'end_date' | 'end_time') => ({
    type: key.endsWith('date') ? 'date' : 'time',
    value: values[key] ?? '',
    onChange: (event: ChangeEvent<HTMLInputElement>) => set({ [key]: event.target.value || null }),
  });
  const minutes = (key: 'duration_min_minutes' | 'duration_max_minutes') => ({
    type: 'number',
    min: 1,
    max: TASK_LIMITS.minutes,
    value: values[key] ?? '',
    onChange: (event: ChangeEvent<HTMLInputElement>) => set({ [key]: event.target.value ? event.target.valueAsNumber : null }),
  });

  return (
    <Form className="stack" onSubmit={() => onSave(values)}>
      <div>
        <Segments label={texts.form.type} value={type} options={texts.types} onChange={(chosen) => set({ type: chosen })} />
      </div>
      <TextField ref={takeFocus} label={texts.form.title} required maxLength={TASK_LIMITS.titleLength} value={values.title} onChange={(event) => set({ title: event.target.value })} />
      {type !== 'idea' && (
        <div className="suggestion-fields">
          <TextField label={type === 'task' ? texts.form.due : texts.form.date} {...moment('date')} />
          <TextField label={texts.form.time} {...moment('time')} />
          {type === 'event' ? (
            <>
              <TextField label={texts.form.endDate} {...moment('end_date')} />
              <TextField label={texts.form.endTime} {...moment('end_time')} />
            </>
          ) : (
            <>
              <TextField label={texts.form.shortest} {...minutes('duration_min_minutes')} />
              <TextField label={texts.form.longest} {...minutes('duration_max_minutes')} />
              <SelectField label={texts.form.importance} value={values.importance ?? ''} onChange={(event) => set({ importance: (event.target.value || null) as Importance | null })}>
                {Object.entries(texts.importances).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </SelectField>
            </>
          )}
        </div>
      )}
      <FormError error={error} />
      <div className="row end">
        <Button variant="quiet" onClick={onCancel}>
          {cancel}
        </Button>
        <Button variant="primary" type="submit" busy={isBusy}>
          {save}
        </Button>
      </div>
    </Form>
  );
}
