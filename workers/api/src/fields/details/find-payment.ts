import { IS_DEBITED, IS_NOT_PAID, IS_PAID, IS_TO_BE_PAID, WORK_EQUIPMENT } from '../cues/payment.ts';
import { type Finding, NOTHING, settled, valueOf } from '../finding.ts';
import type { Reading } from '../reading.ts';
import { type Row, type Sheet, type Spot, spotIn } from '../sheet/sheet.ts';

const STATED = 0.9;

const spotsOf = (row: Row | undefined): Spot[] => row?.cells.slice(0, 1).map((cell) => spotIn(cell)) ?? [];

/** The row in which a phrase begins; it may run on into the next. */
function rowSaying({ rows }: Sheet, phrase: RegExp, unless?: RegExp): Row | undefined {
  return rows.find((row, index) => {
    const text = `${row.key} ${rows[index + 1]?.key ?? ''}`;
    const at = text.search(phrase);
    return at >= 0 && at < row.key.length && !unless?.test(`${rows[index - 1]?.key ?? ''} ${text}`);
  });
}

/** Whether the total is paid, will be debited, or is for the reader to transfer. */
export function findPayment({ sheet, type }: Reading, total: Finding, balance: Finding): Finding {
  if (
    !total.isTaken ||
    valueOf(balance) === 'refund' ||
    type === 'payslip' ||
    type === 'bank_statement' ||
    type === 'quote'
  )
    return NOTHING;
  if (type === 'receipt') return settled('paid', [], STATED);
  if (type === 'reminder') return settled('open', [], STATED);
  const paid = rowSaying(sheet, IS_PAID, IS_NOT_PAID);
  const debited = rowSaying(sheet, IS_DEBITED);
  const open = rowSaying(sheet, IS_TO_BE_PAID);
  if (debited) return paid ? NOTHING : settled('debit', spotsOf(debited), STATED);
  // A part may be paid and the rest open.
  if (paid) return open && /\b(?:bitte|please)\b/.test(open.key) ? NOTHING : settled('paid', spotsOf(paid), STATED);
  return open ? settled('open', spotsOf(open), STATED) : NOTHING;
}

/** Where a purchase names something that may be a work expense. */
export function findWorkEquipment({ sheet, type, figures }: Reading): Spot | undefined {
  if (type !== 'invoice' && type !== 'receipt') return undefined;
  const nearPrice = new Set(figures.flatMap(({ cell }) => [cell.row.index - 1, cell.row.index]));
  const item = sheet.cells.find((cell) => nearPrice.has(cell.row.index) && WORK_EQUIPMENT.test(cell.key));
  return item && spotIn(item);
}
