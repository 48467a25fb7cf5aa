import { renderSVG } from 'uqr';
import type { Transfer } from '#schema/documents/demands.ts';
import type { Document } from '#schema/documents/documents.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { DecidedDemand } from '../../documents/index.ts';
import { toCents } from '../../language/index.ts';

/**
 * Fields whose warnings hold the code back. One about the reference is about a duplicate, which has to be paid once all
 * the same.
 */
const WARNED_OF: FieldName[] = ['issuer', 'iban', 'amount', 'payable', 'currency', 'payment_reference'];
/** What goes into the code in place of a field, so that entering it settles the field's warning. */
const STANDS_IN_FOR: Partial<Record<FieldName, FieldName>> = { issuer: 'payee', amount: 'payable' };
/** From EPC069-12. */
const LONGEST = { name: 70, purpose: 140, cents: 99_999_999_999 };

/** Text for one line of the code: a line break in a name would shift the IBAN. */
const oneLine = (text: string, length: number): string =>
  Array.from(text.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .slice(0, length)
    .join('');

interface PayableDocument extends Pick<Document, 'fields' | 'warnings'> {
  demands: Pick<DecidedDemand, 'key' | 'kind' | 'money' | 'isFurther' | 'decision'>[];
}

/** The GiroCode of a paper's first payment. Money is not sent on a guess: every value in it must be sure or confirmed. */
export function giroCodeFor({
  fields,
  warnings,
  demands,
}: PayableDocument): Pick<Transfer, 'code' | 'obstacle' | 'proposal'> {
  const payment = demands.find(({ kind, money }) => kind === 'payment' && money);
  if (!payment?.money) return { code: null, obstacle: 'nothing_to_pay', proposal: null };
  const { payee, iban, amount, currency, reference = '' } = payment.money;
  if (!payee || !iban || currency !== 'EUR' || toCents(amount ?? '0') > LONGEST.cents)
    return { code: null, obstacle: 'incomplete', proposal: null };

  const [name, purpose] = [oneLine(payee, LONGEST.name), oneLine(reference, LONGEST.purpose)];
  const isWarned = (one: FieldName): boolean =>
    [one, STANDS_IN_FOR[one] ?? one].every((entered) => fields[entered]?.origin !== 'user') &&
    !((one === 'amount' || one === 'payable') && payment.decision?.amount) &&
    warnings.some(({ field }) => field === one);
  const missing: FieldName[] = amount ? [] : ['payable'];
  const unconfirmed = [...new Set([...missing, ...payment.money.unconfirmed, ...WARNED_OF.filter(isWarned)])];
  if (!amount || unconfirmed.length > 0) {
    const proposal = { name, iban, amount: amount ?? null, purpose, unconfirmed };
    return {
      code: null,
      obstacle: 'unconfirmed',
      proposal: payment.isFurther ? { ...proposal, demand_key: payment.key } : proposal,
    };
  }

  const payload = ['BCD', '002', '1', 'SCT', '', name, iban, `EUR${amount}`, '', '', purpose].join('\n').trimEnd();
  const svg = renderSVG(payload, { ecc: 'M', border: 4 });
  return { code: { name, iban, amount, purpose, payload, svg }, obstacle: null, proposal: null };
}
