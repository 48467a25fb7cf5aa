export { easterSunday } from './easter.ts';
