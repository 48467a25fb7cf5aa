// A paper's demands about money, with what people entered and what an e-invoice states put in.
import { SURE_FROM } from '#schema/documents/confidence.ts';
import type { Fields } from '#schema/documents/fields.ts';
import { showAmount } from '#schema/documents/show-value.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { Localized } from '#schema/language/language.ts';
import { type DemandedMoney, type Entered, type FieldDoubt, fieldsOf } from '../../../documents/index.ts';
import { formatCents, toCents } from '../../../language/index.ts';
import type { PaymentCode } from '../../codes/index.ts';
import { AT_ONCE, NAMES_TRANSFER } from '../cues/money.ts';
import { startAt } from '../day-calculation.ts';
import type { FoundDemand } from '../found-demand.ts';
import type { ParsedLetter } from '../letter/letter.ts';
import { DERIVED_FIELDS, deriveFields, doubtsOf } from './derive-fields.ts';
import { mainFlowOf, type MoneyFlow } from './money-flow.ts';
import { findPayee, namesOtherPayee } from './payee.ts';
import { referenceFrom, withCodedSum } from './payment-code.ts';
import { readMoneyFlows } from './read-flows.ts';
import { findPaymentReference, type PaymentDetail } from './reference.ts';

export interface MoneyInput {
  /** Without the fields that an earlier reading derived. */
  found: Fields;
  entered: Entered;
  isDoubted(field: FieldName): boolean;
  names: string[];
  /** Those for the paper's own account. */
  codes: PaymentCode[];
}

const TITLES: Record<MoneyFlow['kind'] | 'receivable', [bare: Localized, withSum: Localized]> = {
  payment: [
    { de: 'Bezahlen', en: 'Pay' },
    { de: '{} zahlen', en: 'Pay {}' },
  ],
  discount: [
    { de: 'Mit Skonto bezahlen', en: 'Pay with the discount' },
    { de: '{} mit Skonto zahlen', en: 'Pay {} with the discount' },
  ],
  debit: [
    { de: 'Abbuchung', en: 'Direct debit' },
    { de: 'Abbuchung von {}', en: 'Direct debit of {}' },
  ],
  refund: [
    { de: 'Erstattung', en: 'Refund' },
    { de: 'Erstattung von {}', en: 'Refund of {}' },
  ],
  paid: [
    { de: 'Bezahlt', en: 'Paid' },
    { de: '{} bezahlt', en: '{} paid' },
  ],
  receivable: [
    { de: 'Ihre Rechnung', en: 'Your invoice' },
    { de: 'Ihre Rechnung über {}', en: 'Your invoice for {}' },
  ],
};

/** A task's title, with the sum unless that is in doubt. */
function titleOf(kind: keyof typeof TITLES, { amount, currency, unconfirmed }: DemandedMoney): Localized {
  const [bare, { de, en }] = TITLES[kind];
  if (!amount || unconfirmed.some((field) => ['amount', 'payable', 'currency'].includes(field))) return bare;
  return {
    de: de.replace('{}', () => showAmount(amount, 'de', currency)),
    en: en.replace('{}', () => showAmount(amount, 'en', currency)),
  };
}

/** Whether what someone entered, or the paper's type, leaves anything to transfer. */
export const isToBePaid = ({ payment, balance, direction }: Fields): boolean =>
  (payment?.value ?? 'open') === 'open' && balance?.value !== 'refund' && direction?.value !== 'outgoing';

const given = (fields: Fields, name: FieldName): string | undefined =>
  fields[name]?.origin === 'rules' ? undefined : fields[name]?.value;

/** What is still to come once the paper's own sum is settled: prepayments, but not the instalments that make up its total. */
function beyondTheBill({ fields }: ParsedLetter, read: MoneyFlow[], main: MoneyFlow | undefined): MoneyFlow[] {
  const others = read.filter((one) => one !== main && (one.kind === 'payment' || one.kind === 'debit'));
  const alike = others.filter(({ kind }) => kind === main?.kind);
  const total = fields.amount && Math.abs(toCents(fields.amount.value));
  let sum = main?.decision?.absCents ?? 0;
  const last = alike.findIndex(({ decision }) => (sum += decision?.absCents ?? Number.NaN) === total);
  const instalments = alike.slice(0, last + 1);
  return others.filter((one) => !instalments.includes(one));
}

/** What is entered or stated about the paper as a whole overrules how its sentences were read. */
function flowsAsGiven(letter: ParsedLetter, read: MoneyFlow[]): MoneyFlow[] {
  const [payment, balance] = [given(letter.fields, 'payment'), given(letter.fields, 'balance')];
  const main = mainFlowOf(read);
  const settled = balance === 'refund' ? 'refund' : payment === 'paid' ? 'paid' : undefined;
  if (settled && main?.kind === settled) return read;
  if (settled) {
    const ahead = beyondTheBill(letter, read, main);
    // The settled sum explains the days of its instalments and its discount too.
    const sentences = [
      ...new Set([main, ...read].flatMap((one) => (one && !ahead.includes(one) ? one.sentences : []))),
    ];
    const further = ahead.map((one) => ({ ...one, isMain: false }));
    return [{ kind: settled, decision: main?.decision, sentences, isMain: true }, ...further];
  }
  const wanted =
    payment === 'debit'
      ? 'debit'
      : payment === 'open' || (balance === 'owed' && main?.kind !== 'debit')
        ? 'payment'
        : undefined;
  if (wanted && (main?.kind !== wanted || main.isContested))
    return readMoneyFlows(letter, wanted === 'debit' ? 'debit' : 'transfer');
  return main || !given(letter.fields, 'due_date')
    ? read
    : [...readMoneyFlows(letter, 'transfer').filter(({ isMain }) => isMain), ...read];
}

function sumOf(
  { decision }: MoneyFlow,
  isMain: boolean,
  fields: Fields,
  { found, isDoubted }: MoneyInput,
): Pick<DemandedMoney, 'amount' | 'unconfirmed'> {
  const read = decision && formatCents(decision.absCents);
  if (!isMain) return { amount: read, unconfirmed: decision?.isSure || !decision ? [] : ['payable'] };
  const [payable, total] = [given(fields, 'payable'), given(fields, 'amount')];
  if (payable) return { amount: payable, unconfirmed: [] };
  const isTotal = !decision?.sum || read === found.amount?.value || fields.amount?.origin === 'embedded';
  if (total && isTotal)
    return { amount: formatCents(Math.abs(toCents(total))), unconfirmed: isDoubted('amount') ? ['amount'] : [] };
  // What is left was read beside a total that someone has corrected since, and may no longer fit it.
  const isOutdated = total !== undefined && total !== read && total !== found.amount?.value;
  if (decision && (!decision.isSure || isOutdated)) return { amount: read, unconfirmed: ['payable'] };
  return { amount: read, unconfirmed: decision && !decision.sum && isDoubted('amount') ? ['amount'] : [] };
}

/**
 * Whether it is only presumed that a transfer is wanted. Without a day, only plain words show that a transfer is wanted
 * now. A bill that has none may have been paid on the spot.
 */
function isPresumed({ repeats, calculation, sentences }: MoneyFlow, fields: Fields): boolean {
  if (calculation || given(fields, 'due_date')) return false;
  if (repeats) return true;
  const type = fields.type?.value;
  if (type === 'reminder' || fields.type?.origin === 'embedded') return false;
  return type === 'invoice' ? sentences.length === 0 : !sentences.some(({ text }) => NAMES_TRANSFER.test(text));
}

function moneyOf(
  flow: MoneyFlow,
  isMain: boolean,
  fields: Fields,
  basis: MoneyInput,
  asked: PaymentDetail | undefined,
): DemandedMoney {
  const sum = sumOf(flow, isMain, fields, basis);
  const printed = given(fields, 'currency') ? undefined : flow.decision?.sum?.currency?.code;
  const currency = printed === 'EUR' ? printed : (fields.currency?.value ?? printed);
  const isUnsure = (name: FieldName): boolean => basis.isDoubted(name) || (fields[name]?.confidence ?? 1) < SURE_FROM;
  const unconfirmed = [...sum.unconfirmed, ...(printed !== 'EUR' && isUnsure('currency') ? ['currency' as const] : [])];
  // Nobody has to act on it, so a sum in doubt is left out rather than asked about.
  if (flow.kind !== 'payment' && flow.kind !== 'discount' && unconfirmed.includes('payable'))
    return { unconfirmed: [] };
  if (flow.kind !== 'payment' && flow.kind !== 'discount') return { amount: sum.amount, currency, unconfirmed };
  const [payee, reference] = [
    fields.payee ? 'payee' : 'issuer',
    fields.payment_reference ? 'payment_reference' : 'reference',
  ] as const;
  const doubted = ([payee, 'iban', reference] as const).filter(
    (name) => isUnsure(name) && !(name === 'reference' && asked?.isSure),
  );
  // Hardly any payee but a tradesman can place money that comes without a reference.
  const isMissing = fields[reference]
    ? asked?.isSure === false && reference === 'reference'
    : fields.type?.value !== 'invoice';
  const lacksReference = isMissing && !('payment_reference' in basis.entered);
  const isForOther = !fields.payee && namesOtherPayee(fields.issuer?.value ?? '', flow.sentences);

  return {
    amount: sum.amount,
    currency,
    payee: fields[payee]?.value,
    iban: fields.iban?.value,
    reference: fields[reference]?.value,
    unconfirmed: [
      ...unconfirmed,
      ...doubted,
      ...(flow.isContested || (isPresumed(flow, fields) && !given(fields, 'payment')) ? ['payment' as const] : []),
      ...(isForOther ? (['payee'] as const) : []),
      ...(lacksReference ? ['payment_reference' as const] : []),
    ],
  };
}

export function readMoney(
  letter: ParsedLetter,
  basis: MoneyInput,
): { demands: FoundDemand[]; found: Fields; doubts: FieldDoubt[]; onPage: Fields; printed: MoneyFlow[] } {
  const { found: stated, entered, names, codes } = basis;
  const asRead = { ...letter, fields: { ...letter.fields, amount: stated.amount } };
  const read = withCodedSum(readMoneyFlows(asRead), codes, stated);
  const flows = flowsAsGiven(asRead, read);
  const main = mainFlowOf(flows);
  const isTransfer = flows.some(({ kind }) => kind === 'payment') || mainFlowOf(read)?.kind === 'payment';
  const isOwn = letter.fields.direction?.value === 'outgoing';
  const parties =
    isTransfer && !isOwn
      ? {
          payee: findPayee(letter, main?.sentences ?? [], names),
          reference: referenceFrom(codes, read, findPaymentReference(letter, main?.sentences ?? [])),
        }
      : {};
  const onPage = deriveFields(asRead, mainFlowOf(read), parties);
  // An e-invoice says itself whether anything differs from its total.
  if (stated.amount?.origin === 'embedded') delete onPage.payable;
  const found = { ...onPage, ...stated };
  const fields = fieldsOf({ found, entered });

  const dueDate = given(fields, 'due_date');
  const demands = flows.flatMap((flow): FoundDemand[] => {
    const isMain = flow === main;
    if (isOwn && !isMain) return [];
    const kind = isOwn && (flow.kind === 'payment' || flow.kind === 'debit') ? 'receivable' : flow.kind;
    const money = moneyOf(flow, isMain, fields, basis, parties.reference);
    const isMoved = isMain && dueDate && (dueDate !== flow.calculation?.day || flow.calculation.isUnsure);
    const calculation = isMoved
      ? startAt('entered', dueDate)
      : entered.due_date === null && kind === 'payment' && isMain
        ? undefined
        : flow.calculation;
    if (
      (kind === 'payment' && money.amount === '0.00') ||
      (!isMain && !calculation && !flow.repeats) ||
      (!money.amount && !calculation && flow.sentences.length === 0)
    )
      return [];
    const evidence =
      flow.sentences.length > 0
        ? undefined
        : flow.decision?.sum
          ? [flow.decision.sum.sentence.evidence()]
          : fields.amount?.evidence.slice(0, 1);
    return [
      {
        kind,
        title: titleOf(kind, money),
        calculation,
        money,
        ...(kind === 'payment' && !isMain && { isFurther: true }),
        repeats: flow.repeats,
        sentences: flow.sentences,
        evidence: isMoved && !flow.calculation ? fields.due_date?.evidence : evidence,
      },
    ];
  });
  const isTermOpen =
    !main?.calculation &&
    (main?.sentences ?? []).some(
      ({ periods, text }) => periods.some(({ period }) => period.unit !== 'year') && !AT_ONCE.test(text),
    ) &&
    ['invoice', 'utility_bill'].includes(fields.type?.value ?? '');
  const doubts = isOwn
    ? []
    : doubtsOf(asRead, main, onPage, isTermOpen).filter(
        ({ field }) => !given(fields, field) && !(field === 'payable' && stated.amount?.origin === 'embedded'),
      );
  return { demands, found, doubts, onPage, printed: read };
}

/** Drops what an earlier reading derived. What an e-invoice states, or was learned, stays. */
export const withoutDerivedFields = (found: Fields): Fields =>
  Object.fromEntries(
    Object.entries(found).filter(
      ([name, { origin }]) => origin !== 'rules' || !DERIVED_FIELDS.includes(name as FieldName),
    ),
  );
