// The kinds of own values. Free of zod, so that pages can load it cheaply.
import type { Language, Localized } from '../language/language.ts';
import { showAmount, showDate } from './show-value.ts';

export const VALUE_KINDS = {
  text: { de: 'Text', en: 'Text' },
  date: { de: 'Datum', en: 'Date' },
  money: { de: 'Geldbetrag', en: 'Money' },
  number: { de: 'Zahl', en: 'Number' },
  choice: { de: 'Auswahl', en: 'Choice' },
  yes_no: { de: 'Ja oder nein', en: 'Yes or no' },
} as const satisfies Record<string, Localized>;
export type ValueKind = keyof typeof VALUE_KINDS;
export const VALUE_KIND_NAMES = Object.keys(VALUE_KINDS) as ValueKind[];

export interface OwnValue {
  name: string;
  value: string;
  kind?: ValueKind;
}

export const YES_NO: Record<string, Localized> = { yes: { de: 'Ja', en: 'Yes' }, no: { de: 'Nein', en: 'No' } };

const STORED_FORMS: Partial<Record<ValueKind, RegExp>> = {
  date: /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/,
  money: /^-?\d{1,13}\.\d\d(?: [A-Z]{3})?$/,
  number: /^-?\d{1,15}(?:\.\d{1,20})?$/,
  yes_no: /^(?:yes|no)$/,
};

export const isStoredForm = (kind: ValueKind, value: string): boolean => STORED_FORMS[kind]?.test(value) ?? true;

/** A text is stored without a kind, and so is a value from elsewhere that does not have its kind's form. */
export const ownValueOf = ({ name, value, kind = 'text' }: OwnValue): OwnValue =>
  kind !== 'text' && isStoredForm(kind, value) ? { name, value, kind } : { name, value };

/** As people write it. Numbers are not grouped, since they may be years. */
export function showOwnValue({ value, kind }: Omit<OwnValue, 'name'>, language: Language): string {
  switch (kind) {
    case 'date':
      return showDate(value, language);
    case 'money': {
      const [amount = '', currency] = value.split(' ');
      return showAmount(amount, language, currency);
    }
    case 'number':
      return language === 'de' ? value.replace('.', ',') : value;
    case 'yes_no':
      return YES_NO[value]?.[language] ?? value;
    default:
      return value;
  }
}
