// A till's table of VAT. Its columns come in any order and their headings are often illegible, so the arithmetic
// tells which amount is which.
import { groupBy } from '#schema/language/group-by.ts';
import type { LabelledAmount } from '../amounts/read-amounts.ts';
import type { FinderInput } from '../finder-input.ts';
import type { SheetRow } from '../sheet/sheet.ts';
import { isGermanTill } from './is-german-till.ts';

/** In cents. */
export interface VatLine {
  rate: number;
  net: number;
  vat: number;
  /** The printed amounts that agree with it. */
  spots: LabelledAmount[];
}

export interface VatTable {
  lines: VatLine[];
  /** Rates whose rows do not add up, with what is legible of them. */
  unread: { rate: number; amounts: LabelledAmount[] }[];
}

/** 5 and 16 per cent held in the second half of 2020. */
const RATE = /(?<![\d.,])0?(5|7|16|19)(?:[.,]\d\d?)? ?%/;
const MOST_AMOUNTS = 6;

const rateIn = ({ cells }: SheetRow): number => Number(RATE.exec(cells.map(({ text }) => text).join(' '))?.[1] ?? 0);

export const grossOf = (lines: readonly VatLine[]): number => lines.reduce((sum, { net, vat }) => sum + net + vat, 0);

/** The line for a gross amount, with those of the amounts that are its net, its tax or itself. */
function lineFor(rate: number, gross: number, vat: number, amounts: readonly LabelledAmount[]): VatLine[] {
  const spots = [gross - vat, vat, gross].flatMap((cents) => amounts.find(({ absCents }) => absCents === cents) ?? []);
  return vat > 0 && Math.abs((gross * rate) / (100 + rate) - vat) <= 1 ? [{ rate, net: gross - vat, vat, spots }] : [];
}

/** Any two of net, tax and gross give the third. */
function readLine(rate: number, amounts: readonly LabelledAmount[]): VatLine | undefined {
  const values = amounts.map(({ absCents }) => absCents);
  const readings = values.flatMap((large) =>
    values.flatMap((small) => [
      ...lineFor(rate, large + small, small, amounts),
      ...lineFor(rate, large, small, amounts),
      ...lineFor(rate, large, large - small, amounts),
    ]),
  );
  return readings.toSorted((a, b) => b.spots.length - a.spots.length)[0];
}

export function readVatTable(input: FinderInput): VatTable {
  const table: VatTable = { lines: [], unread: [] };
  if (!isGermanTill(input)) return table;
  const rated = input.amounts.filter(({ role }) => role !== 'discount');
  for (const [rate, all] of groupBy(rated, ({ cell }) => rateIn(cell.row))) {
    if (!rate) continue;
    // Some tills print the rate beside each item too. The table comes after them.
    const amounts = all.slice(-MOST_AMOUNTS);
    const inLastRow = amounts.filter(({ cell }) => cell.row === amounts.at(-1)?.cell.row);
    const line = readLine(rate, inLastRow) ?? readLine(rate, amounts);
    if (line) table.lines.push(line);
    else table.unread.push({ rate, amounts: inLastRow });
  }
  return table;
}

/**
 * The lines that make up a total. One may be the rest, if its row bears that out: it is half legible, or its tax is so
 * small that net and gross could be mistaken for each other.
 */
export function linesFor(total: number, { lines, unread }: VatTable): VatLine[] | undefined {
  if (grossOf(lines) === total) return lines;
  const withRest = (known: VatLine[], rate: number, amounts: LabelledAmount[], least: number): VatLine[][] => {
    const rest = total - grossOf(known);
    return lineFor(rate, rest, Math.round((rest * rate) / (100 + rate)), amounts)
      .filter(({ spots }) => spots.length >= least)
      .map((line) => [...known, line]);
  };
  return [
    ...unread.flatMap(({ rate, amounts }) => withRest(lines, rate, amounts, 1)),
    ...lines.flatMap((line) =>
      withRest(
        lines.filter((other) => other !== line),
        line.rate,
        line.spots,
        2,
      ),
    ),
  ][0];
}
