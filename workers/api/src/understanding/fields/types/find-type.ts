import type { DocumentType } from '#schema/documents/vocabulary.ts';
import { groupBy } from '#schema/language/group-by.ts';
import type { LabelledAmount } from '../amounts/read-amounts.ts';
import { withRole } from '../amounts/sums.ts';
import { CLOSING } from '../cues/letter-parts.ts';
import { OWN_INVOICE_NUMBER, TYPE_NAMES, TYPE_WORDING } from '../cues/types.ts';
import { doubted, type FieldFinding, type ValueOption, points, chooseOption } from '../finding.ts';
import { isInHeadOf, isSalutation, salutationOf } from '../sheet/body.ts';
import { isRoll, isScanned, type Sheet } from '../sheet/sheet.ts';
import { readItems } from '../till/items.ts';
import { findHeadings } from './headings.ts';
import { isTypeSupported } from './is-type-supported.ts';
import { scoreInLetter } from './topics.ts';

const PER_WORDING = 1.4;
/** Kinds of invoice: on them, an invoice's words do not speak against the narrower type. */
const BILLS: DocumentType[] = ['reminder', 'credit_note', 'utility_bill', 'quote', 'order_confirmation'];

function shapeScores(sheet: Sheet, amounts: readonly LabelledAmount[]): Partial<Record<DocumentType, number>> {
  const [first] = sheet.cells;
  const greets = sheet.cells.some(isSalutation);
  const closes = sheet.cells.some((cell) => CLOSING.test(cell.key));
  const has = (...roles: LabelledAmount['role'][]): boolean => amounts.some((amount) => roles.includes(amount.role));
  const hasTime = sheet.rows.some((row) => row.cells.some((cell) => /\d:[0-5]\d\b/.test(cell.text)));
  const isInHead = isInHeadOf(sheet);
  const hasNumber = greets && sheet.cells.some((cell) => isInHead(cell) && OWN_INVOICE_NUMBER.test(cell.key));
  return {
    letter: points(
      [greets, 3.2],
      [closes, greets ? 0.8 : 2],
      [has('grand', 'due', 'total'), has('vat', 'net') ? -1.5 : -0.5],
    ),
    invoice: points(
      [has('grand', 'total', 'due') && has('vat', 'net'), 1],
      [hasNumber && has('grand', 'total', 'due'), 3],
    ),
    receipt: points(
      [first && isRoll(first.row.page), amounts.length > 0 ? 3 : 1.5],
      [hasTime && amounts.length > 2, 1],
      [has('cash') && has('change'), 2],
      [hasTime && readItems(sheet).filter(({ hasTaxCode }) => hasTaxCode).length > 1, 2.5],
      [greets, has('paid', 'card') ? -0.5 : -3],
    ),
    other: points(
      [amounts.length === 0 && !greets && !closes, first && !isScanned(first) ? 3 : 1],
      [has('grand', 'due'), -2],
    ),
  };
}

/** The narrower type takes over what speaks for the wider one. */
function preferNarrower(options: ValueOption[], headed: ReadonlySet<string>): void {
  const of = (type: DocumentType): ValueOption | undefined => options.find((option) => option.value === type);
  const invoice = of('invoice');
  const letter = of('letter');
  const isTillReceipt = (of('receipt')?.score ?? 0) >= 5;
  const isBill = BILLS.some((type) => (of(type)?.score ?? 0) >= (headed.has(type) ? 4.5 : 4));
  if (invoice && (isTillReceipt || isBill)) {
    const isAlternative = options.some(
      (one) => one !== invoice && one.spots[0] && one.spots[0].cell === invoice.spots[0]?.cell,
    );
    if (!isAlternative) invoice.score = Math.min(invoice.score - 2, isTillReceipt ? 2.5 : 4);
  }
  const other = of('other');
  if (other && !headed.has('other') && options.some((option) => option !== other && option.score >= 2.5))
    other.score = 0;
  if (letter && options.some((option) => option !== letter && option.score >= 4)) letter.score -= 3;
}

/** An invoice whose total is below zero may well be a credit note. */
function doubtNegativeTotal(options: ValueOption[], amounts: readonly LabelledAmount[]): void {
  const invoice = options.find(({ value }) => value === 'invoice');
  const totals = amounts.filter(({ role, placement }) => role === 'grand' && placement === 'beside');
  const isDue = amounts.some(({ role, cents }) => role === 'due' && cents > 0);
  if (!invoice || isDue || totals.length === 0 || totals.some(({ cents }) => cents >= 0)) return;
  const credit = options.find(({ value }) => value === 'credit_note');
  if (credit) credit.score = Math.max(credit.score, invoice.score);
  else options.push({ ...invoice, value: 'credit_note', spots: totals });
}

/**
 * The score that a letter must beat. A greeting is reason enough for a letter, unless it sums something up: then it may
 * be a bill of an unknown kind.
 */
function thresholdForLetter(amounts: readonly LabelledAmount[]): number {
  const sums = withRole(amounts, 'grand', 'total', 'due', 'owed', 'paid');
  return sums.some(({ placement }) => placement === 'beside') ? 2 : 0.4;
}

export function findType(sheet: Sheet, amounts: readonly LabelledAmount[]): FieldFinding {
  const byType = groupBy(findHeadings(sheet), (heading) => heading.value);
  const shape = shapeScores(sheet, amounts);
  const types = new Set([...TYPE_NAMES.map(({ type }) => type), 'letter' as const]);
  const wordings = new Map<string, number>(
    TYPE_WORDING.map(({ type, groups }) => [type, groups.filter((group) => group.test(sheet.key)).length]),
  );
  const options = [...types].flatMap((type) => {
    const [heading] = (byType.get(type) ?? []).filter(({ score }) => score > 1).sort((a, b) => b.score - a.score);
    const wording = PER_WORDING * (wordings.get(type) ?? 0);
    const score = (heading?.score ?? 0) + wording + (shape[type] ?? 0);
    return score > 0 ? [{ value: type, score, spots: heading?.spots ?? [], legibility: 1 }] : [];
  });
  const greets = salutationOf(sheet) !== undefined;
  if (greets)
    for (const option of options) option.score = scoreInLetter(option, wordings.get(option.value) ?? 0, amounts);
  preferNarrower(options, new Set(byType.keys()));
  doubtNegativeTotal(options, amounts);
  const [best] = options.toSorted((a, b) => b.score - a.score);
  const fallback = { value: 'other', score: 0, spots: [] };
  const type = chooseOption(options.length > 0 ? options : [fallback], {
    threshold: greets && best?.value === 'letter' ? thresholdForLetter(amounts) : 1,
    isExpected: true,
  });
  return best && isTypeSupported(best, wordings, amounts) ? type : doubted(type);
}
