import { useId, useState } from 'react';
import { showAmount } from '#schema/documents/show-value.ts';
import type { Arrival, RuleConditions } from '#schema/library/rules.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { readTypedAmount, useLanguage } from '../../../language/index.ts';
import { SelectField, TextField } from '../../../platform/ui/index.ts';
import { IssuerCompletion } from '../../../understanding/fields/index.ts';
import { useTexts } from './texts.ts';
import { TypeField } from './type-field.tsx';

interface Props {
  conditions: RuleConditions;
  onChange: (changes: RuleConditions) => void;
}

/** Tags, dates and a person come only from a search, and have a field only then. */
export function ConditionFields({ conditions, onChange }: Props) {
  const texts = useTexts();
  const labels = texts.conditions;
  const listId = useId();
  const [first] = useState(conditions);
  const issuerKey = first.issuer ? 'issuer' : 'issuer_contains';
  const tags = [conditions.tag ?? []].flat();
  const input = (key: 'q' | 'issuer' | 'issuer_contains' | 'person' | 'date_from' | 'date_to') => ({
    label: labels[key],
    value: conditions[key] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [key]: target.value }),
  });
  return (
    <fieldset className="rule-fields">
      <legend>{texts.when}</legend>
      <div>
        <TextField {...input(issuerKey)} list={listId} maxLength={LIMITS.valueLength} />
        <IssuerCompletion id={listId} typed={conditions[issuerKey] ?? ''} />
      </div>
      {first.issuer && first.issuer_contains && <TextField {...input('issuer_contains')} />}
      <TextField {...input('q')} maxLength={LIMITS.searchLength} />
      <TypeField label={labels.type} none={texts.any} value={conditions.type} onChange={(type) => onChange({ type })} />
      <SelectField
        label={labels.arrival}
        value={conditions.arrival ?? ''}
        onChange={({ target }) => onChange({ arrival: (target.value as Arrival) || undefined })}
      >
        <option value="">{texts.any}</option>
        {Object.entries(texts.arrivals).map(([arrival, name]) => (
          <option key={arrival} value={arrival}>
            {name}
          </option>
        ))}
      </SelectField>
      <AmountField name="amount_min" conditions={conditions} onChange={onChange} />
      <AmountField name="amount_max" conditions={conditions} onChange={onChange} />
      {first.person && <TextField {...input('person')} />}
      {first.date_from && <TextField {...input('date_from')} type="date" />}
      {first.date_to && <TextField {...input('date_to')} type="date" />}
      {tags.map((tag, place) => (
        <TextField
          key={place}
          label={labels.tag}
          value={tag}
          onChange={({ target }) => onChange({ tag: tags.with(place, target.value) })}
        />
      ))}
    </fieldset>
  );
}

function AmountField({ name, conditions, onChange }: Props & { name: 'amount_min' | 'amount_max' }) {
  const texts = useTexts();
  const language = useLanguage();
  const amount = conditions[name];
  const [typed, setTyped] = useState(amount ? showAmount(amount, language) : '');
  const isInvalid = readTypedAmount(typed) === undefined;
  return (
    <TextField
      label={texts.conditions[name]}
      hint={isInvalid ? texts.amountHint : undefined}
      aria-invalid={isInvalid}
      inputMode="decimal"
      value={typed}
      onChange={({ target }) => {
        const read = readTypedAmount(target.value);
        target.setCustomValidity(read === undefined ? texts.amountHint : '');
        setTyped(target.value);
        onChange({ [name]: read });
      }}
    />
  );
}
