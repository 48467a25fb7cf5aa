import { SURE_FROM } from '#schema/confidence.ts';
import type { Outcome } from './score-fields.ts';

const BANDS = [0.95, SURE_FROM, 0.65, 0];

export const percent = (count: number, of: number): string => (of === 0 ? '-' : `${((100 * count) / of).toFixed(1)} %`);

function bandOf({ confidence }: Outcome): string {
  if (confidence === undefined) return 'no value';
  const index = BANDS.findIndex((floor) => confidence >= floor);
  return `${BANDS[index]?.toFixed(2)} to ${(BANDS[index - 1] ?? 1).toFixed(2)}`;
}

/** A Markdown table with a row for each group. */
function table(heading: string, outcomes: readonly Outcome[], groupOf: (outcome: Outcome) => string): string {
  const rows = [...new Set(outcomes.map(groupOf))].sort().map((name) => {
    const group = outcomes.filter((outcome) => groupOf(outcome) === name);
    const share = (holds: (outcome: Outcome) => boolean): string => percent(group.filter(holds).length, group.length);
    return [
      name,
      group.length,
      share((one) => one.isRight),
      share((one) => one.isAsked),
      share((one) => !one.isRight && !one.isAsked),
    ];
  });
  const head = [heading, 'Values', 'Right', 'Asked about', 'Wrong or missing, unasked'];
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function reportOf(outcomes: readonly Outcome[]): string {
  const misses = outcomes
    .filter((outcome) => !outcome.isRight)
    .map(
      ({ file, field, found, label, isAsked }) =>
        `${file} ${field}: ${found ?? 'nothing'}, not ${JSON.stringify(label)}${isAsked ? ' (asked)' : ''}`,
    );
  const tables = [
    table('Set', outcomes, (one) => one.set),
    table('Field', outcomes, (one) => one.field),
    table('Confidence', outcomes, bandOf),
  ];
  return [misses.sort().join('\n'), ...tables].join('\n\n').trim();
}
