import { expect, test } from 'vitest';
import { nextStepsFor } from './next-steps.ts';

const sure = (value) => ({ value, confidence: 0.95 });
const bill = { amount: sure('86.50'), currency: sure('EUR'), due_date: sure('2025-06-23'), payment: sure('open') };
const stepsFor = (fields) => nextStepsFor([{ id: 'a', title: 'Inspection', fields }], '2025-06-10', 'en');

test('an open bill is to be paid by its due date', () => {
  expect(stepsFor({ ...bill, payable: sure('36.50') })).toEqual([
    { text: 'If you have not yet: pay €36.50 for “Inspection” by 23 Jun 2025.', document_id: 'a' },
  ]);
});

test.each([
  ['is debited', { payment: sure('debit') }],
  ['is a refund', { balance: sure('refund') }],
  ['has nothing left to pay', { payable: sure('0.00') }],
  ['has a doubtful amount', { amount: { value: '86.50', confidence: 0.6 } }],
  ['was due long ago', { due_date: sure('2025-01-23') }],
])('a bill that %s gives no advice', (_, fields) => {
  expect(stepsFor({ ...bill, ...fields })).toEqual([]);
});
