import type { Language } from '#schema/language/language.ts';

const de = {
  languageName: 'German',
  stepsHeading: 'Nächste Schritte',
  unsupported: '(nicht belegt)',
  notFound: 'Dazu habe ich in Ihren Unterlagen nichts gefunden.',
  notFoundInChosen: 'Dazu habe ich in den Dokumenten, um die es gerade geht, nichts gefunden.',
  nothingSupported: 'Was das Sprachmodell schrieb, ließ sich nicht aus Ihren Unterlagen belegen.',
  pay: (title: string, amount: string, date: string) =>
    `Falls noch nicht geschehen: ${amount} für „${title}“ bis zum ${date} überweisen.`,
};

const en: typeof de = {
  languageName: 'English',
  stepsHeading: 'Next steps',
  unsupported: '(unsupported)',
  notFound: 'I found nothing about that in your papers.',
  notFoundInChosen: 'I found nothing about that in the documents at hand.',
  nothingSupported: 'What the language model wrote could not be backed by your papers.',
  pay: (title, amount, date) => `If you have not yet: pay ${amount} for “${title}” by ${date}.`,
};

export const TEXTS: Record<Language, typeof de> = { de, en };
