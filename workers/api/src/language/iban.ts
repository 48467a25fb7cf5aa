import { validateIBAN, ValidationErrorsIBAN } from 'ibantools';

/** Whether country, length and check digits agree. A country's own rules for account numbers have too many exceptions. */
export const isIban = (text: string): boolean =>
  validateIBAN(text).errorCodes.every((code) => code === ValidationErrorsIBAN.WrongAccountBankBranchChecksum);
