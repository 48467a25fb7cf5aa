// The totals that a till receipt's arithmetic gives, whether or not the printed one is legible.
import { groupBy } from '#schema/language/group-by.ts';
import { formatCents } from '../../../language/index.ts';
import { tillTotals, withRole } from '../amounts/sums.ts';
import type { FinderInput } from '../finder-input.ts';
import { doubted, type FieldFinding, isSure, type ValueOption, valueOf } from '../finding.ts';
import { isGermanTill } from './is-german-till.ts';
import { readItems } from './items.ts';
import { grossOf, readVatTable } from './vat-table.ts';

const PROVEN = 0.98;
const UNPROVEN = 0.6;
const MOST_OFFERED = 4;

/** By cash less change, the table of VAT and the items. The score counts the ways that lead to each; most first. */
function workedTotals(input: FinderInput): ValueOption[] {
  const { lines, unread } = readVatTable(input);
  const items = readItems(input.sheet);
  const ways = [
    ...[...new Set(tillTotals(input.amounts))].map((cents) => ({
      cents,
      spots: withRole(input.amounts, 'cash', 'change'),
    })),
    { cents: unread.length > 0 ? 0 : grossOf(lines), spots: lines.flatMap(({ spots }) => spots.slice(-1)) },
    {
      cents: items.length > 1 ? items.reduce((sum, { cents }) => sum + cents, 0) : 0,
      spots: items.map(({ spot }) => spot),
    },
  ];
  return [
    ...groupBy(
      ways.filter(({ cents }) => cents > 0),
      ({ cents }) => cents,
    ),
  ]
    .map(([cents, same]) => ({ value: formatCents(cents), score: same.length, spots: same[0]?.spots ?? [] }))
    .sort((a, b) => b.score - a.score);
}

/**
 * Holds the total that the labels gave against the arithmetic. Two ways that agree settle a doubt, unless only another
 * total is printed, and raise one about any other. While a doubt remains, all that they give is offered.
 */
export function withWorkedTotals(total: FieldFinding, input: FinderInput): FieldFinding {
  const worked = isGermanTill(input) ? workedTotals(input) : [];
  const [best] = worked;
  if (!best) return total;
  const isProven = best.score > 1;
  const printed = total.options.find(({ value }) => value === best.value);
  if (isSure(total)) return isProven && valueOf(total) !== best.value ? doubted(total, [best]) : total;

  const first = isProven || !total.isTaken ? [printed ?? best] : total.options.slice(0, 1);
  const all = [...first, ...worked, ...total.options];
  const options = all.filter((one) => all.find(({ value }) => value === one.value) === one).slice(0, MOST_OFFERED);
  const isPrinted = input.amounts.some(({ absCents }) => formatCents(absCents) === best.value);
  const hasOtherTotal = withRole(input.amounts, 'grand', 'total', 'due').some(
    ({ placement }) => placement === 'beside',
  );
  if (isProven && (isPrinted || !hasOtherTotal)) return { ...total, options, isTaken: true, confidence: PROVEN };
  return total.isTaken
    ? { ...total, options }
    : { ...total, options, isTaken: true, confidence: UNPROVEN, uncertainty: 'illegible' };
}
