import type { Field, Fields } from '#schema/documents/fields.ts';
import { FIELD_NAMES, type FieldName } from '#schema/documents/vocabulary.ts';
import type { DecisionColumns } from '../demands/decisions.ts';
import type { FieldEdit } from '../steps.ts';
import type { Entered } from '../stored-values.ts';
import type { EnteredValues } from './parse-values.ts';

export interface DocumentEdit {
  title?: string;
  /** In their stored form. */
  values?: EnteredValues;
  /** Fields whose entry is taken back, so that what was found stands again. */
  undo?: FieldName[];
  /** Replaces what people have decided about the demands. */
  decided?: DecisionColumns;
}

function enteredField(value: string | null, found: Field | undefined): Field | null {
  if (value === null) return null;
  return { value, confidence: 1, origin: 'user', evidence: found?.value === value ? found.evidence : [] };
}

/** What users have entered after the edit, and what of it is news. Entering the same value again is none. */
export function applyEdit(
  found: Fields,
  before: Entered,
  { values = {}, undo = [] }: DocumentEdit,
): { entered: Entered; entries: FieldEdit[] } {
  const entered = { ...before };
  const entries: FieldEdit[] = [];
  for (const field of FIELD_NAMES) {
    const wasEntered = field in before;
    const from = (wasEntered ? before : found)[field]?.value ?? null;
    const to = values[field];
    // An own type is never found, so there is nothing that an entry of "none" would have to hide.
    const isDropped = field === 'own_type' && to === null;
    if (wasEntered && (isDropped || undo.includes(field))) {
      delete entered[field];
      entries.push({ field, from, to: found[field]?.value ?? null, isUndo: true });
    } else if (to !== undefined && !isDropped && !(wasEntered && from === to)) {
      entered[field] = enteredField(to, found[field]);
      entries.push({ field, from, to, isUndo: false });
    }
  }
  return { entered, entries };
}
