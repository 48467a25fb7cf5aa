import { defineTexts } from '../preferences/index.ts';

export const useUiTexts = defineTexts({
  de: {
    loading: 'Wird geladen …',
    retry: 'Noch einmal versuchen',
    close: 'Schließen',
    cancel: 'Abbrechen',
    save: 'Speichern',
    undo: 'Rückgängig',
    notifications: 'Mitteilungen',
  },
  en: {
    loading: 'Loading …',
    retry: 'Try again',
    close: 'Close',
    cancel: 'Cancel',
    save: 'Save',
    undo: 'Undo',
    notifications: 'Notifications',
  },
});
