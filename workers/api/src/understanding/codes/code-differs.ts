import { showValue } from '#schema/documents/show-value.ts';
import { FIELDS, type FieldName } from '#schema/documents/vocabulary.ts';
import type { Language, Localized } from '#schema/language/language.ts';
import type { StoredWarning } from '../../documents/index.ts';

const ADVICE = {
  payment: {
    de: 'Bitte fragen Sie vor dem Überweisen beim Absender nach, unter einer Ihnen bekannten Nummer.',
    en: 'Before you pay, please check with the issuer on a number that you know.',
  },
  till: { de: 'Übernommen wurde der Code der Kasse.', en: "The till's code was used." },
} satisfies Record<string, Localized>;

export function codeDiffers(
  field: FieldName,
  onPaper: string,
  inCode: string,
  kind: keyof typeof ADVICE,
): StoredWarning {
  const { label } = FIELDS[field];
  const show = (value: string, language: Language): string => showValue(field, value, language);
  const message = {
    de: `${label.de}: Im Dokument steht ${show(onPaper, 'de')}, in seinem QR-Code aber ${show(inCode, 'de')}. ${ADVICE[kind].de}`,
    en: `${label.en}: the document says ${show(onPaper, 'en')}, but its QR code says ${show(inCode, 'en')}. ${ADVICE[kind].en}`,
  };
  return { kind: 'code_differs', field, document_id: null, message };
}
