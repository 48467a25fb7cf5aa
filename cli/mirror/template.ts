// From a paper to the path of its file in the mirror.
import { InvalidArgumentError } from 'commander';
import { endingOf, safeStem, subjectOf } from '#archive/file-names.ts';
import type { Document } from '#schema/documents/documents.ts';
import { showValue } from '#schema/documents/show-value.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Language } from '#schema/language/language.ts';

export const DEFAULT_TEMPLATE = '{year}/{issuer}/{date} {title}';
const MOST_LEVELS = 5;
const PLACEHOLDER = /\{([^{}]*)\}/g;
/** The folder for papers that lack its value. */
const UNKNOWN = { de: 'Unbekannt', en: 'Unknown' };

/** A name cannot show a doubt, so it holds only what is sure. */
const sure = (paper: Document, name: FieldName): string | undefined =>
  paper.unsure_fields.includes(name) ? undefined : (paper.fields[name]?.value ?? undefined);

const VALUES = new Map<string, (paper: Document, language: Language) => string | undefined>([
  ['year', (paper) => sure(paper, 'date')?.slice(0, 4)],
  ['month', (paper) => sure(paper, 'date')?.slice(5, 7)],
  ['date', (paper) => sure(paper, 'date')],
  ['issuer', (paper) => sure(paper, 'issuer')],
  [
    'type',
    (paper, language) => {
      const type = sure(paper, 'type');
      return sure(paper, 'own_type') ?? (type && showValue('type', type, language));
    },
  ],
  ['title', subjectOf],
  ['reference', (paper) => sure(paper, 'reference')],
  ['number', (paper) => paper.filing_number?.toString()],
  ['tag', (paper) => paper.tags.toSorted()[0]],
]);

/** Checks a template as it was typed, and gives it with forward slashes. */
export function parseTemplate(typed: string): string {
  const levels = typed.split(/[/\\]/).map((level) => level.trim());
  const unknown = [...typed.matchAll(PLACEHOLDER)].find(([, name = '']) => !VALUES.has(name));
  if (unknown || /[{}]/.test(typed.replace(PLACEHOLDER, ''))) {
    const known = [...VALUES.keys()].map((name) => `{${name}}`).join(' ');
    throw new InvalidArgumentError(`${unknown ? `There is no ${unknown[0]}` : 'A brace stands alone'}. Use ${known}.`);
  }
  if (levels.some((level) => /^\.*$/.test(level)) || levels.length > MOST_LEVELS)
    throw new InvalidArgumentError(
      `Give a file's name below at most ${MOST_LEVELS - 1} folders, none empty or "..", like "${DEFAULT_TEMPLATE}".`,
    );
  // The ending follows the file.
  return levels.join('/').replace(/\.pdf$/i, '');
}

/** With forward slashes. No value can add a level or leave the folder. */
export function pathOf(template: string, paper: Document, language: Language, isPdf: boolean): string {
  const levels = template.split('/').map((level, index, { length }) => {
    const missing = index < length - 1 ? UNKNOWN[language] : '';
    const text = level.replace(PLACEHOLDER, (_, name: string) => VALUES.get(name)?.(paper, language) ?? missing);
    return safeStem(text.trim() || subjectOf(paper));
  });
  return levels.join('/') + (isPdf ? '.pdf' : endingOf(paper.filename));
}
