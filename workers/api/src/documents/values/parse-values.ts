import type { Language } from '#schema/language.ts';
import { FIELD_NAMES, FIELDS, type FieldName } from '#schema/vocabulary.ts';
import { ApiError } from '../../http/index.ts';
import { parseTypedValue } from '../../language/index.ts';

/** Null says that the document has none. */
export type Values = Partial<Record<FieldName, string | null>>;

/** Turns values as people type them into their stored form, or says what was expected. */
export function parseValues(typed: Values, language: Language): Values {
  const values: Values = {};
  for (const field of FIELD_NAMES) {
    const text = typed[field];
    if (text === undefined) continue;
    const parsed = text === null ? { value: null } : parseTypedValue(field, text, language);
    if ('expected' in parsed) {
      const { label } = FIELDS[field];
      const words = { de: `${label.de}: ${parsed.expected.de}`, en: `${label.en}: ${parsed.expected.en}` };
      throw new ApiError('INVALID_INPUT', words, { reason: 'invalid_value', field });
    }
    values[field] = parsed.value;
  }
  return values;
}
