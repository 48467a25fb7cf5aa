import type { Field } from '#schema/documents/fields.ts';
import { type OwnValue, ownValueOf } from '#schema/documents/own-values.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Language, Localized } from '#schema/language/language.ts';
import { dayAfter, wallClock } from '#schema/language/wall-clock.ts';
import { nameSchema } from '#schema/library/filing.ts';
import type { TypeDefinition } from '#schema/library/own-kinds.ts';
import type { PaperlessDocument } from '#schema/takeout/takeout.ts';
import { parseTypedValue } from '../../language/index.ts';
import { newId } from '../../platform/storage/index.ts';
import { type DocumentRecord, UNREAD_RECORD } from './document.ts';
import { day } from './values.ts';

/** A paper from this many days before the import is still post, and is treated like an upload. */
const RECENT_DAYS = 14;

const TEXTS = {
  type: { de: 'Dokumenttyp', en: 'Document type' },
  issuer: { de: 'Korrespondent', en: 'Correspondent' },
} satisfies Record<string, Localized>;

interface ImportSetting {
  now: number;
  timeZone: string;
  language: Language;
  /** The own type of the paper's name, if there is one here. */
  knownType?: TypeDefinition;
}

function timeOf(text: string | null): number | undefined {
  const time = /^\d{4}-\d\d-\d\d/.test(text ?? '') ? Date.parse(text ?? '') : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** The day of a date or instant. Older paperless-ngx gives local midnight, which is the day before in UTC. */
function dayOf(text: string | null, timeZone: string): string | undefined {
  const time = timeOf(text);
  if (time === undefined) return undefined;
  return day.safeParse(
    text?.includes('Z') || /[+-]\d\d:\d\d$/.test(text ?? '') ? wallClock(time, timeZone).date : text?.slice(0, 10),
  ).data;
}

function parsedValue(field: FieldName, typed: string | null): string | undefined {
  const parsed = typed ? parseTypedValue(field, typed, 'de') : undefined;
  return parsed && 'value' in parsed ? parsed.value : undefined;
}

const byUser = (value: string): Field => ({ value, confidence: 1, origin: 'user', evidence: [] });

function fromCustomField({ name, value, kind }: PaperlessDocument['custom_fields'][number]): OwnValue {
  if (typeof value === 'boolean') return { name, value: value ? 'yes' : 'no', kind: 'yes_no' };
  const [, whole, cents = '', currency = ''] = /^(-?\d+)(?:\.(\d\d?))?( [A-Z]{3})?$/.exec(value) ?? [];
  const stored = kind === 'money' && whole ? `${whole}.${cents.padEnd(2, '0')}${currency}` : value.trim();
  return ownValueOf({ name, value: stored, kind });
}

/** Makes a record of a paperless-ngx document. All its values count as entered, so reading the file overwrites none. */
export function fromPaperless(
  given: PaperlessDocument,
  { now, timeZone, language, knownType }: ImportSetting,
): Omit<DocumentRecord, 'id' | 'sha256'> {
  const instant = (text: string | null): string => new Date(Math.min(timeOf(text) ?? now, now)).toISOString();
  const today = wallClock(now, timeZone).date;
  const date = dayOf(given.created, timeZone);
  const builtIn = parsedValue('type', given.type);
  const values = {
    issuer: parsedValue('issuer', given.correspondent),
    // A name does not say how a type behaves, so unless the household has said it, that is read from the paper.
    type: builtIn ?? knownType?.behaves_like,
    own_type: builtIn ? undefined : (knownType?.name ?? nameSchema.safeParse(given.type).data),
    date,
  };
  const earliest = [date, dayOf(given.added, timeZone)].sort()[0] ?? '';

  const unfitting = (field: 'type' | 'issuer', value: string | null) =>
    value && !values[field] && !(field === 'type' && values.own_type) ? [{ name: TEXTS[field][language], value }] : [];
  const custom = given.custom_fields.map(fromCustomField);
  return {
    ...UNREAD_RECORD,
    title: given.title.trim() || 'Dokument',
    filename: given.filename,
    visibility: given.is_private ? 'private' : 'household',
    created_at: instant(given.added),
    settled_on: earliest < dayAfter(today, -RECENT_DAYS) ? today : null,
    entered: Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) => (value ? [[name, byUser(value)]] : [])),
    ),
    tags: given.tags,
    filing_number: given.serial_number,
    own_values: [...unfitting('type', given.type), ...unfitting('issuer', given.correspondent), ...custom],
    notes: given.notes
      .filter(({ text }) => text.trim())
      .map(({ text, created }) => ({ id: newId(), text: text.trim(), author: null, created_at: instant(created) })),
  };
}
