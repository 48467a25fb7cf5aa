// Questions for one of a document's fields, and the sentences that answer them.
import type { DocumentType, FieldName } from '#schema/documents/vocabulary.ts';
import type { Localized } from '#schema/language/language.ts';
import { textCue } from '../../../language/index.ts';

export interface FieldCue {
  field: FieldName;
  /** Sees the folded question. */
  asked: RegExp;
  /** The words that belong to the asking, and so need not be found. */
  words?: RegExp;
  /** Only in these does the field mean what is asked. */
  types?: readonly DocumentType[];
  says(title: string, value: string): Localized;
}

export const saysTotal: FieldCue['says'] = (title, value) => ({
  de: `Der Gesamtbetrag in ${title} ist ${value}`,
  en: `The total of ${title} is ${value}`,
});

const names =
  (de: string, en: string): FieldCue['says'] =>
  (title, value) => ({ de: `In ${title} steht die ${de} ${value}`, en: `The ${en} in ${title} is ${value}` });

const saysDate: FieldCue['says'] = (title, value) => ({
  de: `${title} trägt das Datum ${value}`,
  en: `${title} is dated ${value}`,
});

export const LEFT_TO_PAY: FieldCue['says'] = (_, value) => ({
  de: `Davon bleiben ${value} zu zahlen`,
  en: `Of that, ${value} is left to pay`,
});

/** The first that fits is taken. */
export const FIELD_CUES: FieldCue[] = [
  {
    field: 'date',
    asked: textCue({
      de: '^von wann (ist|stammt)*, *rechnungsdatum*, *wann ~{150}ausgestellt*',
      en: '*when ~{150}issued*',
    }),
    words: textCue({ de: '*stammt*, *datum*, *ausgestellt*', en: '*issued*' }),
    says: saysDate,
  },
  {
    field: 'date',
    asked: textCue({ de: '*wann ~{150}gekauft*, *kaufdatum*', en: '*when ~{150}(buy|bought|purchase)*' }),
    words: textCue({ de: '*kauf*', en: '*bought*, *buy*, *purchase*' }),
    types: ['invoice', 'receipt'],
    says: saysDate,
  },
  {
    field: 'issuer',
    asked: textCue({ de: '^von wem (ist|stammt)*, *wer ~{150}ausgestellt*', en: '*who (issued|sent)*' }),
    words: textCue({ de: '*stammt*, *ausgestellt*', en: '*issued*, *sent*' }),
    says: (title, value) => ({ de: `${title} stammt von ${value}`, en: `${title} is from ${value}` }),
  },
  {
    field: 'amount',
    asked: textCue({ de: '*(gesamt|rechnungs|end)(betrag|summe)*', en: 'total (of|amount), the total' }),
    words: textCue({ de: '*betrag*, *summe*', en: '*total*, *amount*' }),
    says: saysTotal,
  },
  {
    field: 'iban',
    asked: textCue({ de: 'iban, bankverbindung, kontonummer, welches konto' }),
    words: textCue({ de: 'iban, bankverbindung, konto*, überweis*' }),
    says: names('IBAN', 'IBAN'),
  },
  {
    field: 'payment_reference',
    asked: textCue({ de: 'verwendungszweck', en: 'payment reference' }),
    words: textCue({ de: 'verwendungszweck, überweis*', en: 'payment, reference' }),
    says: (title, value) => ({
      de: `Der Verwendungszweck für ${title} ist ${value}`,
      en: `The payment reference for ${title} is ${value}`,
    }),
  },
  {
    field: 'reference',
    asked: textCue({ de: '*rechnungsn(umme)?r*', en: '*invoice number*' }),
    words: textCue({ de: '*rechnungsn*', en: 'invoice, number' }),
    types: ['invoice', 'utility_bill', 'credit_note', 'receipt', 'reminder'],
    says: names('Rechnungsnummer', 'invoice number'),
  },
  {
    field: 'customer_number',
    asked: textCue({ de: '*kundenn(umme)?r*', en: '*customer number*' }),
    words: textCue({ de: '*kundenn*', en: '*customer*, *number*' }),
    says: names('Kundennummer', 'customer number'),
  },
];
