import type { KeyboardEvent } from 'react';
import { VALUE_KIND_NAMES, VALUE_KINDS, type ValueKind, YES_NO } from '#schema/documents/own-values.ts';
import type { OwnFieldDefinition } from '#schema/library/own-kinds.ts';
import { useLanguage } from '../../../language/index.ts';
import { isSubmitKey, SelectField, takeFocus, TextArea, TextField } from '../../../platform/ui/index.ts';
import { useTexts } from './texts.ts';

type Field = Omit<OwnFieldDefinition, 'name'>;

export const isChosen = (kind: ValueKind): kind is 'choice' | 'yes_no' => kind === 'choice' || kind === 'yes_no';

/** For a `select`: the values of a field that is chosen from. */
export function ValueOptions({ field: { kind, choices } }: { field: Field }) {
  const language = useLanguage();
  return (kind === 'yes_no' ? Object.keys(YES_NO) : choices).map((value) => (
    <option key={value} value={value}>
      {kind === 'yes_no' ? YES_NO[value]?.[language] : value}
    </option>
  ));
}

interface ValueProps {
  label: string;
  field: Field;
  /** As typed: the server reads any ordinary spelling. */
  value: string;
  onChange: (value: string) => void;
  takesFocus?: boolean;
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (!isSubmitKey(event)) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** The input that fits an own field. */
export function OwnValueInput({ field, onChange, takesFocus, ...rest }: ValueProps) {
  const texts = useTexts();
  const { kind } = field;
  const control = {
    ...rest,
    ref: takesFocus ? takeFocus : undefined,
    required: true,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  if (kind === 'text') return <TextArea {...control} className="input growing" rows={1} onKeyDown={submitOnEnter} />;
  if (!isChosen(kind)) return <TextField {...control} placeholder={texts.examples[kind]} autoComplete="off" />;
  return (
    <SelectField {...control}>
      <option value="">{texts.choose}</option>
      <ValueOptions field={field} />
    </SelectField>
  );
}

interface KindProps {
  value: ValueKind;
  onChange: (kind: ValueKind) => void;
  without?: ValueKind;
  isFixed?: boolean;
}

export function KindSelect({ value, onChange, without, isFixed }: KindProps) {
  const texts = useTexts();
  const language = useLanguage();
  return (
    <SelectField
      label={texts.kind}
      hint={isFixed ? texts.kindFixed : undefined}
      disabled={isFixed}
      value={value}
      onChange={({ target }) => onChange(target.value as ValueKind)}
    >
      {VALUE_KIND_NAMES.filter((kind) => kind !== without).map((kind) => (
        <option key={kind} value={kind}>
          {VALUE_KINDS[kind][language]}
        </option>
      ))}
    </SelectField>
  );
}
