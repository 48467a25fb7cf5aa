// Where a GiroCode or a QR-bill and the words about paying meet. The fields have already weighed its account.
import { SURE_FROM } from '#schema/documents/confidence.ts';
import type { Fields } from '#schema/documents/fields.ts';
import type { StoredWarning } from '../../../documents/index.ts';
import { fold, formatCents, toCents } from '../../../language/index.ts';
import { codeDiffers, type PaymentCode } from '../../codes/index.ts';
import type { SumDecision } from './decide-sum.ts';
import { mainFlowOf, type MoneyFlow } from './money-flow.ts';
import type { PaymentDetail } from './reference.ts';

const sumsOf = (codes: PaymentCode[]): number[] => codes.flatMap(({ amount }) => (amount ? toCents(amount) : []));

/** The sum that a code settles: the one that was read, a rival of it, or the total. */
function settled(decision: SumDecision | undefined, cents: number, { amount }: Fields): SumDecision | undefined {
  const sure = { absCents: cents, isSure: true, rivals: [] };
  if (decision?.absCents === cents) return { ...decision, ...sure };
  if (decision?.isSure) return undefined;
  const sum = decision?.rivals.find(({ absCents }) => absCents === cents);
  return sum || (amount && toCents(amount.value) === cents) ? { ...sure, sum } : undefined;
}

/** The flows, with the main payment's sum made sure where the paper's only code names it. */
export function withCodedSum(flows: MoneyFlow[], codes: PaymentCode[], fields: Fields): MoneyFlow[] {
  const [main, [cents, ...others]] = [mainFlowOf(flows), sumsOf(codes)];
  const isOfAnother = flows.some((flow) => flow !== main && flow.decision?.absCents === cents);
  if (main?.kind !== 'payment' || cents === undefined || others.length > 0 || isOfAnother) return flows;
  return flows.map((flow) =>
    flow === main ? { ...flow, decision: settled(flow.decision, cents, fields) ?? flow.decision } : flow,
  );
}

const plain = (text: string): string => fold(text).replace(/[^a-z\d]/g, '');

/** Whether a code's reference has every number of the printed one, in whatever words and spacing. */
const holds = (inCode: string, printed: string): boolean =>
  (printed.match(/\d{3,}/g) ?? []).every((number) => plain(inCode).includes(number));

/** The reference of the code for the main payment. */
function codedReference(codes: PaymentCode[], flows: MoneyFlow[]): string | undefined {
  const cents = mainFlowOf(flows)?.decision?.absCents;
  const [only, ...others] = codes;
  return (others.length === 0 ? only : codes.find(({ amount }) => amount && toCents(amount) === cents))?.reference;
}

/** A code's reference is what the payee's books expect, and goes before a printed one unless that plainly differs. */
export function referenceFrom(
  codes: PaymentCode[],
  flows: MoneyFlow[],
  printed: PaymentDetail | undefined,
): PaymentDetail | undefined {
  const value = codedReference(codes, flows);
  if (!value || (printed?.isSure && !holds(value, printed.value))) return printed;
  return { value, evidence: printed?.evidence ?? [], isSure: true };
}

/** Warns of a code whose sum is none that the paper asks for, or whose reference is not the one that it names. */
export function codeWarnings(codes: PaymentCode[], flows: MoneyFlow[], found: Fields): StoredWarning[] {
  const main = mainFlowOf(flows);
  if (main?.kind !== 'payment') return [];
  const stated = found.payable ?? (found.amount?.origin === 'embedded' ? found.amount : undefined);
  const own = stated ? toCents(stated.value) : main.decision?.absCents;
  const asked = [own, ...flows.map((flow) => (flow === main ? undefined : flow.decision?.absCents))];
  const sums = sumsOf(codes);
  const [reference, printed] = [codedReference(codes, flows), found.payment_reference];
  const currency = found.currency?.value;
  const other = codes.some((code) => code.currency === currency) ? undefined : codes[0]?.currency;
  return [
    own !== undefined && sums[0] !== undefined && !sums.some((cents) => asked.includes(cents))
      ? codeDiffers('payable', formatCents(own), formatCents(sums[0]), 'payment')
      : [],
    currency && other ? codeDiffers('currency', currency, other, 'payment') : [],
    reference && printed && printed.confidence >= SURE_FROM && !holds(reference, printed.value)
      ? codeDiffers('payment_reference', printed.value, reference, 'payment')
      : [],
  ].flat();
}
