import { distance } from 'fastest-levenshtein';
import { FIELDS, type FieldName } from '#schema/vocabulary.ts';

/** A value, several acceptable ones, or null where the document has none. */
export type Label = string | null | (string | null)[];

const LEGAL_FORMS = new Set(
  'gmbh mbh ag kg ug ohg gbr eg ek ev se co inc llc ltd limited plc sdn bhd sb bv sa sas sarl'.split(' '),
);

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .split(/\s+/)
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ''));

/** Legal form, case and punctuation aside, one letter in ten may differ, or one name is most of the other. */
function isSameName(a: string, b: string): boolean {
  const cores = [a, b].map((name) =>
    wordsOf(name)
      .filter((word) => !LEGAL_FORMS.has(word))
      .join(''),
  );
  const [short = '', long = ''] = cores.sort((one, other) => one.length - other.length);
  return distance(short, long) <= long.length / 10 || (long.includes(short) && short.length >= 0.6 * long.length);
}

export function isRight(field: FieldName, found: string | undefined, label: Label): boolean {
  if (Array.isArray(label)) return label.some((one) => isRight(field, found, one));
  if (label === null || found === undefined) return label === null && found === undefined;
  const { kind } = FIELDS[field];
  if (kind === 'amount') return Math.abs(Number(found)) === Math.abs(Number(label));
  return kind === 'name' ? isSameName(found, label) : wordsOf(found).join('') === wordsOf(label).join('');
}
