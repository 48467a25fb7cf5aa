import type { ValueKind } from '#schema/documents/own-values.ts';
import type { Catalogue } from './catalogue.ts';
import type { CustomField, FieldValue } from './models.ts';

function labelOf({ extra_data: extra }: CustomField, chosen: string | number): string {
  const options = extra?.select_options ?? [];
  const option = options.find((one) => typeof one === 'object' && one?.id === chosen) ?? options[Number(chosen)];
  return typeof option === 'string' ? option : (option?.label ?? String(chosen));
}

/** The value as a person reads it; null for a field that was added to a document but left empty. */
export function customValue(value: FieldValue, field: CustomField, { documents }: Catalogue): string | boolean | null {
  const { value_select: chosen, value_monetary: money, value_document_ids: linked } = value;
  const written = [
    value.value_text,
    value.value_long_text,
    value.value_url,
    value.value_date,
    String(value.value_int ?? value.value_float ?? ''),
    String(money ?? '').replace(/^([A-Z]{3})(.+)/, '$2 $1'),
    chosen === null ? '' : labelOf(field, chosen),
    linked?.map((pk) => documents.get(pk)?.fields.title ?? `#${pk}`).join('; '),
  ];
  return written.find((text) => text?.trim()) ?? value.value_bool;
}

const KINDS = new Map<string | null, ValueKind>([
  ['date', 'date'],
  ['monetary', 'money'],
  ['integer', 'number'],
  ['float', 'number'],
  ['boolean', 'yes_no'],
]);

/** Any other field becomes a text. */
export function kindOf({ data_type: type, extra_data: extra }: CustomField): { kind?: ValueKind; choices?: string[] } {
  if (type !== 'select') return { kind: KINDS.get(type) };
  const labels = extra?.select_options.flatMap((option) =>
    typeof option === 'string' ? option : (option?.label ?? []),
  );
  return { kind: 'choice', choices: labels };
}
