export { type AmountMention, findAmounts } from './amounts.ts';
export { addDays, dayOf, daysBetween } from './calendar.ts';
export { type CurrencyMention, findCurrencies } from './currencies.ts';
export { type DateMention, type DayMonthOrder, findDates } from './dates.ts';
export { formatCents, toCents } from './money.ts';
export { MONTH_NAME, monthNumber } from './month-names.ts';
export { type DecimalMark, decimalMarkOf } from './numbers.ts';
export { findMonth, findPeriods, type PeriodMention } from './periods.ts';
export { parseTypedValue } from './typed-value.ts';
