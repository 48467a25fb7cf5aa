// A document as cases and sums need it: values without evidence, light enough to hold thousands.
import type { Fields } from '#schema/documents/fields.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { PaperSummary } from '#schema/money/cases.ts';
import type { PaymentDemand, PaymentTicks } from '../../agenda/tasks/index.ts';
import type { CountedPayment } from '../bills/counted-payments.ts';

export type FieldValues = Partial<Record<FieldName, string>>;

export interface CasePaper {
  id: string;
  title: string;
  addedOn: string;
  visibility: 'household' | 'private';
  /** See `documents.settledOn`. */
  settledOn: string | null;
  values: FieldValues;
  entered: FieldName[];
  unsure: FieldName[];
  /** The household issued it. */
  isOutgoing: boolean;
  isMail: boolean;
  /** The mail that it was attached to. */
  mailId: string | null;
  mentions: string[];
  opening: string;
  /** Its reference is the customer's number, which all bills of the issuer bear. */
  hasCustomerNumber: boolean;
  /** The paper that it answers, or into whose case a user put it; null if they took it out of its case. */
  chosen: string | null | undefined;
  /** Its first deadline for paying. */
  due: { day: string; isUnsure: boolean } | null;
  /** Its demands for a transfer as they stand, the first to be paid first. */
  asks: PaymentDemand[];
  /** Its offers to pay less in good time, the earliest first. */
  discounts: PaymentDemand[];
  /** The sum that it says will come back, where that is sure. */
  refund?: string;
  arePaymentsDismissed: boolean;
  ticks: PaymentTicks;
  payments: CountedPayment[];
  /** When a user last entered its `payment`. */
  paymentEnteredAt: string | null;
}

export const valuesIn = (fields: Fields): FieldValues =>
  Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));

export const dayOfPaper = ({ values, addedOn }: CasePaper): string => values.date ?? addedOn;

export const oldestFirst = (a: CasePaper, b: CasePaper): number => {
  const [one, other] = [dayOfPaper(a) + a.id, dayOfPaper(b) + b.id];
  return one < other ? -1 : Number(one > other);
};

export const isTickedOff = ({ ticks }: CasePaper): boolean => ticks.total > 0 && ticks.done === ticks.total;

export const isPaid = (paper: CasePaper): boolean => paper.values.payment === 'paid' || isTickedOff(paper);

export const isDoubted = ({ unsure, entered }: CasePaper, ...names: FieldName[]): boolean =>
  names.some((name) => unsure.includes(name) && !entered.includes(name));

export function presentPaper(paper: CasePaper): PaperSummary {
  const { type = null, issuer = null, date = null, amount = null, currency = null } = paper.values;
  const isUnsure = isDoubted(paper, 'amount', 'currency', 'date', 'type');
  const flags = { is_unsure: isUnsure, is_private: paper.visibility === 'private' };
  return { document_id: paper.id, title: paper.title, type, issuer, date, amount, currency, ...flags };
}
