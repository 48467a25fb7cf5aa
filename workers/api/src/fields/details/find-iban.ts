import { countrySpecs } from 'ibantools';
import { isIban } from '../../language/index.ts';
import { asDigits } from '../cues/misreadings.ts';
import { OWN_ACCOUNT } from '../cues/payment.ts';
import { type Finding, NOTHING, points, pool, weigh } from '../finding.ts';
import type { Reading } from '../reading.ts';
import { labelBefore, sentenceAround } from '../sheet/labels.ts';
import { findOnSheet, isScanned } from '../sheet/sheet.ts';

const BEGINNING = /(?<=^|[^\p{L}\d]|IBAN)([A-Z]{2}) ?[\dOIlSB]{2}/gu;
const MOST_IBANS = 20;
const LONGEST_WRITTEN = 60;

/** The checksum tells whether letters that OCR read among the digits were digits. */
function validReading(written: string): string | undefined {
  const country = written.slice(0, 2);
  const keepingBankCode = country + asDigits(written.slice(2, 4)) + written.slice(4, 8) + asDigits(written.slice(8));
  return [written, country + asDigits(written.slice(2)), keepingBankCode]
    .map((reading) => reading.toUpperCase())
    .find(isIban);
}

/** Everything that has an IBAN's shape; `value` only where its checksum holds. */
export function findIbans(text: string): { start: number; end: number; value?: string }[] {
  return [...text.matchAll(BEGINNING)].flatMap(({ 1: country = '', index }) => {
    const length = countrySpecs[country]?.chars;
    const rest = text.slice(index, index + LONGEST_WRITTEN);
    const written = length ? new RegExp(`^(?:[\\s-]{0,2}[A-Za-z\\d]){${length}}`).exec(rest)?.[0] : undefined;
    if (!written || written.replace(/\D/g, '').length < 8) return [];
    return [{ start: index, end: index + written.length, value: validReading(written.replace(/[\s-]/g, '')) }];
  });
}

/** The account to pay into. Of several, the first is as good as any, so they are no rivals. */
export function findIban({ sheet, type }: Reading): Finding {
  const written = findOnSheet(sheet, findIbans)
    .slice(0, MOST_IBANS)
    .filter((iban) => {
      const { before, after } = sentenceAround(sheet, iban);
      return type === 'bank_statement' || !OWN_ACCOUNT.test(`${labelBefore(iban)} ${before} ${after.slice(0, 40)}`);
    });
  // On a statement, the accounts further down are other people's.
  const own = type === 'bank_statement' ? written.slice(0, 1) : written;
  const valid = own.flatMap((iban) => (iban.value ? [{ ...iban, value: iban.value }] : []));
  const options = valid.map((iban, index) => ({
    value: iban.value,
    score: 6 + points([index === 0, 4]),
    spots: [iban],
    legibility: 1,
  }));
  if (options.length > 0) return weigh(pool(options), { bar: 0, isExpected: false });

  const isNeeded = type === 'invoice' || type === 'reminder';
  const isSmudged = own.some((iban) => isScanned(iban.cell) && /\biban$/.test(labelBefore(iban)));
  return isNeeded && isSmudged ? { ...NOTHING, uncertainty: 'illegible' } : NOTHING;
}
