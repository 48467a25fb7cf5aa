import { defineTexts } from '../preferences/index.ts';

export const useUiTexts = defineTexts({
  de: {
    loading: 'Wird geladen …',
    retry: 'Noch einmal versuchen',
    close: 'Schließen',
    more: 'Mehr anzeigen',
    cancel: 'Abbrechen',
    save: 'Speichern',
    undo: 'Rückgängig',
    notifications: 'Mitteilungen',
  },
  en: {
    loading: 'Loading …',
    retry: 'Try again',
    close: 'Close',
    more: 'Show more',
    cancel: 'Cancel',
    save: 'Save',
    undo: 'Undo',
    notifications: 'Notifications',
  },
});
