import { LIMITS } from '#schema/platform/limits.ts';
import { ReaderError } from './reader-error.ts';

export const emptyFile = (): ReaderError =>
  new ReaderError('INVALID_INPUT', 'empty', { de: 'Die Datei ist leer.', en: 'The file is empty.' });

export const unknownFormat = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'unknown_format', {
    de: 'Dieses Dateiformat ist unbekannt. Bitte speichern Sie die Datei als PDF, ein Foto auch als JPEG oder PNG.',
    en: 'This file format is unknown. Please save the file as a PDF, or a photo as JPEG or PNG.',
  });

export const damaged = (format: string): ReaderError =>
  new ReaderError('INVALID_INPUT', 'damaged', {
    de: `Die ${format}-Datei ist beschädigt oder unvollständig. Bitte speichern oder scannen Sie das Dokument noch einmal.`,
    en: `The ${format} file is damaged or cut off. Please save or scan the document again.`,
  });

export const unsupportedVariant = (variant: string): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'unsupported_variant', {
    de: `Diese Art von Datei (${variant}) kann nicht gelesen werden. Bitte speichern oder drucken Sie das Dokument als gewöhnliches PDF.`,
    en: `This kind of file (${variant}) cannot be read. Please save or print the document as an ordinary PDF.`,
  });

export const passwordNeeded = (): ReaderError =>
  new ReaderError('INVALID_INPUT', 'password_needed', {
    de: 'Dieses PDF ist mit einem Passwort geschützt. Bitte geben Sie es ein.',
    en: 'This PDF is protected by a password. Please enter it.',
  });

export const passwordWrong = (): ReaderError =>
  new ReaderError('INVALID_INPUT', 'password_wrong', {
    de: 'Das Passwort passt nicht zu diesem PDF.',
    en: 'The password does not open this PDF.',
  });

export const tooManyPages = (count: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_many_pages', {
    de: `Das Dokument hat ${count} Seiten; möglich sind ${LIMITS.pages}. Bitte teilen Sie es auf.`,
    en: `The document has ${count} pages; the limit is ${LIMITS.pages}. Please split it.`,
  });

export const tooMuchText = (limit: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_much_text', {
    de: `Das Dokument hat mehr als ${limit.toLocaleString('de')} Zeichen. Bitte teilen Sie es auf.`,
    en: `The document has more than ${limit.toLocaleString('en')} characters. Please split it.`,
  });

export const crowdedPage = (limit: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_much_text', {
    de: `Eine Seite hat mehr als ${limit.toLocaleString('de')} Zeichen.`,
    en: `A page has more than ${limit.toLocaleString('en')} characters.`,
  });

export const tooManyPixels = (pixels: number, limit: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_many_pixels', {
    de: `Das Bild hat ${Math.ceil(pixels / 1e6)} Megapixel; bei dieser Art von Datei sind ${limit / 1e6} möglich. Bitte verkleinern Sie es.`,
    en: `The image has ${Math.ceil(pixels / 1e6)} megapixels; the limit for this kind of file is ${limit / 1e6}. Please scale it down.`,
  });

export const sideTooLong = (limit: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_many_pixels', {
    de: `Das Bild ist mehr als ${limit.toLocaleString('de')} Pixel breit oder hoch. Bitte verkleinern Sie es.`,
    en: `The image is more than ${limit.toLocaleString('en')} pixels wide or high. Please scale it down.`,
  });

export const noSuchPage = (page: number): ReaderError =>
  new ReaderError('NOT_FOUND', 'no_such_page', {
    de: `Die Datei hat keine Seite ${page}.`,
    en: `The file has no page ${page}.`,
  });

export const noPageImages = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'no_page_images', {
    de: 'Das geht nur mit PDFs und Bildern.',
    en: 'This works only with PDFs and images.',
  });

export const composedTooLarge = (limit: number): ReaderError =>
  new ReaderError('TOO_LARGE', 'composed_too_large', {
    de: `Das PDF würde größer als ${limit / 2 ** 20} MB. Bitte wählen Sie weniger Seiten oder laden Sie die Originale herunter.`,
    en: `The PDF would be larger than ${limit / 2 ** 20} MB. Please choose fewer pages or download the originals.`,
  });
