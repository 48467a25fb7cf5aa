import { expect, test } from 'vitest';
import { valuesOf } from './answers.ts';

const candidates = [
  { field: 'date', value: '2026-02-05' },
  { field: 'issuer', value: 'Radwerk' },
];
const confirmation = {
  question_type: 'CONFIRMATION',
  field_affected: 'date',
  fields_affected: ['date', 'issuer'],
  candidates,
};
const extraction = {
  question_type: 'EXTRACTION',
  field_affected: 'issuer',
  fields_affected: ['issuer'],
  candidates: candidates.slice(1),
};

test.each([
  ['yes', { date: '2026-02-05', issuer: 'Radwerk' }],
  [' Ja ', { date: '2026-02-05', issuer: 'Radwerk' }],
  ['6.2.26', { date: '2026-02-06', issuer: 'Radwerk' }],
  [{ issuer: null }, { date: '2026-02-05', issuer: null }],
])('a confirmation answered with %o', (answer, values) => {
  expect(valuesOf(confirmation, answer, 'de')).toEqual(values);
});

test('outside a confirmation, "Ja" is a value like any other', () => {
  expect(valuesOf(extraction, 'Ja', 'de')).toEqual({ issuer: 'Ja' });
});

test.each([
  [confirmation, 'nein', /what is right instead/],
  [confirmation, { amount: '5' }, /takes values for: date, issuer/],
  [confirmation, { date: 'bald' }, /^Date: /],
  [extraction, {}, /takes values for: issuer/],
])('what cannot be meant says what is expected (%#)', (question, answer, message) => {
  expect(() => valuesOf(question, answer, 'en')).toThrow(message);
});
