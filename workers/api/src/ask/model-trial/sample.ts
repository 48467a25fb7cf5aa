// An invented bill with the usual traps: several sums, several days, and an old price beside the new one.
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Localized } from '#schema/language/language.ts';

export const SAMPLE_TITLE = 'Jahresrechnung Wärme';

export const SAMPLE_TEXT = `Nahwärme Birkenau GmbH · Am Kesselhaus 2 · 34117 Kassel

Frau Ida Sommerfeld
Lerchenweg 8
34119 Kassel

Kundennummer\t770412
Rechnungsnummer\tW-26-3308
Datum\t12.03.2026

Jahresrechnung Wärme 01.01.2025 bis 31.12.2025

Nettobetrag\t1.200,00 €
Umsatzsteuer 19 %\t228,00 €
Gesamtbetrag\t1.428,00 €
Ihre Abschläge\t-1.260,00 €
Nachzahlung\t168,00 €

Bitte überweisen Sie die Nachzahlung bis zum 09.04.2026 auf das Konto DE89 3704 0044 0532 0130 00.

Ihr monatlicher Abschlag steigt zum 01.05.2026 von 105,00 € auf 122,00 €.`;

/** With the values as they are stored. */
export const SAMPLE_FIELDS: [FieldName, string][] = [
  ['issuer', 'Nahwärme Birkenau GmbH'],
  ['date', '2026-03-12'],
  ['amount', '1428.00'],
  ['iban', 'DE89370400440532013000'],
  ['reference', 'W-26-3308'],
];

export const SAMPLE_DUE_DAY = '09.04.2026';

/** Without an answer, the bill does not say. */
export const SAMPLE_QUESTIONS: { question: Localized; answer?: string }[] = [
  {
    question: { de: 'Bis wann muss ich nachzahlen?', en: 'By when do I have to pay the balance?' },
    answer: SAMPLE_DUE_DAY,
  },
  {
    question: { de: 'Wie hoch ist der Abschlag ab Mai 2026?', en: 'How much is the monthly instalment from May 2026?' },
    answer: '122,00 €',
  },
  { question: { de: 'Wie lang ist die Kündigungsfrist?', en: 'How long is the notice period?' } },
];

export const SAMPLE_TEXTS = {
  dueDay: { de: 'Zahlungsfrist', en: 'Day to pay by' },
  notInPaper: { de: 'Das steht nicht in der Rechnung.', en: 'The bill does not say.' },
  noSupport: { de: 'Keine Antwort, die die Rechnung belegt.', en: 'No answer that the bill bears out.' },
} satisfies Record<string, Localized>;
