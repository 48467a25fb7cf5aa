export { documentApi, documentPath } from './paths.ts';
