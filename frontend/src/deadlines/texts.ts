import { defineTexts } from '../preferences/index.ts';

export const useTexts = defineTexts({
  de: {
    deadlines: 'Fristen',
    done: (title: string) => `Erledigt: ${title}`,
    earliest: 'Frühestmögliches Datum',
    calculation: 'So habe ich gerechnet',
    showSentence: 'Im Dokument zeigen',
    noAdvice: 'Das ist keine Rechtsberatung.',
    giroCode: 'GiroCode für die Banking-App',
    scan: 'Scannen Sie den Code mit Ihrer Banking-App und vergleichen Sie die Angaben.',
    unconfirmed: 'Einen GiroCode zeige ich, sobald Empfänger, IBAN und Betrag sicher oder von Ihnen bestätigt sind.',
    reminders: 'Bald fällig',
    dismiss: (title: string) => `Erinnerung ausblenden: ${title}`,
  },
  en: {
    deadlines: 'Deadlines',
    done: (title: string) => `Done: ${title}`,
    earliest: 'Earliest possible date',
    calculation: 'How I worked it out',
    showSentence: 'Show in the document',
    noAdvice: 'This is no legal advice.',
    giroCode: 'GiroCode for your banking app',
    scan: 'Scan the code with your banking app, and compare the details.',
    unconfirmed: 'I show a GiroCode once payee, IBAN and amount are sure, or you have confirmed them.',
    reminders: 'Due soon',
    dismiss: (title: string) => `Dismiss the reminder: ${title}`,
  },
});
