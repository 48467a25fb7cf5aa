import { expect, test } from 'vitest';
import { reportOf } from './report.ts';
import type { FieldName } from '#schema/vocabulary.ts';
import { isRight, type Label } from './same-value.ts';
import { outcomesOf } from './score-fields.ts';

test.each([
  ['issuer', 'ELEKTRO AUE', 'Elektro Aue GmbH', true],
  ['issuer', 'Elektro', 'Elektro Auerbach GmbH', false],
  ['amount', '8.70', '-8.7', true],
  ['reference', 'R-17', 'R-18', false],
  ['iban', undefined, ['DE89370400440532013000', null], true],
  ['date', '2026-03-01', null, false],
] satisfies [FieldName, string | undefined, Label, boolean][])(
  '%s: %s against the label %j is right: %s',
  (field, found, label, expected) => {
    expect(isRight(field, found, label)).toBe(expected);
  },
);

test('the report tells wrong values that were asked about from those that were not', () => {
  const truth = {
    file: 'a.pdf',
    set: 'post',
    fields: { type: 'invoice', date: '2026-03-01', amount: '5.00', iban: null },
  };
  const byRules = { origin: 'rules' as const, evidence: [] };
  const fields = {
    type: { value: 'invoice', confidence: 0.99, ...byRules },
    date: { value: '2026-03-02', confidence: 0.9, ...byRules },
    amount: { value: '6.00', confidence: 0.5, ...byRules },
  };
  const report = reportOf(outcomesOf(truth, { fields, unsure_fields: ['amount'] }));
  expect(report).toContain('a.pdf amount: 6.00, not "5.00" (asked)');
  expect(report).toContain('| post | 4 | 50.0 % | 25.0 % | 25.0 % |');
  expect(report).toContain('| 0.85 to 0.95 | 1 | 0.0 % | 0.0 % | 100.0 % |');
});
