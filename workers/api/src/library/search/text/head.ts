import type { Fields } from '#schema/documents/fields.ts';
import { showOwnValue } from '#schema/documents/own-values.ts';
import { showValue } from '#schema/documents/show-value.ts';
import { FIELD_NAMES, FIELDS } from '#schema/documents/vocabulary.ts';
import { LANGUAGES } from '#schema/language/language.ts';
import type { Filing } from '../../../documents/index.ts';

/** What is known about a document beyond its pages, as text: its title and its field values as people write them. */
export function headOf({ title, fields }: { title: string; fields: Fields }): string {
  const values = FIELD_NAMES.flatMap((name) => {
    const value = fields[name]?.value;
    const isChoice = FIELDS[name].kind === 'choice';
    if (value === undefined || name === 'vat_rates' || (isChoice && name !== 'type')) return [];
    return (isChoice ? LANGUAGES : (['de'] as const)).map((language) => showValue(name, value, language));
  });
  return [title, ...values].join('\n');
}

/** What users added to a document, as text. */
export const filingAsText = ({ tags, filingNumber, ownValues, notes }: Filing): string =>
  [
    ...(filingNumber === null ? [] : [`#${filingNumber}`]),
    ...tags,
    ...ownValues.map((own) => `${own.name}: ${showOwnValue(own, 'de')}`),
    ...notes.map(({ text }) => text),
  ].join('\n');
