import { defineTexts } from '../../language/index.ts';

export const useTexts = defineTexts({
  de: {
    payment: 'Zahlung',
    case: 'Vorgang',
    checkStatement:
      'Die Mahnung kam, nachdem die Rechnung bezahlt war. Prüfen Sie Ihren Kontoauszug, bevor Sie noch einmal zahlen.',
    payOnce: 'Mehrere Dokumente nennen diese Forderung. Zahlen Sie nur einmal.',
    leave: 'Gehört nicht dazu',
    left: 'Sie haben dieses Dokument aus seinem Vorgang genommen.',
    share: 'Vorgang teilen',
    join: 'Einem Vorgang zuordnen',
    joinLead: 'Wählen Sie ein Dokument, zu dem dieses gehört.',
    noMatch: 'Dazu finde ich kein anderes Dokument.',
  },
  en: {
    payment: 'Payment',
    case: 'Case',
    checkStatement: 'The reminder came after the bill was paid. Check your bank statement before you pay again.',
    payOnce: 'Several documents name this debt. Pay only once.',
    leave: 'Does not belong here',
    left: 'You took this document out of its case.',
    share: 'Share the case',
    join: 'Add to a case',
    joinLead: 'Choose a document that this one belongs with.',
    noMatch: 'I find no other document for that.',
  },
});
