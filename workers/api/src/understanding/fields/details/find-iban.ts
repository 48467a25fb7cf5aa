import { countrySpecs } from 'ibantools';
import { isIban } from '../../../language/index.ts';
import { keyOf } from '../cues/key.ts';
import { asDigits } from '../cues/misreadings.ts';
import { FORMER_ACCOUNT, OWN_ACCOUNT, PAY_INTO } from '../cues/payment.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, NO_VALUE, points, mergeEqualOptions, chooseOption } from '../finding.ts';
import { labelAbove, labelBefore, sentenceAround } from '../sheet/labels.ts';
import { findOnSheet, isScanned, type Sheet, type Spot } from '../sheet/sheet.ts';

/** How an IBAN begins. A creditor's identifier for debits begins alike, and goes on with ZZZ. */
const BEGINNING = /(?<=^|[^\p{L}\d]|IBAN)([A-Z]{2}) ?[\dOIlSB]{2}(?! ?[Zz]{2})/gu;
const CREDITOR_ID = /(?:glaeubiger|creditor) ?id/;
const MOST_IBANS = 20;
const LONGEST_WRITTEN = 60;

/**
 * The IBAN, if its checksum holds as printed or with digits for misread letters. The checksum passes one wrong reading
 * in 97, so letters beyond a line's end, which may be any word, are not tried.
 */
function validSpelling(asPrinted: string): string | undefined {
  const written = asPrinted.replace(/[\s-]/g, '');
  if (/[\n\t][\s-]?[A-Za-z]/.test(asPrinted)) return [written.toUpperCase()].find(isIban);
  const country = written.slice(0, 2);
  const keepingBankCode = country + asDigits(written.slice(2, 4)) + written.slice(4, 8) + asDigits(written.slice(8));
  return [written, country + asDigits(written.slice(2)), keepingBankCode]
    .map((spelling) => spelling.toUpperCase())
    .find(isIban);
}

/** Everything that has an IBAN's shape; `value` only where its checksum holds. */
export function findIbans(text: string): { start: number; end: number; value?: string }[] {
  return [...text.matchAll(BEGINNING)].flatMap(({ 1: country = '', index }) => {
    const length = countrySpecs[country]?.chars;
    const rest = text.slice(index, index + LONGEST_WRITTEN);
    const written = length ? new RegExp(`^(?:[\\s-]{0,2}[A-Za-z\\d]){${length}}`).exec(rest)?.[0] : undefined;
    if (!written || written.replace(/\D/g, '').length < 8) return [];
    return [{ start: index, end: index + written.length, value: validSpelling(written) }];
  });
}

/** The words from a little before an account to a little after it. */
const keyAround = ({ cell, start, end }: Spot, before: number, after: number): string =>
  keyOf(cell.row.page.text.slice(Math.max(0, start - before), end + after));

function isCreditorId(sheet: Sheet, spot: Spot): boolean {
  const label = labelBefore(spot) || labelAbove(sheet, spot);
  return CREDITOR_ID.test(label.slice(-30)) && !/iban|konto/.test(label.slice(-30));
}

export const isFormerAccount = (sheet: Sheet, iban: Spot): boolean =>
  FORMER_ACCOUNT.test(sentenceAround(sheet, iban).before.slice(-60));

function isReadersOwn(sheet: Sheet, iban: Spot, recipient: string | undefined): boolean {
  const { before, after } = sentenceAround(sheet, iban);
  const own = `${labelAbove(sheet, iban)} ${labelBefore(iban)} ${before} ${after.slice(0, 60)}`;
  if (OWN_ACCOUNT.test(own) && !/(?:ueberweisen|zahlen) sie|unser/.test(before.slice(-60))) return true;
  // A payment slip names the reader too, but also a payee.
  const near = keyAround(iban, 90, 70);
  const holder = /kontoinhaber(?:in)? (.{0,50})/.exec(near)?.[1];
  const surname = recipient && keyOf(recipient).split(' ').at(-1);
  return (
    Boolean(surname && holder?.split(' ').slice(0, 5).includes(surname)) &&
    !/empfaenger|verwendungszweck|zahler/.test(keyAround(iban, 400, 200))
  );
}

/**
 * The account to pay into: the one beside the words that ask for money, or else the first. A sender's several accounts
 * are no rivals, since any of them will do.
 */
export function findIban({ sheet, type }: FinderInput, recipient?: string): FieldFinding {
  const written = findOnSheet(sheet, findIbans)
    .slice(0, MOST_IBANS)
    .filter((iban) => !isCreditorId(sheet, iban))
    .filter((iban) => type === 'bank_statement' || !isReadersOwn(sheet, iban, recipient));
  // On a statement, the accounts further down are other people's.
  const own = type === 'bank_statement' ? written.slice(0, 1) : written;
  const valid = own.flatMap((iban) => (iban.value ? [{ ...iban, value: iban.value }] : []));
  const usable = valid.filter((iban) => !isFormerAccount(sheet, iban));
  const chosen = usable.find((iban) => PAY_INTO.test(keyAround(iban, 160, 80))) ?? usable[0];
  const options = valid.map((iban) => ({
    value: iban.value,
    score: 6 + points([iban === chosen, 4]),
    spots: [iban],
    legibility: 1,
  }));
  if (options.length > 0) return chooseOption(mergeEqualOptions(options), { threshold: 0, isExpected: false });

  const isNeeded = type === 'invoice' || type === 'reminder';
  const isMisread = own.some((iban) => isScanned(iban.cell) && /\biban$/.test(labelBefore(iban)));
  return isNeeded && isMisread ? { ...NO_VALUE, uncertainty: 'illegible' } : NO_VALUE;
}
