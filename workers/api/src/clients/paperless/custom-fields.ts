// Own fields and their values, as the custom fields of paperless-ngx.
import type { OwnValue, ValueKind } from '#schema/documents/own-values.ts';
import type { TypedOwnValue } from '#schema/library/filing.ts';
import type { OwnField } from '#schema/library/own-kinds.ts';
import { listOwnFields } from '../../library/filing/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { paperlessError } from './errors.ts';
import { idOf } from './ids.ts';
import type { Name } from './names.ts';

type Value = string | number | boolean;
export interface CustomField {
  field: number;
  value?: Value | null;
}

const DATA_TYPES: Record<ValueKind, string> = {
  text: 'string',
  date: 'date',
  money: 'monetary',
  number: 'float',
  choice: 'select',
  yes_no: 'boolean',
};

const optionId = (label: string): string => String(idOf(label));

export const describeField = ({ kind = 'text', choices = [] }: Partial<Name> = {}): object => ({
  data_type: DATA_TYPES[kind],
  extra_data: kind === 'choice' ? { select_options: choices.map((label) => ({ id: optionId(label), label })) } : {},
});

function valueOf({ kind, value }: OwnValue): Value {
  if (kind === 'money') return value.split(' ').reverse().join('');
  if (kind === 'choice') return optionId(value);
  if (kind === 'number') return Number(value);
  return kind === 'yes_no' ? value === 'yes' : value;
}

const fieldOf = ({ name }: OwnValue, fields: OwnField[]): OwnField | undefined =>
  fields.find((field) => field.name.toLowerCase() === name.toLowerCase());

/** An app could not read a value that is not of its field's kind, such as a text from before. It gets an empty one. */
export function presentValue(own: OwnValue, fields: OwnField[]): CustomField {
  const { name, kind = 'text' } = fieldOf(own, fields) ?? own;
  return { field: idOf(name), value: kind === (own.kind ?? 'text') ? valueOf(own) : null };
}

/** The list replaces all own values. What comes back as it was given out stays untouched. */
export async function changedOwnValues(
  scope: Scope,
  present: OwnValue[],
  given: CustomField[],
): Promise<TypedOwnValue[]> {
  const fields = await listOwnFields(scope);
  const shown = present.map((own) => ({ ...presentValue(own, fields), name: own.name }));
  const removed = shown.filter(({ field }) => !given.some((one) => one.field === field));
  const changed = given.flatMap(({ field: id, value = null }): TypedOwnValue[] => {
    if (shown.some((one) => one.field === id && one.value === value)) return [];
    const [field, ...others] = fields.filter(({ name }) => idOf(name) === id);
    if (!field || others.length > 0) throw paperlessError(field ? 'ambiguous_name' : 'unknown_name');
    const typed = field.choices.find((label) => optionId(label) === String(value)) ?? value;
    return [{ name: field.name, value: typeof typed === 'string' ? typed.trim() || null : typed }];
  });
  return [...removed.map(({ name }) => ({ name, value: null })), ...changed];
}
