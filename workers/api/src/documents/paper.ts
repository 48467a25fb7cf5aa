import type { Deadline } from '#schema/deadlines.ts';
import type { Warning } from '#schema/documents.ts';
import type { Candidate, Field, Fields } from '#schema/fields.ts';
import type { Language, Localized } from '#schema/language.ts';
import { FIELD_NAMES, type FieldName } from '#schema/vocabulary.ts';

/** What users entered, by field. Null says that the document has none. */
export type Entered = Partial<Record<FieldName, Field | null>>;

export interface StoredWarning extends Omit<Warning, 'message'> {
  message: Localized;
}

export type StoredDeadline = Record<Language, Deadline>;

/** A reason to ask the user about a field. */
export interface Doubt {
  field: FieldName;
  reason: 'rivals' | 'missing' | 'illegible' | 'day_month_order' | 'weak' | 'model_disagrees' | 'context';
  /** A yes or no will probably settle it. */
  fairlySure: boolean;
  /** Likeliest first. */
  candidates: Candidate[];
}

/** The fields as they stand: what a user entered wins over what was found. */
export function fieldsOf({ found, entered }: { found: Fields; entered: Entered }): Fields {
  const fields: Fields = {};
  for (const name of FIELD_NAMES) {
    const field = name in entered ? entered[name] : found[name];
    if (field) fields[name] = field;
  }
  return fields;
}
