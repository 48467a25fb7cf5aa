import type { DocumentType } from '#schema/vocabulary.ts';
import { IS_DEBITED, IS_NOT_DEBITED, IS_NOT_PAID, IS_PAID, IS_TO_BE_PAID } from '../cues/payment.ts';
import { type Finding, NOTHING, settled, valueOf } from '../finding.ts';
import type { Reading } from '../reading.ts';
import { sentenceSaying } from '../sheet/sentences.ts';

const STATED = 0.9;
const NOT_FOR_PAYING: (DocumentType | undefined)[] = ['payslip', 'bank_statement', 'quote'];

/** Whether the total is paid, will be debited, or is for the reader to transfer. */
export function findPayment(
  { sentences, type }: Reading,
  { amount, payable, balance }: Record<'amount' | 'payable' | 'balance', Finding>,
): Finding {
  if (!amount.isTaken || valueOf(balance) === 'refund' || NOT_FOR_PAYING.includes(type)) return NOTHING;
  const rest = payable.options[0];
  if (type === 'receipt' || rest?.value === '0.00') return settled('paid', rest?.spots ?? [], STATED);
  if (type === 'reminder') return settled('open', [], STATED);

  // With a rest to pay, "paid" speaks of the other part.
  const paid = rest ? undefined : sentenceSaying(sentences, IS_PAID, IS_NOT_PAID);
  const debited = sentenceSaying(sentences, IS_DEBITED, IS_NOT_DEBITED);
  const open = sentenceSaying(sentences, IS_TO_BE_PAID);
  const isRequested = /\b(?:bitte|please)\b/.test(open?.key ?? '');
  if (debited) return paid || isRequested ? NOTHING : settled('debit', [debited], STATED);
  if (paid) return isRequested ? NOTHING : settled('paid', [paid], STATED);
  return open || rest ? settled('open', open ? [open] : (rest?.spots ?? []), STATED) : NOTHING;
}
