export const TEXTS = {
  de: {
    archive: 'Dokumente.zip',
    missingFile: '_Fehlende Dateien.txt',
    missing: 'Diese Dateien ließen sich nicht einpacken. Bitte laden Sie sie einzeln herunter:',
  },
  en: {
    archive: 'Documents.zip',
    missingFile: '_Missing files.txt',
    missing: 'These files could not be packed. Please download them one by one:',
  },
};
