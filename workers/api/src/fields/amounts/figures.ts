import { type AmountMention, findAmounts } from '../../language/index.ts';
import { type AmountRole, amountRole, ASKS_FOR_PAYMENT, TAX_SUMMARY } from '../cues/amounts.ts';
import { groupBy } from '../group-by.ts';
import { isProse, labelAbove, labelBefore, rowBefore, sentenceAround } from '../sheet/labels.ts';
import { above } from '../sheet/neighbours.ts';
import { findOnSheet, type Sheet, type Spot } from '../sheet/sheet.ts';
import { findScannedAmounts } from './misread-amounts.ts';

/** An amount on the sheet, and what the words around it say. */
export interface Figure extends AmountMention, Spot {
  /** Its cents without the sign. */
  size: number;
  label: string;
  role?: AmountRole;
  /** Where the role was read: a table's rows all stand under "Total", so `column` says the least. */
  placement: 'beside' | 'under' | 'column' | 'sentence';
  isAskedFor: boolean;
}

/** The last ones are kept, since totals come last. */
const MOST_FIGURES = 400;
const SUMMARY_ROWS = 5;
const NEAR_WORDS = 7;

const lastWords = (key: string, count: number): string => key.split(' ').slice(-count).join(' ');

type Placed = AmountMention & Spot;
type Description = Pick<Figure, 'label' | 'role' | 'placement' | 'isAskedFor'>;

function inSentence(sheet: Sheet, amount: Placed, from: number): Description {
  const { before, after } = sentenceAround(sheet, amount);
  const label = lastWords(from > 0 ? labelBefore(amount, from) : before, NEAR_WORDS);
  const role = amountRole(lastWords(label, 3)) ?? amountRole(label);
  return { label, role, placement: 'sentence', isAskedFor: from === 0 && ASKS_FOR_PAYMENT.test(`${before} ${after}`) };
}

function describe(sheet: Sheet, amount: Placed, row: readonly Placed[]): Description {
  const { cell } = amount;
  const from = row[row.indexOf(amount) - 1]?.end ?? 0;
  const goesOn = /\p{Ll}{3}/u.test(cell.text.slice(amount.end - cell.start + 5));
  const isInSentence =
    goesOn || /[.,]$/.test(cell.text) || sentenceAround(sheet, amount).before.length > cell.key.length;
  if (isInSentence && (isProse(cell) || isProse(sheet.cells[cell.index - 1] ?? cell)))
    return inSentence(sheet, amount, from);

  const labels = [labelBefore(amount, from), rowBefore(amount, from), from > 0 ? labelBefore(row[0] ?? amount) : ''];
  const label = labels.find(amountRole);
  if (label) return { label, role: amountRole(label), placement: 'beside', isAskedFor: false };

  const heading = labelAbove(sheet, amount);
  const isAlone = !labels.some(Boolean) || above(sheet, cell)?.row.cells.length === 1;
  return {
    label: labels[0] || heading,
    role: amountRole(heading),
    placement: isAlone ? 'under' : 'column',
    isAskedFor: false,
  };
}

/** In "Total 9.85 0.59 10.44" the label belongs to the largest; in a row of taxes, the smallest is the tax. */
function narrowRow(row: Figure[]): void {
  for (const sharing of groupBy(row, (figure) => figure.label).values()) {
    const [first] = sharing;
    if (!first?.role || sharing.length < 2 || first.placement !== 'beside') continue;
    const sizes = sharing.map((figure) => figure.size);
    const meant = first.role === 'vat' ? Math.min(...sizes) : Math.max(...sizes);
    for (const figure of sharing) if (figure.size !== meant) figure.role = undefined;
  }
}

function isInTaxSummary(sheet: Sheet, { cell }: Figure): boolean {
  const { index } = cell.row;
  return sheet.rows.slice(Math.max(0, index - SUMMARY_ROWS), index).some((row) => TAX_SUMMARY.test(row.key));
}

export function readFigures(sheet: Sheet): Figure[] {
  const amounts = findOnSheet(sheet, (text, page) =>
    page.source === 'ocr' ? findScannedAmounts(text) : findAmounts(text),
  );
  const kept = amounts.length > MOST_FIGURES ? [...amounts.slice(0, 50), ...amounts.slice(50 - MOST_FIGURES)] : amounts;
  let hasTotal = false;
  return [...groupBy(kept, (amount) => amount.cell.row).values()].flatMap((row) => {
    const figures = row.map((amount) => ({ ...amount, size: Math.abs(amount.cents), ...describe(sheet, amount, row) }));
    narrowRow(figures);
    for (const figure of figures) {
      if (figure.role !== 'total' && figure.role !== 'grand') continue;
      if (hasTotal && isInTaxSummary(sheet, figure)) figure.placement = 'column';
      else hasTotal ||= figure.placement === 'beside';
    }
    return figures;
  });
}
