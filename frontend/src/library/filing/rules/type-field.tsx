import { DOCUMENT_TYPES } from '#schema/documents/vocabulary.ts';
import { useLanguage } from '../../../language/index.ts';
import { SelectField } from '../../../platform/ui/index.ts';
import { useOwnTypes } from '../../../understanding/fields/index.ts';

interface Props {
  label: string;
  /** What choosing none means. */
  none: string;
  value: string | undefined;
  onChange: (type: string) => void;
}

export function TypeField({ label, none, value = '', onChange }: Props) {
  const language = useLanguage();
  const ownTypes = useOwnTypes().data ?? [];
  return (
    <SelectField label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      <option value="">{none}</option>
      {Object.entries(DOCUMENT_TYPES).map(([type, name]) => (
        <option key={type} value={type}>
          {name[language]}
        </option>
      ))}
      {ownTypes.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </SelectField>
  );
}
