import type { Refused } from '../../refusal.ts';
import { damaged } from '../flow-refusals.ts';

export function missingPart(name: string): Refused {
  const part = name.slice(0, 100);
  return damaged('Office', { de: `Der Teil „${part}“ fehlt`, en: `the part "${part}" is missing` });
}
