import { formatCents, toCents } from '../../../language/index.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, NO_VALUE, singleValue, valueOf } from '../finding.ts';
import { linesFor, readVatTable } from '../till/vat-table.ts';
import type { LabelledAmount } from './read-amounts.ts';
import { isTaxOn, type TaxSplit, taxSplits, withRole } from './sums.ts';

const NO_TAXES = { net: NO_VALUE, vat: NO_VALUE, vat_rates: NO_VALUE };
const PROVEN = 0.97;
/** The tolerance in cents, since some countries round cash totals to five. */
const ROUNDING = 2;

const sumOf = (amounts: readonly LabelledAmount[]): number => amounts.reduce((sum, amount) => sum + amount.absCents, 0);

/** One split or two that make up the whole total, at a known rate if there are such. */
function splitsOf(total: number, splits: readonly TaxSplit[]): TaxSplit[] {
  const rated = splits.filter(({ rate }) => rate !== undefined).slice(-40);
  const pairs = rated.flatMap((a, index) => rated.slice(index + 1).flatMap((b) => (a.rate === b.rate ? [] : [[a, b]])));
  const choices = [...rated.map((split) => [split]), ...pairs, ...splits.map((split) => [split])];
  return (
    choices.find((choice) => Math.abs(sumOf(choice.flatMap(({ net, vat }) => [net, vat])) - total) <= ROUNDING) ?? []
  );
}

/** Net amount, tax and rates, only where they add up to the total. */
export function findTaxes(input: FinderInput, total: FieldFinding): Record<'net' | 'vat' | 'vat_rates', FieldFinding> {
  const { amounts, rates } = input;
  const gross = toCents(valueOf(total) ?? '0');
  const confidence = Math.min(PROVEN, total.confidence);
  const printed = (cents: number, parts: LabelledAmount[]): FieldFinding => {
    const whole = amounts.findLast((amount) => amount.absCents === cents);
    return singleValue(formatCents(cents), whole ? [whole] : parts, confidence);
  };
  const rated = (found: number[], spots: LabelledAmount[]): FieldFinding =>
    found.length > 0 ? singleValue(found.toSorted((a, b) => a - b).join(';'), spots, confidence) : NO_VALUE;

  const table = readVatTable(input);
  const lines = linesFor(gross, table) ?? [];
  if (lines.length > 0) {
    const spots = lines.flatMap((line) => line.spots.slice(0, 1));
    const sumUp = (part: 'net' | 'vat'): FieldFinding => {
      const parts = lines.flatMap((line) => line.spots.find(({ absCents }) => absCents === line[part]) ?? line.spots);
      return printed(
        lines.reduce((sum, line) => sum + line[part], 0),
        parts,
      );
    };
    return {
      net: sumUp('net'),
      vat: sumUp('vat'),
      vat_rates: rated(
        lines.map(({ rate }) => rate),
        spots,
      ),
    };
  }
  // The tax at one rate of several is not the whole.
  if (table.lines.length > 0 && table.lines.length + table.unread.length > 1) return NO_TAXES;

  const possible = taxSplits(amounts, rates);
  const splits = splitsOf(gross, possible);
  const [nets, vats] = [splits.map(({ net }) => net), splits.map(({ vat }) => vat)];
  if (splits.length > 0) {
    return {
      net: printed(sumOf(nets), nets),
      vat: printed(sumOf(vats), vats),
      vat_rates: rated(
        splits.flatMap(({ rate }) => rate ?? []),
        vats,
      ),
    };
  }
  for (const vat of withRole(amounts, 'vat')) {
    const rate = rates.find((one) => isTaxOn(gross - vat.absCents, vat.absCents, one));
    if (rate !== undefined) return { net: NO_VALUE, vat: printed(vat.absCents, []), vat_rates: rated([rate], [vat]) };
  }
  // The rest of the total is an item that bears no tax.
  const part = possible.find(
    ({ net, vat, rate }) =>
      rate !== undefined &&
      vat.role === 'vat' &&
      amounts.some(({ absCents }) => absCents > 0 && absCents + sumOf([net, vat]) === gross),
  );
  if (part?.rate)
    return { net: NO_VALUE, vat: printed(part.vat.absCents, []), vat_rates: rated([part.rate], [part.vat]) };
  return NO_TAXES;
}
