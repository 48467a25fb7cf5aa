import type { Localized } from '#schema/language/language.ts';
import { ReaderError } from '../../reader-error.ts';
import { damagedBecause } from '../errors.ts';

export function missingPart(name: string): ReaderError {
  const part = name.slice(0, 100);
  return damagedBecause('Office', { de: `Der Teil „${part}“ fehlt`, en: `the part "${part}" is missing` });
}

export const ENCRYPTED_OFFICE_FILE: Localized = {
  de: 'Diese Office-Datei ist mit einem Passwort verschlüsselt. Bitte speichern Sie sie ohne Passwort oder als PDF.',
  en: 'This Office file is encrypted with a password. Please save it without one, or as a PDF.',
};

export const OLD_OFFICE_FILE: Localized = {
  de: 'Dateien aus Word 95, Excel 4 und noch älteren Programmen werden nicht gelesen. Bitte speichern Sie die Datei als DOCX, XLSX oder PDF.',
  en: 'Files from Word 95, Excel 4 and still older programs are not read. Please save the file as DOCX, XLSX or PDF.',
};

export const encryptedOffice = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'encrypted', ENCRYPTED_OFFICE_FILE);

export const tooOld = (): ReaderError => new ReaderError('UNSUPPORTED_FORMAT', 'old_office', OLD_OFFICE_FILE);
