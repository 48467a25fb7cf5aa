export { endSharesOf } from './access.ts';
