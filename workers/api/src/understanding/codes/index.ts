export { codeDiffers } from './code-differs.ts';
export { type PaymentCode, paymentCodesOf } from './payment-codes.ts';
export { type TillCode, tillCodesOf } from './till-codes.ts';
