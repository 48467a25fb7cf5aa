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
    copyIban: 'IBAN kopieren',
    copyPurpose: 'Verwendungszweck kopieren',
    scan: 'Scannen Sie den Code mit Ihrer Banking-App und vergleichen Sie die Angaben.',
    unconfirmed: 'Einen GiroCode zeige ich, sobald Empfänger, IBAN und Betrag sicher oder von Ihnen bestätigt sind.',
    payingTwice: {
      paid: 'Diese Rechnung ist schon als bezahlt vermerkt. Bitte zahlen Sie nicht doppelt.',
      reminded:
        'Die Rechnung zu dieser Mahnung ist schon als bezahlt vermerkt. Bitte prüfen Sie erst Ihren Kontoauszug.',
      credited: 'Eine Gutschrift hebt diese Rechnung auf. Es ist nichts mehr zu zahlen.',
      partly_credited: 'Zu dieser Rechnung gibt es eine Gutschrift. Der Betrag im Code berücksichtigt sie nicht.',
      debit: 'Laut einem anderen Dokument wird dieser Betrag abgebucht. Bitte zahlen Sie nicht doppelt.',
    },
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
    copyIban: 'Copy IBAN',
    copyPurpose: 'Copy reference',
    scan: 'Scan the code with your banking app, and compare the details.',
    unconfirmed: 'I show a GiroCode once payee, IBAN and amount are sure, or you have confirmed them.',
    payingTwice: {
      paid: 'This bill is already marked as paid. Take care not to pay twice.',
      reminded: 'The bill behind this reminder is already marked as paid. Please check your bank statement first.',
      credited: 'A credit note cancels this bill. There is nothing left to pay.',
      partly_credited: 'There is a credit note for this bill. The amount in the code does not allow for it.',
      debit: 'Another document says that this amount will be debited. Take care not to pay twice.',
    },
    reminders: 'Due soon',
    dismiss: (title: string) => `Dismiss the reminder: ${title}`,
  },
});
