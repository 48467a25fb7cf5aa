import type { PageInfo } from '#schema/documents/pages.ts';
import type { Localized } from '#schema/language/language.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import type { StoredWarning } from '../stored-values.ts';

const warning = (kind: StoredWarning['kind'], message: Localized): StoredWarning => ({
  kind,
  message,
  field: null,
  document_id: null,
});

export const childRefused = (filename: string, why: Localized): StoredWarning =>
  warning('child_refused', {
    de: `„${filename}“ wurde nicht ausgepackt. ${why.de}`,
    en: `"${filename}" was not unpacked. ${why.en}`,
  });

export const doubtfulFile = (caution: Localized): StoredWarning => warning('doubtful_file', caution);

/** Those that come from opening and unpacking the file, and so outlast the steps. */
export const isAboutFile = ({ kind }: StoredWarning): boolean => kind === 'child_refused' || kind === 'doubtful_file';

export const TOO_DEEP = warning('child_refused', {
  de: `Der Inhalt wurde nicht ausgepackt: Archive und Mails dürfen höchstens ${LIMITS.nesting} Ebenen tief ineinander liegen. Laden Sie diese Datei herunter und die Dateien darin einzeln hoch.`,
  en: `The contents were not unpacked: archives and mails may be nested at most ${LIMITS.nesting} deep. Download this file and upload the files in it one by one.`,
});

interface PageProblem {
  fits(page: PageInfo): boolean;
  kind: StoredWarning['kind'];
  one: Localized;
  several: Localized;
}

const PAGE_PROBLEMS: PageProblem[] = [
  {
    fits: ({ condition }) => condition === 'blank',
    kind: 'blank_page',
    one: { de: 'Seite # ist leer.', en: 'Page # is blank.' },
    several: { de: 'Die Seiten # sind leer.', en: 'Pages # are blank.' },
  },
  {
    fits: ({ condition, source }) => condition === 'unreadable' && source === 'ocr',
    kind: 'unreadable_page',
    one: {
      de: 'Seite # konnte ich nicht lesen. Ein schärferes Foto bei gleichmäßigem Licht hilft meist. Andere Schriften als die lateinische lese ich in Scans nicht.',
      en: 'I could not read page #. A sharper photo in even light usually helps. In scans I read no other script than Latin.',
    },
    several: {
      de: 'Die Seiten # konnte ich nicht lesen. Schärfere Fotos bei gleichmäßigem Licht helfen meist. Andere Schriften als die lateinische lese ich in Scans nicht.',
      en: 'I could not read pages #. Sharper photos in even light usually help. In scans I read no other script than Latin.',
    },
  },
  {
    fits: ({ condition, source }) => condition === 'unreadable' && source !== 'ocr',
    kind: 'unreadable_page',
    one: {
      de: 'Seite # ist in der Datei beschädigt. Bitte laden Sie die Datei beim Absender noch einmal herunter.',
      en: 'Page # is damaged in the file. Please get the file from its sender again.',
    },
    several: {
      de: 'Die Seiten # sind in der Datei beschädigt. Bitte laden Sie die Datei beim Absender noch einmal herunter.',
      en: 'Pages # are damaged in the file. Please get the file from its sender again.',
    },
  },
];

export const pageWarnings = (pages: PageInfo[]): StoredWarning[] =>
  PAGE_PROBLEMS.flatMap(({ fits, kind, one, several }) => {
    const numbers = pages.filter(fits).map((page) => page.number);
    if (numbers.length === 0) return [];
    const { de, en } = numbers.length === 1 ? one : several;
    return warning(kind, { de: de.replace('#', numbers.join(', ')), en: en.replace('#', numbers.join(', ')) });
  });
