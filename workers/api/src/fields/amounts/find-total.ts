import { distance } from 'fastest-levenshtein';
import { formatCents } from '../../language/index.ts';
import { type Finding, NOTHING, type Option, points, weigh } from '../finding.ts';
import { groupBy } from '../group-by.ts';
import type { Reading } from '../reading.ts';
import { jointLegibility } from '../sheet/legibility.ts';
import { isScanned, spotIn } from '../sheet/sheet.ts';
import { amountRole, NET_AMOUNT } from '../cues/amounts.ts';
import type { Figure } from './figures.ts';
import { carriedFrom, isAddend, isTaxOn, itemsAddUpTo, type Split, taxSplits, tillTotals, withRole } from './sums.ts';
import { labelScore, totalIsExpected } from './total-weights.ts';

/** What the figures say about each other. */
interface Ledger {
  figures: readonly Figure[];
  rates: readonly number[];
  splits: Split[];
  till: number[];
  /** For each sum, the earlier one that it was carried on from. */
  carried: Map<Figure, Figure>;
  largest: number;
  /** The till rounds to five cents. */
  isRounding: boolean;
}

const CHECKED = 0.99;
const CONTRADICTED = 0.75;
const GUESSED = 0.5;
/** The lead that an amount can get from its size. */
const SIZE_ALONE = 2.35;

function ledgerOf({ sheet, figures, rates }: Reading): Ledger {
  const sums = withRole(figures, 'grand', 'total', 'due', 'net', 'amount').filter((sum) => sum.placement !== 'column');
  const carried = sums.flatMap((sum) => {
    const from = carriedFrom(figures, sum);
    return from ? [[sum, from] as const] : [];
  });
  const costs = figures.filter(({ role }) => role !== 'cash' && role !== 'change' && role !== 'aside');
  const largest = Math.max(0, ...costs.map((figure) => figure.size));
  return {
    figures,
    rates,
    splits: taxSplits(figures, rates),
    till: tillTotals(figures),
    carried: new Map(carried),
    largest,
    isRounding: sheet.rows.some((row) => row.key.length < 40 && amountRole(row.key) === 'rounding'),
  };
}

/** Points from sums that come out at this amount. */
function proofsFor(size: number, same: readonly Figure[], ledger: Ledger): number {
  const { figures, rates, splits, till, carried } = ledger;
  const slack = ledger.isRounding && size % 5 === 0 ? 2 : 0;
  const isGross = splits.some(({ net, vat }) => Math.abs(net.size + vat.size - size) <= slack);
  const holdsTax = withRole(figures, 'vat').some((vat) =>
    rates.some((rate) => isTaxOn(size - vat.size, vat.size, rate)),
  );
  return points(
    [isGross || same.some((figure) => carried.has(figure)), 2.5],
    [holdsTax && !isGross, 1],
    [till.includes(size), 3],
    [
      slack > 0 &&
        withRole(figures, 'grand', 'total', 'subtotal').some(
          (sum) => sum.size % 5 !== 0 && Math.abs(sum.size - size) <= slack,
        ),
      1.8,
    ],
    [same.some((figure) => figure.role && itemsAddUpTo(figures, figure)), 1.2],
  );
}

/** Points from sums in which this amount is only a step. */
function objectionsTo(size: number, same: readonly Figure[], { figures, splits, carried }: Ledger): number {
  const sizes = new Set(figures.map((figure) => figure.size));
  const steps = [...carried].filter(([, from]) => from.size === size);
  const isNet = splits.some(({ net, vat }) => net.size === size && sizes.has(size + vat.size));
  const isRounded = withRole(figures, 'grand', 'total', 'due', 'cash', 'card', 'paid', 'rounding').some(
    (later) =>
      later.size % 5 === 0 &&
      size % 5 !== 0 &&
      Math.abs(later.size - size) < 5 &&
      later.cell.index > (same[0]?.cell.index ?? 0),
  );
  const isSettled = (due: Figure): boolean =>
    withRole(figures, 'paid', 'instalment').some((paid) => paid.size > 0 && sizes.has(due.size + paid.size));
  const isStep = isNet || steps.some(([to]) => to.role !== 'due' || !isSettled(to));
  const last = same.at(-1);
  return points(
    [isStep, -4],
    [!isStep && last && isAddend(figures, last), -2.5],
    [splits.some(({ vat, rate }) => vat.size === size && rate !== undefined), -3],
    [isRounded, -3],
    [same.some((figure) => figure.role === 'due' && isSettled(figure)), -3],
    [
      same.some((figure) => figure.role === 'vat' && figure.placement === 'beside') && size < Math.max(...sizes) / 3,
      -2,
    ],
  );
}

/** A scanned amount that no sum bears out is suspect where a sum should have. */
function uncheckedLegibility(size: number, same: readonly Figure[], { till, isRounding }: Ledger): number {
  const read = same.filter((figure) => !figure.isGuessed);
  const isContradicted =
    read.length < 2 && read.every(({ cell }) => isScanned(cell)) && (till.length > 0 || (isRounding && size % 5 !== 0));
  return Math.max(GUESSED, jointLegibility(read)) * (isContradicted ? CONTRADICTED : 1);
}

function printedOptions(reading: Reading, ledger: Ledger): Option[] {
  const scoreOf = (figure: Figure): number => labelScore(figure, reading);
  const isSigned = reading.type === 'bank_statement';
  const worthy = reading.figures.filter(
    (figure) => figure.size > 0 || figure.role === 'grand' || figure.role === 'total',
  );
  const isPurchase = reading.type === 'invoice' || reading.type === 'receipt';
  const isOnlyOne = totalIsExpected(reading.type) && new Set(worthy.map((figure) => figure.size)).size === 1;
  return [...groupBy(worthy, (figure) => figure.size)].map(([size, unranked]) => {
    const same = unranked.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const [best = 0, ...others] = same.map(scoreOf);
    const proofs = isSigned ? 0 : proofsFor(size, same, ledger);
    const repeats = 0.6 * Math.min(2, others.filter((score) => score > 0).length);
    const score =
      best +
      repeats +
      proofs +
      objectionsTo(size, unranked, ledger) +
      points(
        [size === ledger.largest, 0.8],
        [size === 0, -3],
        [isOnlyOne, 3.5],
        [isPurchase && proofs === 0 && 4 * size < ledger.largest, -1.5],
      );
    const legibility = proofs >= 1 ? CHECKED : uncheckedLegibility(size, same, ledger);
    return { value: formatCents(isSigned ? (same[0]?.cents ?? size) : size), score, spots: same, legibility };
  });
}

/** Totals that follow from the sums where OCR garbled the printed one, shown at the total's row. */
function reckonedOptions({ sheet, figures }: Reading, { splits, till, isRounding }: Ledger): Option[] {
  const totalRows = sheet.rows.filter(
    (row) => ['grand', 'total', 'due'].includes(amountRole(row.key) ?? '') || NET_AMOUNT.test(row.key),
  );
  const ends = totalRows.flatMap((row) => row.cells.slice(-1)).filter(isScanned);
  const gross = splits
    .filter(({ rate }) => rate !== undefined)
    .map(({ net, vat }) => (isRounding ? 5 * Math.round((net.size + vat.size) / 5) : net.size + vat.size));
  const unprinted = [...new Set([...till, ...gross])].filter((size) => !figures.some((figure) => figure.size === size));
  return unprinted.flatMap((size) => {
    const digitsOf = (text: string): string => (text.match(/[\d.,]+/g)?.at(-1) ?? '').replace(/\D/g, '');
    const errorsIn = (text: string): number => distance(digitsOf(text), String(size));
    const [closest] = ends.toSorted((a, b) => errorsIn(a.text) - errorsIn(b.text));
    if (!closest) return [];
    const errors = errorsIn(closest.text);
    const isProvenTwice = till.includes(size) && gross.includes(size);
    const score = points(
      [true, till.includes(size) || errors <= 2 ? 2.5 : 1],
      [till.includes(size), 0.8],
      [errors <= 1, 2],
      [errors === 0, 2],
      [isProvenTwice, 4],
    );
    return [
      {
        value: formatCents(size),
        score,
        spots: [spotIn(closest)],
        legibility: errors === 0 || isProvenTwice ? 0.95 : 0.7,
      },
    ];
  });
}

/** Of two totals under the same label, being the larger does not make one the right one. */
function doubtNamesakes(finding: Finding, figures: readonly Figure[]): Finding {
  const [best, second] = finding.options;
  const [one, other] = [best, second].map((option) => figures.find((figure) => figure === option?.spots[0]));
  const areNamesakes = one?.placement === 'beside' && other?.placement === 'beside' && one.label === other.label;
  if (!best || !second || !areNamesakes || best.score - second.score > SIZE_ALONE) return finding;
  return { ...finding, confidence: Math.min(finding.confidence, 0.5), uncertainty: 'rivals' };
}

export function findTotal(reading: Reading): Finding {
  const ledger = ledgerOf(reading);
  const options = [...printedOptions(reading, ledger), ...reckonedOptions(reading, ledger)];
  const isExpected = totalIsExpected(reading.type);
  if (options.length === 0 && !isExpected) return NOTHING;
  return doubtNamesakes(weigh(options, { bar: 2.2, isExpected }), reading.figures);
}
