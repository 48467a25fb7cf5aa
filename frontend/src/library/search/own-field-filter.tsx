import { showAmount } from '#schema/documents/show-value.ts';
import type { OwnField } from '#schema/library/own-kinds.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { readTypedAmount, useLanguage } from '../../language/index.ts';
import { SelectField, TextField } from '../../platform/ui/index.ts';
import { isChosen, useOwnField, useOwnFields, ValueOptions } from '../filing/index.ts';
import { useTexts } from './texts.ts';
import type { ChangeQuery, SearchState } from './use-archive-query.ts';
import { useDebouncedInput } from './use-debounced-input.ts';

interface Props {
  query: SearchState;
  onChange: ChangeQuery;
}

/** Chooses an own field, and then narrows it in the way that fits its kind. A household without any sees nothing. */
export function OwnFieldFilter({ query, onChange }: Props) {
  const texts = useTexts();
  const fields = useOwnFields().data ?? [];
  const field = useOwnField(query.field);
  if (fields.length === 0) return null;
  const sort = query.sort.startsWith('field_') ? '' : query.sort;
  return (
    <>
      <SelectField
        label={texts.field}
        value={field?.name ?? ''}
        onChange={({ target }) =>
          onChange({ field: target.value, field_value: '', field_min: '', field_max: '', sort })
        }
      >
        <option value="">{texts.noMatter}</option>
        {fields.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </SelectField>
      {field && <Narrowing key={field.name} field={field} query={query} onChange={onChange} />}
    </>
  );
}

function Narrowing(props: Props & { field: OwnField }) {
  const { field, query, onChange } = props;
  const texts = useTexts();
  const [text, type] = useDebouncedInput(query.field_value, (part) => onChange({ field_value: part }));
  if (field.kind === 'text')
    return (
      <TextField
        label={texts.contains}
        maxLength={LIMITS.valueLength}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    );
  if (isChosen(field.kind)) {
    return (
      <SelectField
        label={texts.value}
        value={query.field_value}
        onChange={({ target }) => onChange({ field_value: target.value })}
      >
        <option value="">{texts.any}</option>
        <ValueOptions field={field} />
      </SelectField>
    );
  }
  return (
    <>
      <Bound name="field_min" {...props} />
      <Bound name="field_max" {...props} />
    </>
  );
}

const readNumber = (typed: string): string | undefined =>
  /^(?:-?\d{1,15}(?:\.\d{1,20})?)?$/.test(typed) ? typed : undefined;

function Bound({
  name,
  field: { kind },
  query,
  onChange,
}: Props & { field: OwnField; name: 'field_min' | 'field_max' }) {
  const texts = useTexts();
  const language = useLanguage();
  const parse = kind === 'money' ? readTypedAmount : kind === 'number' ? readNumber : String;
  const [text, type] = useDebouncedInput(query[name], (bound) => onChange({ [name]: bound }), {
    parse,
    show: (bound) => (bound && kind === 'money' ? showAmount(bound, language) : bound),
  });
  const isInvalid = parse(text) === undefined;
  return (
    <TextField
      label={texts[name]}
      hint={isInvalid && kind === 'money' ? texts.amountHint : undefined}
      aria-invalid={isInvalid}
      {...(kind === 'date'
        ? { type: 'date', max: '9999-12-31' }
        : kind === 'number'
          ? { type: 'number', step: 'any' }
          : { inputMode: 'decimal' })}
      value={text}
      onChange={({ target }) => type(target.value)}
    />
  );
}
