import { CalendarDays } from 'lucide-react';
import { type ReactNode, type Ref, useId, useRef } from 'react';
import { showDate, showValue } from '#schema/documents/show-value.ts';
import { type FieldKind, type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import type { Language } from '#schema/language/language.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { useLanguage } from '../../language/index.ts';
import { IconButton } from '../../platform/ui/index.ts';
import { IssuerCompletion } from './issuer-completion.tsx';
import { useTexts } from './texts.ts';

interface Props {
  field: FieldName;
  /** As typed: the server reads any ordinary spelling. For a choice, its key. */
  value: string;
  onChange: (value: string) => void;
  currency: string | undefined;
  isInvalid?: boolean;
  /** In place of the field's choices. */
  options?: ReactNode;
  onFocus?: () => void;
  ref?: Ref<HTMLInputElement & HTMLSelectElement>;
}

/** A stored value as it stands in its input. */
export function asTyped(field: FieldName, value: string | null | undefined, language: Language): string {
  if (value == null) return '';
  return FIELDS[field].kind === 'choice' ? value : showValue(field, value, language);
}

/** Whether its value can stand on the page in the very words that one would type. */
export const canBePicked = (field: FieldName): boolean => FIELDS[field].kind !== 'choice';

/** The input that fits a field. */
export function ValueInput({ field, value, onChange, currency, isInvalid, options, ...rest }: Props) {
  const texts = useTexts();
  const language = useLanguage();
  const listId = useId();
  const { kind, label, choices } = FIELDS[field];
  const examples: Partial<Record<FieldKind, string>> = texts.examples;
  const control = { ...rest, value, 'aria-label': label[language], 'aria-invalid': isInvalid };

  if (choices) {
    return (
      <select className="input" {...control} onChange={(event) => onChange(event.target.value)}>
        <option value="">{texts.choose}</option>
        {options ??
          Object.entries(choices).map(([key, name]) => (
            <option key={key} value={key}>
              {name[language]}
            </option>
          ))}
      </select>
    );
  }
  return (
    <div className="value-input input input-frame">
      <input
        {...control}
        placeholder={examples[kind]}
        inputMode={kind === 'amount' ? 'decimal' : undefined}
        list={field === 'issuer' ? listId : undefined}
        maxLength={LIMITS.valueLength}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
      />
      {kind === 'amount' && <span className="soft">{currency}</span>}
      {kind === 'date' && <DatePicker onPick={(date) => onChange(showDate(date, language))} />}
      {field === 'issuer' && <IssuerCompletion id={listId} typed={value} />}
    </div>
  );
}

/** The browser's calendar beside a text input, which unlike a date input also takes "3. März 26". */
function DatePicker({ onPick }: { onPick: (date: string) => void }) {
  const texts = useTexts();
  const calendar = useRef<HTMLInputElement>(null);
  return (
    <span className="date-picker">
      <input
        ref={calendar}
        type="date"
        tabIndex={-1}
        aria-hidden
        onChange={({ target }) => target.value && onPick(target.value)}
      />
      <IconButton icon={CalendarDays} label={texts.calendar} onClick={() => calendar.current?.showPicker()} />
    </span>
  );
}

export function PickHint() {
  return <p className="small soft">{useTexts().pickHint}</p>;
}
