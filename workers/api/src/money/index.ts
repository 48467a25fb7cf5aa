export { allBillsOf, type Bill, billsWith, papersOf } from './bills/bills-of.ts';
export { listBills, openBills, openOwnInvoices, overdueBills } from './bills/list-bills.ts';
export { mayBeBill } from './bills/candidates.ts';
export { reconcileLater } from './bills/reconcile.ts';
export { type BillState, isOverdue, leftBy, stateOf } from './bills/state.ts';
export { PAYMENT_STATES, payments } from './bills/tables.ts';
export {
  addBookings,
  type Balance,
  bankStatements,
  bookings,
  findStored,
  knownBookings,
  latestBalances,
  mappingOf,
  presentMapping,
  type RecentBookings,
  recentBookings,
  statementBookings,
  statementStep,
  wordingOf,
} from './bookings/index.ts';
export { addEmptyCaseFacts } from './cases/case-facts.ts';
export type { CasePaper } from './cases/case-paper.ts';
export { idQuery } from './cases/neighbours.ts';
export { casesStep } from './cases/step.ts';
export { caseStore } from './cases/store.ts';
export { caseChoices } from './cases/tables.ts';
export type { ContractHistory } from './contracts/contracts-of.ts';
export { contractsAmong } from './contracts/list-contracts.ts';
export { priceOn } from './contracts/prices.ts';
export { raiseRevision } from './matching/revision.ts';
export { matchLater } from './matching/schedule.ts';
export { paperKeysStep } from './matching/step.ts';
export { storeBookingKeys } from './matching/store-keys.ts';
export { paperWaivers } from './matching/tables.ts';
export { spendingOf } from './spending/spending.ts';
export { taxStep } from './tax-year/step.ts';
export { taxChoices } from './tax-year/tables.ts';
export { billsAround, currentYear } from './years.ts';
export { casesWithDeposits } from './spending/deposits.ts';
export { type Expense, expensesOf } from './spending/expenses.ts';
export { type Movement, movementsOf } from './spending/movements.ts';
export { partyOf } from './tax-year/party.ts';
export { totalsOf } from './totals.ts';
