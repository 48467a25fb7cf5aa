import { GERMAN_TILL } from '../cues/till.ts';
import type { FinderInput } from '../finder-input.ts';
import { salutationOf } from '../sheet/body.ts';

export const isGermanTill = ({ type, sheet }: FinderInput): boolean =>
  type === 'receipt' && GERMAN_TILL.test(sheet.key) && !salutationOf(sheet);
