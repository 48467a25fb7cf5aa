import type { Fields } from '#schema/fields.ts';
import { showValue } from '#schema/show-value.ts';
import { detectLanguage, findDates } from '../language/index.ts';
import { CLOSING, SALUTATION, typeNamed } from './cues/types.ts';
import { withoutLegalForm } from './parties/name-key.ts';
import { isAddress } from './parties/names.ts';
import { isProse } from './sheet/labels.ts';
import type { Row, Sheet } from './sheet/sheet.ts';

const LONGEST_SUBJECT = 90;
/** Their heading says no more than their type does. */
const NUMBERED = ['invoice', 'credit_note', 'order_confirmation', 'quote'];
const DATED = ['receipt', 'payslip', 'bank_statement'];
const SUBJECT_LABEL = /^(?:Betreff|Betr\.|Subject|Re) ?: ?/i;

function shorten(text: string): string {
  if (text.length <= LONGEST_SUBJECT) return text;
  return `${text.slice(0, Math.max(text.lastIndexOf(' ', LONGEST_SUBJECT), LONGEST_SUBJECT / 2))} …`;
}

/** "KONTOAUSZUG" becomes "Kontoauszug"; short words may be initials, and stay. */
const calm = (text: string): string =>
  text.replace(/(?<![\p{L}\d])(?:\p{Lu}{5,}(?![\p{L}\d])|\p{Lu}{4}(?=- ))|\bUND\b/gu, (word) =>
    word === 'UND' ? 'und' : word.charAt(0) + word.slice(1).toLowerCase(),
  );

/** A heading and the line that it runs on into. */
function wholeHeading(sheet: Sheet, row: Row, text: string): string {
  const next = sheet.rows[row.index + 1];
  const runsOn = next && !next.startsBlock && /(?: \p{Ll}{2,5}|[,-])$/u.test(text);
  return runsOn ? `${text} ${next.cells[0]?.text}` : text;
}

const isDateLine = (text: string): boolean =>
  findDates(text)[0]?.end === text.length && !/ (?:vom|zum|of|dated) /.test(text);

/** The line labelled as the subject, or the block before the salutation. */
function letterSubject(sheet: Sheet): string | undefined {
  const labelled = sheet.rows.slice(0, 40).find((row) => SUBJECT_LABEL.test(row.cells[0]?.text ?? ''));
  if (labelled)
    return labelled.cells
      .map((cell) => cell.text)
      .join(' ')
      .replace(SUBJECT_LABEL, '');
  const salutation = sheet.rows.findIndex((row) => SALUTATION.test(row.key));
  const row = sheet.rows.slice(1, Math.max(0, salutation)).findLast((one) => one.startsBlock);
  const [cell, beside] = row?.cells ?? [];
  if (!row || !cell || beside || cell.text.includes(':') || isDateLine(cell.text)) return undefined;
  const isInAddress = sheet.rows.slice(row.index, salutation).some((one) => isAddress(one.cells[0]?.text ?? ''));
  return isInAddress ? undefined : wholeHeading(sheet, row, cell.text);
}

function subjectOf(sheet: Sheet, type: Fields['type']): string | undefined {
  const [evidence] = type?.evidence ?? [];
  const heading = sheet.cells.find((cell) => cell.row.page.number === evidence?.page && cell.start === evidence.start);
  if (heading && typeNamed(heading.key) === type?.value && !heading.text.includes(':'))
    return wholeHeading(sheet, heading.row, heading.text);
  const [first] = sheet.cells;
  const hasTitleLine =
    first &&
    !isProse(first) &&
    first.row.page.source !== 'ocr' &&
    /\p{L}{4}/u.test(first.text) &&
    first.row.cells.length === 1;
  const isLetter = sheet.rows.some((row) => SALUTATION.test(row.key) || CLOSING.test(row.key));
  return letterSubject(sheet) ?? (type?.value === 'other' && hasTitleLine && !isLetter ? first.text : undefined);
}

/** What a person would write on the folder: "Rechnung R-17 – Elektro Aue". Nothing where the file's name says as much. */
export function titleOf(sheet: Sheet, { type, issuer, date, reference }: Fields): string | undefined {
  if (!type) return undefined;
  const language = detectLanguage(sheet.key, 'en');
  const kind = showValue('type', type.value, language);
  const day = date && showValue('date', date.value, language);
  const from = issuer && withoutLegalForm(issuer.value);

  let subject = subjectOf(sheet, type);
  if (NUMBERED.includes(type.value)) subject = [kind, reference?.value ?? day].join(' ');
  else if (DATED.includes(type.value)) subject = [kind, day].join(' ');
  else if (subject) subject = shorten(calm(subject));
  else if (type.value !== 'other') subject = [kind, day].join(' ');
  if (!subject) return undefined;
  return from && !subject.toLowerCase().includes(from.toLowerCase())
    ? `${subject.trim()} – ${shorten(from)}`
    : subject.trim();
}
