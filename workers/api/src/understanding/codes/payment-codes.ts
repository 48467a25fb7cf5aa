// GiroCodes (EPC069-12) and Swiss QR-bills (SIX's Implementation Guidelines, version 2): one value to a line.
import type { Page } from '#schema/documents/pages.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import { parseTypedValue } from '../../language/index.ts';

export interface PaymentCode {
  isSwiss: boolean;
  iban: string;
  payee?: string;
  /** Absent where the payer chooses it. */
  amount?: string;
  currency: string;
  /** What the transfer is to say. */
  reference?: string;
  /** The bill's number and day, which only a QR-bill can state. */
  number?: string;
  date?: string;
}

const AMOUNT = /^\d{1,9}(?:[.,]\d{1,2})?$/;

function valid(field: FieldName, text = ''): string | undefined {
  const parsed = parseTypedValue(field, text, 'en');
  return 'value' in parsed ? parsed.value : undefined;
}

const amountOf = (text = ''): string | undefined =>
  AMOUNT.test(text) && /[1-9]/.test(text) ? Number(text.replace(',', '.')).toFixed(2) : undefined;

function giroCodeOf(lines: string[]): PaymentCode | undefined {
  const [tag, version = '', , kind, , name, account, sum = '', , structured, unstructured] = lines;
  const iban = valid('iban', account);
  if (tag !== 'BCD' || !/^00[12]$/.test(version) || (kind !== 'SCT' && kind !== 'INST') || !iban) return undefined;
  const [, currency = 'EUR', amount] = /^([A-Z]{3})? ?(.*)$/.exec(sum) ?? [];
  const reference = valid('payment_reference', structured || unstructured);
  return { isSwiss: false, iban, payee: valid('payee', name), amount: amountOf(amount), currency, reference };
}

/** Swico's syntax S1 for what a QR-bill says about its invoice: `//S1/10/4711/11/260512`, with `\/` for a slash. */
function billingOf(line = ''): Pick<PaymentCode, 'number' | 'date'> {
  if (!line.startsWith('//S1/')) return {};
  const parts = line.slice(5).split(/(?<!\\)\//);
  const tagged = (tag: string): string | undefined =>
    parts.find((_, index) => index % 2 === 1 && parts[index - 1] === tag)?.replace(/\\(.)/g, '$1');
  const day = tagged('11')?.replace(/^(\d\d)(\d\d)(\d\d)$/, '20$1-$2-$3');
  return { number: valid('reference', tagged('10')), date: valid('date', day) };
}

function swissCodeOf(lines: string[]): PaymentCode | undefined {
  const [tag, version = '', , account, , name] = lines;
  const [amount, currency = ''] = lines.slice(18);
  const [structured, message, trailer, billing] = lines.slice(28);
  const iban = valid('iban', account);
  const isBill = tag === 'SPC' && version.startsWith('02') && trailer === 'EPD' && ['CHF', 'EUR'].includes(currency);
  if (!isBill || !iban) return undefined;
  const [payee, reference] = [valid('payee', name), valid('payment_reference', structured || message)];
  return { isSwiss: true, iban, payee, amount: amountOf(amount), currency, reference, ...billingOf(billing) };
}

/** In the order of the pages. One whose account fails its checksum is none. */
export function paymentCodesOf(pages: readonly Page[]): PaymentCode[] {
  const texts = new Set(pages.flatMap(({ codes = [] }) => codes.map(({ text }) => text)));
  return [...texts].flatMap((text) => {
    const lines = text
      .trim()
      .split(/\r\n|[\r\n]/)
      .map((line) => line.trim());
    return giroCodeOf(lines) ?? swissCodeOf(lines) ?? [];
  });
}
