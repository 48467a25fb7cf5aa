import { VALUE_KINDS, type ValueKind } from '#schema/documents/own-values.ts';
import type { Localized } from '#schema/language/language.ts';
import type { OwnField } from '#schema/library/own-kinds.ts';
import { ApiError } from '../../../platform/http/index.ts';

const EXPECTED: Record<ValueKind, Localized> = {
  text: { de: 'einen Text', en: 'a text' },
  date: { de: 'ein Datum wie 31.03.2027', en: 'a date like 31 Mar 2027' },
  money: { de: 'einen Betrag wie 49,90 € oder 49,90 USD', en: 'an amount like €49.90 or 49.90 USD' },
  number: { de: 'eine Zahl wie 12500 oder 12,5', en: 'a number like 12500 or 12.5' },
  choice: { de: 'einen der Werte', en: 'one of the values' },
  yes_no: { de: '„ja“ oder „nein“', en: '"yes" or "no"' },
};

export function notOfKind({ name, kind, choices }: Pick<OwnField, 'name' | 'kind' | 'choices'>): ApiError {
  const list = choices.length > 0 ? ` ${choices.join(', ')}` : '';
  const words = {
    de: `${name}: Bitte geben Sie ${EXPECTED[kind].de}${list} ein.`,
    en: `${name}: Please enter ${EXPECTED[kind].en}${list}.`,
  };
  return new ApiError('INVALID_INPUT', words, { reason: 'invalid_value' });
}

export function otherKind({ name, kind }: OwnField): ApiError {
  const words = {
    de: `„${name}“ ist schon ein Feld für „${VALUE_KINDS[kind].de}“. Bitte wählen Sie einen anderen Namen.`,
    en: `"${name}" is a field for "${VALUE_KINDS[kind].en}" already. Please choose another name.`,
  };
  return new ApiError('CONFLICT', words, { reason: 'other_kind' });
}

export const noChoices = (): ApiError =>
  new ApiError('INVALID_INPUT', {
    de: 'Bitte nennen Sie mindestens einen Wert zur Auswahl.',
    en: 'Please name at least one value to choose from.',
  });

export function typeNameTaken(name: string): ApiError {
  const words = {
    de: `Die Art „${name}“ gibt es schon. Bitte wählen Sie einen anderen Namen.`,
    en: `There is a type "${name}" already. Please choose another name.`,
  };
  return new ApiError('CONFLICT', words, { reason: 'name_taken' });
}

export const tooMany = (most: number, what: Localized): ApiError =>
  new ApiError('TOO_LARGE', {
    de: `Ein Haushalt kann höchstens ${most} ${what.de} anlegen. Bitte löschen Sie zuerst etwas.`,
    en: `A household can set up at most ${most} ${what.en}. Please delete some first.`,
  });
