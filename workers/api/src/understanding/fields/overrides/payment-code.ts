// What a GiroCode or a QR-bill adds to the print. A code is exact, but anyone can paste one over another, and nobody sees
// what it holds. So it never changes where money goes: if it names another account, the print stands and is asked about.
import { distance } from 'fastest-levenshtein';
import type { EInvoice } from '#schema/documents/e-invoice.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { StoredWarning } from '../../../documents/index.ts';
import { codeDiffers, type PaymentCode } from '../../codes/index.ts';
import { findIbans, isFormerAccount } from '../details/find-iban.ts';
import type { FinderInput } from '../finder-input.ts';
import { doubted, type FieldFinding, isSure, singleValue, valueOf } from '../finding.ts';
import { locate } from '../locate.ts';
import { isSameParty, nameKey } from '../parties/name-key.ts';
import type { FieldFindings, FieldOverride } from '../read-findings.ts';
import { findOnSheet, isScanned, type Spot, textAt } from '../sheet/sheet.ts';

/** So many characters of an IBAN may be misread. Another account differs in more: its check digits and its number. */
const MOST_MISREAD = 3;

export const fromCode = (field: FieldName, value: string, input: FinderInput): FieldFinding =>
  singleValue(value, locate(field, value, input), 1, 'embedded');

type WrittenAccount = Spot & { text: string; value?: string };

/** All that has an IBAN's shape, whether or not its checksum holds. */
const writtenAccounts = ({ sheet }: FinderInput): WrittenAccount[] =>
  findOnSheet(sheet, findIbans).map((spot) => ({
    ...spot,
    text: spot.value ?? textAt(spot).replace(/[\s-]/g, '').toUpperCase(),
  }));

const isSpelledBy = (iban: string, { value, text, cell }: WrittenAccount): boolean =>
  value === iban || (!value && isScanned(cell) && distance(text, iban) <= MOST_MISREAD);

/** The warning for a code that the paper does not bear out, by its account or else by its payee's name. */
function objectionTo(
  { iban, payee }: PaymentCode,
  printed: FieldFindings,
  input: FinderInput,
  invoice?: EInvoice,
): StoredWarning | undefined {
  if (invoice?.ibans.length)
    return invoice.ibans.includes(iban) ? undefined : codeDiffers('iban', valueOf(printed.iban) ?? '', iban, 'payment');
  const written = writtenAccounts(input);
  if (written.some((spot) => isSpelledBy(iban, spot) && !isFormerAccount(input.sheet, spot))) return undefined;
  const other = valueOf(printed.iban) ?? written.find(({ value }) => !value)?.text;
  if (other) return codeDiffers('iban', other, iban, 'payment');
  const issuer = valueOf(printed.issuer);
  const isNamed = payee && ((issuer && isSameParty(issuer, payee)) || locate('payee', payee, input).length > 0);
  return isNamed || !issuer ? undefined : { ...codeDiffers('payee', issuer, payee ?? '–', 'payment'), field: 'iban' };
}

/** The value that all codes agree on. Instalments have a code each. */
function agreed(codes: PaymentCode[], key: Exclude<keyof PaymentCode, 'isSwiss'>): string | undefined {
  return new Set(codes.map((code) => code[key])).size === 1 ? codes[0]?.[key] : undefined;
}

/** A code holds what is to be paid, which is the total only if the print says nothing else. */
function amountFrom(amount: string, finding: FieldFinding, isInvoice: boolean): FieldFinding {
  const [best] = finding.options;
  if (best?.value === amount) return isSure(finding) ? finding : { ...finding, isTaken: true, confidence: 0.99 };
  const isMisread =
    best && finding.uncertainty === 'illegible' && !isSure(finding) && distance(best.value, amount) <= 1;
  const isOnlySum = !best && isInvoice;
  return isMisread || isOnlySum ? singleValue(amount, best?.spots ?? [], 0.99) : finding;
}

/** Codes often spell names in capitals or without umlauts, so the print's spelling stays unless it is misread. */
function issuerFrom(payee: string, isSwiss: boolean, finding: FieldFinding, input: FinderInput): FieldFinding {
  const [best] = finding.options;
  if (!best || !finding.isTaken) return isSwiss ? fromCode('issuer', payee, input) : finding;
  if (isSure(finding) || !isSameParty(best.value, payee)) return finding;
  const isMisread = best.spots.some(({ cell }) => isScanned(cell)) && nameKey(best.value) !== nameKey(payee);
  return isMisread ? singleValue(payee, best.spots, 1, 'embedded') : { ...finding, confidence: 0.99 };
}

function overrideFrom(codes: PaymentCode[], printed: FieldFindings): FieldOverride {
  const isSwiss = codes.every((code) => code.isSwiss);
  const [payee, amount] = [agreed(codes, 'payee'), agreed(codes, 'amount')];
  const issuer = valueOf(printed.issuer);
  const lacking: Partial<Record<FieldName, string>> = {
    currency: agreed(codes, 'currency'),
    reference: agreed(codes, 'number'),
    date: agreed(codes, 'date'),
    payee: payee && issuer && !isSameParty(issuer, payee) && agreed(codes, 'iban') ? payee : undefined,
  };
  return (field, finding, input) => {
    if (finding.origin === 'embedded' || finding.origin === 'learned') return finding;
    if (field === 'iban') {
      const code = codes.find(({ iban }) => iban === valueOf(finding)) ?? codes[0];
      if (!code) return finding;
      // OCR may have missed the printed account altogether, so one that only the code names is asked about.
      const stated = fromCode(field, code.iban, input);
      return writtenAccounts(input).some((spot) => isSpelledBy(code.iban, spot)) ? stated : doubted(stated);
    }
    // The left third of a QR-bill is headed "Receipt".
    if (field === 'type' && isSwiss && [undefined, 'receipt', 'other'].includes(valueOf(finding)))
      return singleValue('invoice', [], 0.95);
    if (field === 'issuer' && payee) return issuerFrom(payee, isSwiss, finding, input);
    if (field === 'amount' && amount) return amountFrom(amount, finding, isSwiss || input.type === 'invoice');
    const value = lacking[field];
    return value && !isSure(finding) ? fromCode(field, value, input) : finding;
  };
}

/** `printed` is what the paper says without its codes. */
export function weighPaymentCodes(
  codes: PaymentCode[],
  printed: FieldFindings,
  input: FinderInput,
  invoice?: EInvoice,
): { override: FieldOverride; warnings: StoredWarning[] } {
  const objections = codes.map((code) => objectionTo(code, printed, input, invoice));
  const warning = objections.find(Boolean);
  if (!warning) return { override: overrideFrom(codes, printed), warnings: [] };
  const rivals = codes
    .filter((_, index) => objections[index])
    .map(({ iban }) => ({ value: iban, score: 0, spots: [] }));
  const ask = (finding: FieldFinding): FieldFinding =>
    finding.isTaken ? doubted(finding, rivals) : { ...finding, options: [], uncertainty: 'missing' };
  return { override: (field, finding) => (field === 'iban' ? ask(finding) : finding), warnings: [warning] };
}
