import type { Field } from '#schema/documents/fields.ts';
import { FIELDS, type FieldName } from '#schema/documents/vocabulary.ts';
import { valueOf } from '../finding.ts';
import type { FirstPass } from '../first-pass.ts';
import { placesOf } from '../overrides/lessons.ts';
import { findRecipient } from '../parties/find-recipient.ts';
import { issuerKey } from '../parties/name-key.ts';
import type { CorrectionRow } from '../tables.ts';

export type NewCorrection = Omit<CorrectionRow, 'id' | 'documentId' | 'householdId'>;
interface EnteredValue {
  field: FieldName;
  value: string;
  found: Field | undefined;
}

type LessonContent = Pick<NewCorrection, 'kind' | 'recognized' | 'corrected'>;

/** Only users enter them, so there is no reading to correct. */
const NEVER_READ: FieldName[] = ['own_type', 'person', 'received_on', 'running_cost', 'contract_end', 'keep_until'];

/** A field's value by the rules alone, since that is what a lesson is applied to. */
function recognizedAs(field: FieldName, { issuer, type, parties }: FirstPass): string | undefined {
  if (field === 'recipient') return valueOf(findRecipient(parties, issuer));
  if (field === 'issuer') return valueOf(issuer);
  return field === 'type' ? valueOf(type) : undefined;
}

function lessonFrom({ field, value, found }: EnteredValue, firstPass: FirstPass): LessonContent | undefined {
  if (NEVER_READ.includes(field)) return undefined;
  const { kind } = FIELDS[field];
  if (kind !== 'date' && kind !== 'amount') {
    const isOwnReading = FIELDS[field].kind === 'name' && found && found.origin !== 'learned';
    const recognized = isOwnReading ? found.value : recognizedAs(field, firstPass);
    return recognized && recognized !== value ? { kind: 'value', recognized, corrected: value } : undefined;
  }
  const places = placesOf(field, firstPass.input);
  const holdsOnlyIt = (label: string): boolean => places.every((one) => one.place !== label || one.value === value);
  const holding = places.findLast((one) => one.value === value && holdsOnlyIt(one.place));
  return holding && { kind: 'place', recognized: null, corrected: holding.place };
}

/** What a value that a user entered teaches about the issuer's next papers, if anything. */
export function correctionOf(
  entered: EnteredValue,
  firstPass: FirstPass,
  issuer: string | undefined,
): NewCorrection | undefined {
  const { field } = entered;
  const taught = lessonFrom(entered, firstPass);
  const whose = field === 'issuer' ? taught?.recognized : issuer;
  if (!taught || !whose) return undefined;
  const recognizedKey = taught.recognized ? issuerKey(taught.recognized) : '';
  return { ...taught, field, issuerKey: issuerKey(whose), issuer: field === 'issuer' ? null : whose, recognizedKey };
}
