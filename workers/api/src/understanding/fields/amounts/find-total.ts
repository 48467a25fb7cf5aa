import { groupBy } from '#schema/language/group-by.ts';
import { formatCents, toCents } from '../../../language/index.ts';
import type { AmountRole } from '../cues/amounts.ts';
import type { FinderInput } from '../finder-input.ts';
import { type FieldFinding, type ValueOption, points, chooseOption } from '../finding.ts';
import { jointLegibility } from '../sheet/legibility.ts';
import { isScanned } from '../sheet/sheet.ts';
import { withWorkedTotals } from '../till/worked-totals.ts';
import { totalsFromSums, totalsFromBalance } from './computed-totals.ts';
import { type CrossChecks, crossChecksOf, pointsAgainst, pointsFor } from './cross-checks.ts';
import { doubtSpaceInTotal } from './doubt-space.ts';
import type { LabelledAmount } from './read-amounts.ts';
import { isTaxOn, withRole } from './sums.ts';
import { labelScore, totalIsExpected } from './total-weights.ts';

const CHECKED = 0.99;
const CONTRADICTED = 0.75;
const GUESSED = 0.5;
/** The lead that an amount can get from its size. */
const SIZE_ALONE = 2.35;

/** The legibility of an amount that no sum confirms. A scanned one is suspect where a sum should have. */
function uncheckedLegibility(
  absCents: number,
  same: readonly LabelledAmount[],
  { till, isRounding }: CrossChecks,
): number {
  const read = same.filter((amount) => !amount.isGuessed);
  const isContradicted =
    read.length < 2 &&
    read.every(({ cell }) => isScanned(cell)) &&
    (till.length > 0 || (isRounding && absCents % 5 !== 0));
  return Math.max(GUESSED, jointLegibility(read)) * (isContradicted ? CONTRADICTED : 1);
}

function printedOptions(input: FinderInput, checks: CrossChecks): ValueOption[] {
  const scoreOf = (amount: LabelledAmount): number => labelScore(amount, input);
  const isSigned = input.type === 'bank_statement';
  const possible = input.amounts.filter(
    (amount) => amount.absCents > 0 || amount.role === 'grand' || amount.role === 'total',
  );
  const isPurchase = input.type === 'invoice' || input.type === 'receipt';
  const credited = input.type === 'credit_note' ? possible.filter(({ cents }) => cents < 0) : [];
  const mostCredited = Math.max(-1, ...credited.map(({ absCents }) => absCents));
  // A statement opens with a balance too, often under the same name.
  const lastBalance = isSigned ? withRole(possible, 'closing_balance').at(-1) : undefined;
  const isOnlyOne = totalIsExpected(input.type) && new Set(possible.map((amount) => amount.absCents)).size === 1;
  return [...groupBy(possible, (amount) => amount.absCents)].map(([absCents, unranked]) => {
    const same = unranked.toSorted((a, b) => scoreOf(b) - scoreOf(a));
    const [best = 0, ...others] = same.map(scoreOf);
    const proofs = isSigned ? 0 : pointsFor(absCents, same, checks);
    const repeats = 0.6 * Math.min(2, others.filter((score) => score > 0).length);
    const score =
      best +
      repeats +
      proofs +
      pointsAgainst(absCents, unranked, checks) +
      points(
        [absCents === checks.largest, 0.8],
        [absCents === 0, -3],
        [absCents === mostCredited, 3],
        [absCents === lastBalance?.absCents, 3],
        [isOnlyOne, 3.5],
        [isPurchase && proofs === 0 && 4 * absCents < checks.largest, -1.5],
      );
    const legibility = proofs >= 1 ? CHECKED : uncheckedLegibility(absCents, same, checks);
    return { value: formatCents(isSigned ? (same[0]?.cents ?? absCents) : absCents), score, spots: same, legibility };
  });
}

/** Doubts a total that beats another under the same label only by being larger. */
function doubtSameLabel(finding: FieldFinding, amounts: readonly LabelledAmount[]): FieldFinding {
  const [best, second] = finding.options;
  const [one, other] = [best, second].map((option) => amounts.find((amount) => amount === option?.spots[0]));
  const haveSameLabel = one?.placement === 'beside' && other?.placement === 'beside' && one.label === other.label;
  if (!best || !second || !haveSameLabel || best.score - second.score > SIZE_ALONE) return finding;
  return { ...finding, confidence: Math.min(finding.confidence, 0.5), uncertainty: 'rivals' };
}

/** Doubts a total that is not the sum of a plain bill's one net amount and its tax: it is misprinted or misread. */
function doubtUnbalanced(finding: FieldFinding, { amounts, rates, type }: FinderInput): FieldFinding {
  const [best] = finding.options;
  const centsOf = (role: AmountRole): number[] => [...new Set(withRole(amounts, role).map(({ absCents }) => absCents))];
  const [[net, ...nets], [vat, ...vats]] = [centsOf('net'), centsOf('vat')];
  const others = withRole(amounts, 'surcharge', 'discount', 'rounding', 'paid', 'instalment');
  if (!best || !net || !vat || type !== 'invoice' || nets.length + vats.length + others.length > 0) return finding;
  if (Math.abs(net + vat - toCents(best.value)) <= 2 || !rates.some((rate) => isTaxOn(net, vat, rate))) return finding;
  // A row that gives net, tax and their sum is that of one rate among several.
  const netRow = withRole(amounts, 'net')[0]?.cell.row;
  if (amounts.some(({ cell, absCents }) => cell.row === netRow && absCents === net + vat)) return finding;
  // An outlay without tax may be added after it.
  if (
    amounts.some(
      ({ absCents }) =>
        absCents > 0 && net + vat + absCents === toCents(best.value) && absCents !== net && absCents !== vat,
    )
  )
    return finding;
  const sum = { value: formatCents(net + vat), score: best.score, spots: withRole(amounts, 'net', 'vat') };
  const options = [best, sum, ...finding.options.slice(1).filter(({ value }) => value !== sum.value)];
  return { ...finding, options, confidence: Math.min(finding.confidence, 0.5), uncertainty: 'rivals' };
}

export function findTotal(input: FinderInput): FieldFinding {
  const checks = crossChecksOf(input);
  const options = [...printedOptions(input, checks), ...totalsFromSums(input, checks), ...totalsFromBalance(input)];
  const isExpected = totalIsExpected(input.type) || input.isUnreadable;
  const weighed = chooseOption(options, { threshold: 2.2, isExpected });
  return withWorkedTotals(doubtSpaceInTotal(doubtUnbalanced(doubtSameLabel(weighed, input.amounts), input)), input);
}
