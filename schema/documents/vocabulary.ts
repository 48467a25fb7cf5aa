// The document types and fields. Free of zod, so that pages can load it cheaply.
import type { Localized } from '../language/language.ts';

export const DOCUMENT_TYPES = {
  invoice: { de: 'Rechnung', en: 'Invoice' },
  credit_note: { de: 'Gutschrift', en: 'Credit note' },
  receipt: { de: 'Kassenbon', en: 'Receipt' },
  reminder: { de: 'Mahnung', en: 'Reminder' },
  notice: { de: 'Bescheid', en: 'Official notice' },
  contract: { de: 'Vertrag', en: 'Contract' },
  payslip: { de: 'Gehaltsabrechnung', en: 'Payslip' },
  bank_statement: { de: 'Kontoauszug', en: 'Bank statement' },
  insurance: { de: 'Versicherung', en: 'Insurance' },
  utility_bill: { de: 'Verbrauchsabrechnung', en: 'Utility bill' },
  order_confirmation: { de: 'Auftragsbestätigung', en: 'Order confirmation' },
  quote: { de: 'Angebot', en: 'Quote' },
  letter: { de: 'Brief', en: 'Letter' },
  other: { de: 'Sonstiges', en: 'Other' },
} as const satisfies Record<string, Localized>;
export type DocumentType = keyof typeof DOCUMENT_TYPES;

export const isDocumentType = (name: string): name is DocumentType => Object.hasOwn(DOCUMENT_TYPES, name);

export const COST_INTERVALS = {
  month: { de: 'monatlich', en: 'monthly' },
  quarter: { de: 'vierteljährlich', en: 'quarterly' },
  half_year: { de: 'halbjährlich', en: 'half-yearly' },
  year: { de: 'jährlich', en: 'yearly' },
} as const satisfies Record<string, Localized>;
export type CostInterval = keyof typeof COST_INTERVALS;

/**
 * How a value is stored: `date` as YYYY-MM-DD, `amount` as "1234.56", `currency` as its ISO code, `iban` without
 * spaces, `period` as "YYYY-MM-DD/YYYY-MM-DD", `rates` as percentages like "7;19", `choice` as a key of `choices`.
 */
export type FieldKind = 'choice' | 'name' | 'text' | 'date' | 'amount' | 'currency' | 'iban' | 'period' | 'rates';

export interface FieldDefinition {
  kind: FieldKind;
  label: Localized;
  choices?: Record<string, Localized>;
}

const fields = {
  type: { kind: 'choice', label: { de: 'Art', en: 'Type' }, choices: DOCUMENT_TYPES },
  own_type: { kind: 'text', label: { de: 'Eigene Art', en: 'Own type' } },
  issuer: { kind: 'name', label: { de: 'Absender', en: 'Issuer' } },
  date: { kind: 'date', label: { de: 'Datum', en: 'Date' } },
  amount: { kind: 'amount', label: { de: 'Gesamtbetrag', en: 'Total' } },
  currency: { kind: 'currency', label: { de: 'Währung', en: 'Currency' } },
  due_date: { kind: 'date', label: { de: 'Fällig am', en: 'Due date' } },
  iban: { kind: 'iban', label: { de: 'IBAN', en: 'IBAN' } },
  reference: { kind: 'text', label: { de: 'Nummer oder Zeichen', en: 'Reference' } },
  net: { kind: 'amount', label: { de: 'Nettobetrag', en: 'Net amount' } },
  vat: { kind: 'amount', label: { de: 'Umsatzsteuer', en: 'VAT' } },
  vat_rates: { kind: 'rates', label: { de: 'Steuersätze', en: 'VAT rates' } },
  payable: { kind: 'amount', label: { de: 'Noch zu zahlen', en: 'Left to pay' } },
  payee: { kind: 'name', label: { de: 'Zahlungsempfänger', en: 'Payee' } },
  payment_reference: { kind: 'text', label: { de: 'Verwendungszweck', en: 'Payment reference' } },
  customer_number: { kind: 'text', label: { de: 'Kundennummer', en: 'Customer number' } },
  recipient: { kind: 'name', label: { de: 'Empfänger', en: 'Recipient' } },
  person: { kind: 'name', label: { de: 'Betrifft (Person)', en: 'Concerns (person)' } },
  service_period: { kind: 'period', label: { de: 'Leistungszeitraum', en: 'Service period' } },
  payment: {
    kind: 'choice',
    label: { de: 'Zahlung', en: 'Payment' },
    choices: {
      open: { de: 'Noch zu überweisen', en: 'To be paid' },
      debit: { de: 'Wird abgebucht', en: 'Will be debited' },
      paid: { de: 'Bereits bezahlt', en: 'Already paid' },
    },
  },
  balance: {
    kind: 'choice',
    label: { de: 'Ergebnis', en: 'Balance' },
    choices: { owed: { de: 'Nachzahlung', en: 'You owe' }, refund: { de: 'Guthaben', en: 'Refund' } },
  },
  received_on: { kind: 'date', label: { de: 'Erhalten am', en: 'Received on' } },
  purpose: {
    kind: 'choice',
    label: { de: 'Zweck', en: 'Purpose' },
    choices: {
      private: { de: 'Privat', en: 'Private' },
      work: { de: 'Beruflich', en: 'For work' },
      mixed: { de: 'Teils privat, teils beruflich', en: 'Partly private, partly for work' },
    },
  },
  direction: {
    kind: 'choice',
    label: { de: 'Richtung', en: 'Direction' },
    choices: {
      incoming: { de: 'An uns gerichtet', en: 'Sent to us' },
      outgoing: { de: 'Von uns ausgestellt', en: 'Issued by us' },
    },
  },
  running_cost: { kind: 'amount', label: { de: 'Laufende Kosten', en: 'Running cost' } },
  cost_interval: { kind: 'choice', label: { de: 'Zahlweise', en: 'Payment interval' }, choices: COST_INTERVALS },
  contract_end: { kind: 'date', label: { de: 'Vertrag beendet zum', en: 'Contract ended on' } },
  keep_until: { kind: 'date', label: { de: 'Aufbewahren bis', en: 'Keep until' } },
} as const satisfies Record<string, FieldDefinition>;

export type FieldName = keyof typeof fields;
/** In the order in which they are shown and asked about. */
export const FIELDS: Record<FieldName, FieldDefinition> = fields;
export const FIELD_NAMES = Object.keys(fields) as FieldName[];
