// Causes that several formats share.
import type { Localized } from '#schema/language/language.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { damaged, tooMuchText } from '../errors.ts';
import { ReaderError } from '../reader-error.ts';
import { FLOW_LIMITS } from './flow-limits.ts';

export const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

export const cutOff = (kind: string): ReaderError =>
  new ReaderError('INVALID_INPUT', 'damaged', {
    de: `Diese ${kind}-Datei bricht mittendrin ab. Bitte laden Sie sie neu herunter oder speichern Sie sie noch einmal.`,
    en: `This ${kind} file is cut off. Please download or save it again.`,
  });

export const damagedBecause = (kind: string, cause: Localized): ReaderError =>
  new ReaderError('INVALID_INPUT', 'damaged', {
    de: `Diese ${kind}-Datei ist beschädigt: ${cause.de}. Bitte besorgen Sie eine neue Kopie.`,
    en: `This ${kind} file is damaged: ${cause.en}. Please get a new copy.`,
  });

export const textTooLong = (): ReaderError => tooMuchText(LIMITS.textLength);

export const markupTooLarge = (kind: string): ReaderError =>
  new ReaderError('TOO_LARGE', 'markup_too_large', {
    de: `${kind} wird nur bis ${megabytes(FLOW_LIMITS.markupBytes)} gelesen. Bitte teilen Sie die Datei auf.`,
    en: `${kind} is only read up to ${megabytes(FLOW_LIMITS.markupBytes)}. Please split the file.`,
  });

export const nestedTooDeeply = (kind: string): ReaderError =>
  new ReaderError('TOO_LARGE', 'nested_too_deeply', {
    de: `Diese ${kind}-Datei ist mehr als ${FLOW_LIMITS.depth} Ebenen tief verschachtelt. Bitte speichern Sie sie als PDF.`,
    en: `This ${kind} file is nested more than ${FLOW_LIMITS.depth} levels deep. Please save it as a PDF.`,
  });

export const tooManyChildren = (): ReaderError =>
  new ReaderError('TOO_LARGE', 'too_many_children', {
    de: `In dieser Datei stecken mehr als ${LIMITS.children} Dateien. Bitte laden Sie sie in kleineren Teilen hoch.`,
    en: `This file holds more than ${LIMITS.children} files. Please upload them in smaller parts.`,
  });

/** For binary formats, in which a length or an offset that points beyond the file shows as a RangeError. */
export function withinBounds<Result>(kind: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? damaged(kind) : error;
  }
}
