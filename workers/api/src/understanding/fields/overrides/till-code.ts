import type { FieldName } from '#schema/documents/vocabulary.ts';
import { dayAfter } from '#schema/language/wall-clock.ts';
import type { StoredWarning } from '../../../documents/index.ts';
import { formatCents } from '../../../language/index.ts';
import { codeDiffers, type TillCode } from '../../codes/index.ts';
import { isSure, valueOf } from '../finding.ts';
import type { FieldFindings, FieldOverride } from '../read-findings.ts';
import { fromCode } from './payment-code.ts';

/**
 * What a till has signed goes before the print. It counts for nothing where the receipt is only part of the paper: one
 * of several, an enclosure, or a deposit on a bill.
 */
export function weighTillCodes(
  codes: TillCode[],
  printed: FieldFindings,
): { override: FieldOverride; warnings: StoredWarning[] } | undefined {
  const [code, ...others] = codes;
  if (!code || code.cents <= 0 || others.some(({ cents }) => cents !== code.cents)) return undefined;
  const [amount, type, day] = [formatCents(code.cents), valueOf(printed.type), valueOf(printed.date)];
  const isReceipt = type === 'receipt' || (!isSure(printed.type) && code.page === 1);
  if (!isReceipt && (type !== 'invoice' || valueOf(printed.amount) !== amount)) return undefined;
  // A table in a restaurant may be settled after midnight.
  const isSameNight = day && isSure(printed.date) && code.date === dayAfter(day);
  const stated: Partial<Record<FieldName, string>> = {
    amount,
    currency: 'EUR',
    ...(isReceipt ? { type: 'receipt', date: isSameNight ? undefined : code.date } : { payment: 'paid' }),
  };
  const warnings = (['amount', 'date'] as const).flatMap((field) => {
    const [onPaper, inCode] = [valueOf(printed[field]), stated[field]];
    return onPaper && inCode && onPaper !== inCode && isSure(printed[field])
      ? [codeDiffers(field, onPaper, inCode, 'till')]
      : [];
  });
  const override: FieldOverride = (field, finding, input) => {
    const value = stated[field];
    return value && finding.origin !== 'embedded' ? fromCode(field, value, input) : finding;
  };
  return { override, warnings };
}
