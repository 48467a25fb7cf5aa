// Runs the finders of all fields.
import type { FieldName } from '#schema/documents/vocabulary.ts';
import { findCurrency } from './amounts/find-currency.ts';
import { findTaxes } from './amounts/find-taxes.ts';
import { findTotal } from './amounts/find-total.ts';
import { doubtFarFuture } from './dates/doubt-far-future.ts';
import { findDate } from './dates/find-date.ts';
import { findServicePeriod } from './dates/find-period.ts';
import { findIban } from './details/find-iban.ts';
import { findCustomerNumber, findReference } from './details/find-reference.ts';
import { findLabelledNumbers } from './details/numbers.ts';
import type { FinderInput } from './finder-input.ts';
import { type FieldFinding, isSure, NO_VALUE, valueOf } from './finding.ts';
import { type FirstPass, typeOf } from './first-pass.ts';
import { findRecipient } from './parties/find-recipient.ts';

export type FieldFindings = Record<FieldName, FieldFinding>;

/** Knowledge from outside the page, which may replace what the rules found for a field. */
export type FieldOverride = (field: FieldName, finding: FieldFinding, input: FinderInput) => FieldFinding;

/**
 * Runs the finders in the order in which they need each other. The last override wins. What is to be paid, when and
 * how, follows from the document's demands; here it only comes from an override.
 */
export function readFindings(firstPass: FirstPass, overrides: readonly FieldOverride[]): FieldFindings {
  const overridden = (field: FieldName, finding: FieldFinding): FieldFinding =>
    overrides.reduce((current, override) => override(field, current, firstPass.input), finding);

  const type = overridden('type', firstPass.type);
  const input = {
    ...firstPass.input,
    type: typeOf(type),
    isUnreadable: firstPass.input.isUnreadable && !isSure(type),
  };
  const date = doubtFarFuture('date', overridden('date', findDate(input)), input.today);
  const amount = overridden('amount', findTotal(input));
  const numbers = findLabelledNumbers(input.sheet);
  const taxes = findTaxes(input, amount);
  const recipient = overridden('recipient', findRecipient(firstPass.parties, firstPass.issuer));

  return {
    type,
    issuer: overridden('issuer', firstPass.issuer),
    date,
    amount,
    currency: overridden('currency', findCurrency(input, amount)),
    due_date: doubtFarFuture('due_date', overridden('due_date', NO_VALUE), input.today),
    iban: overridden('iban', findIban(input, valueOf(recipient))),
    reference: overridden('reference', findReference(input, numbers)),
    net: overridden('net', taxes.net),
    vat: overridden('vat', taxes.vat),
    vat_rates: overridden('vat_rates', taxes.vat_rates),
    payable: overridden('payable', NO_VALUE),
    payee: overridden('payee', NO_VALUE),
    payment_reference: overridden('payment_reference', NO_VALUE),
    customer_number: overridden('customer_number', findCustomerNumber(numbers)),
    recipient,
    service_period: overridden('service_period', findServicePeriod(input)),
    payment: overridden('payment', NO_VALUE),
    balance: overridden('balance', NO_VALUE),
    purpose: NO_VALUE,
    received_on: NO_VALUE,
    direction: NO_VALUE,
    running_cost: NO_VALUE,
    cost_interval: NO_VALUE,
    contract_end: NO_VALUE,
    keep_until: NO_VALUE,
    own_type: NO_VALUE,
    person: NO_VALUE,
  };
}
