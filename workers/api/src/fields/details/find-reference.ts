import type { DocumentType } from '#schema/vocabulary.ts';
import { type NumberRole, OF_ANOTHER_PAPER } from '../cues/references.ts';
import { typeNamed } from '../cues/types.ts';
import { type Finding, points, pool, weigh } from '../finding.ts';
import type { Reading } from '../reading.ts';
import { isOnFirstPage } from '../sheet/sheet.ts';
import { type LabelledNumber, NAMED_AS_NUMBER } from './numbers.ts';

type Weights = Partial<Record<NumberRole, number>>;

const ON_BILLS: Weights = {
  invoice: 8.5,
  document: 6,
  receipt: 5.5,
  credit_note: 4,
  file: 4.5,
  payment: 2.5,
  bare: 2.5,
};
const ON_LETTERS: Weights = {
  file: 8.5,
  claim: 8,
  policy: 5.8,
  contract: 5.5,
  document: 5.5,
  invoice: 4.5,
  payment: 3,
  bare: 1,
};

/** The number to quote when writing back differs by type. */
const BY_TYPE: Partial<Record<DocumentType, Weights>> = {
  invoice: ON_BILLS,
  utility_bill: { ...ON_BILLS, contract: 4.5 },
  receipt: { ...ON_BILLS, receipt: 8.5, bare: 0 },
  credit_note: { ...ON_BILLS, credit_note: 9, invoice: 6 },
  reminder: { ...ON_BILLS, file: 8 },
  order_confirmation: { ...ON_BILLS, order: 9, invoice: 3 },
  quote: { ...ON_BILLS, quote: 9, invoice: 3 },
  notice: { ...ON_LETTERS, tax: 5.5 },
  insurance: { ...ON_LETTERS, claim: 10.5, policy: 8, file: 5.5 },
  contract: { ...ON_LETTERS, contract: 9.5, file: 6.5 },
  bank_statement: { document: 6 },
  payslip: { document: 6 },
};

function scoreOf(number: LabelledNumber, { sheet, type }: Reading): number {
  const { role, cell, label, value } = number;
  const weight = ((type && BY_TYPE[type]) ?? ON_LETTERS)[role] ?? 0;
  const heading = sheet.rows.slice(Math.max(0, cell.row.index - 2), cell.row.index + 1);
  const isUnderHeading =
    role === 'bare' && heading.some((row) => row.cells.some(({ key }) => key.length < 30 && typeNamed(key)));
  const standsAlone =
    role === 'bare' && cell.text.startsWith('#') && cell.end === number.end && value.length > 3 && cell.box[1] < 0.4;
  return points(
    [true, weight],
    [(isUnderHeading || standsAlone) && type !== 'receipt', 4],
    [role === 'titled' && typeNamed(label) === type, 7],
    [number.isLoose, -1.5],
    [!NAMED_AS_NUMBER.test(label) && /^(?:19|20)\d\d$|^\d\d?$/.test(value), -5],
    [number.isInSentence, -3],
    [type !== 'reminder' && OF_ANOTHER_PAPER.test(label), -3],
    [!isOnFirstPage(sheet, cell), -2.2],
    [role === 'file' && /(?:kassen|buchungs) ?zeichen$/.test(label), -2.2],
  );
}

export function findReference(reading: Reading, numbers: readonly LabelledNumber[]): Finding {
  const options = numbers.map((number) => ({ value: number.value, score: scoreOf(number, reading), spots: [number] }));
  return weigh(pool(options.filter((option) => option.score > 0)), { bar: 3, isExpected: false });
}

export function findCustomerNumber(numbers: readonly LabelledNumber[]): Finding {
  const options = numbers
    .filter(({ role }) => role === 'customer')
    .map((number) => ({ value: number.value, score: 5, spots: [number] }));
  return weigh(pool(options), { bar: 0, isExpected: false });
}
