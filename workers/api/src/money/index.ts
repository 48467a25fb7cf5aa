export { allBillsOf, type Bill, billsWith, papersOf } from './bills/bills-of.ts';
export { listBills, openBills, openOwnInvoices, overdueBills } from './bills/list-bills.ts';
export { reconcileLater } from './bills/reconcile.ts';
export { type BillState, leftBy, stateOf } from './bills/state.ts';
export { PAYMENT_STATES, payments } from './bills/tables.ts';
export {
  addBookings,
  bankStatements,
  bookings,
  findStored,
  knownBookings,
  mappingOf,
  presentMapping,
  statementBookings,
  statementStep,
  wordingOf,
} from './bookings/index.ts';
export { addEmptyCaseFacts } from './cases/case-facts.ts';
export { idQuery } from './cases/neighbours.ts';
export { casesStep } from './cases/step.ts';
export { caseStore } from './cases/store.ts';
export { caseChoices } from './cases/tables.ts';
export { raiseRevision } from './matching/revision.ts';
export { matchLater } from './matching/schedule.ts';
export { paperKeysStep } from './matching/step.ts';
export { storeBookingKeys } from './matching/store-keys.ts';
export { paperWaivers } from './matching/tables.ts';
export { spendingOf } from './spending/spending.ts';
export { taxStep } from './tax-year/step.ts';
export { taxChoices } from './tax-year/tables.ts';
export { billsAround, currentYear } from './years.ts';
