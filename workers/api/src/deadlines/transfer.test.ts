import { expect, test } from 'vitest';
import { transferFor } from './transfer.ts';

const IBAN = 'DE81999999990004471820';
const BILL = {
  type: 'invoice',
  issuer: 'Tischlerei\nAumüller',
  iban: IBAN,
  amount: '452.20',
  currency: 'EUR',
  reference: '2026-1187',
};

function transfer(values, { unsure = [], warnings = [], origin = 'rules' } = {}) {
  const fields = Object.fromEntries(
    Object.entries({ ...BILL, ...values }).flatMap(([name, value]) => (value ? [[name, { value, origin }]] : [])),
  );
  return transferFor({ fields, unsure_fields: unsure, warnings });
}

test('the code holds what is left to pay, one entry a line', () => {
  expect(transfer({ payable: '52.20' }).code.payload.split('\n')).toEqual([
    'BCD',
    '002',
    '1',
    'SCT',
    '',
    'Tischlerei Aumüller',
    IBAN,
    'EUR52.20',
    '',
    '',
    '2026-1187',
  ]);
});

test.each([
  [{ payment: 'debit' }, {}, 'nothing_to_pay'],
  [{ payable: '0.00' }, {}, 'nothing_to_pay'],
  [{ iban: null }, {}, 'incomplete'],
  [{ currency: 'CHF' }, {}, 'incomplete'],
  [{}, { unsure: ['amount'] }, 'unconfirmed'],
  [{}, { warnings: [{ kind: 'iban_changed', field: 'iban' }] }, 'unconfirmed'],
  [{}, { warnings: [{ kind: 'iban_changed', field: 'iban' }], origin: 'user' }, null],
])('with %o and %o the obstacle is %s', (values, options, obstacle) => {
  expect(transfer(values, options).obstacle).toBe(obstacle);
});

test('a total that a user entered is not paid in place of what is left', () => {
  const fields = Object.fromEntries(
    Object.entries({ ...BILL, payable: '52.20' }).map(([name, value]) => [
      name,
      { value, origin: name === 'amount' ? 'user' : 'rules' },
    ]),
  );
  expect(transferFor({ fields, unsure_fields: [], warnings: [] }).obstacle).toBe('unconfirmed');
});
