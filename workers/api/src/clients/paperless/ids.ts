// Apps need whole numbers as ids. A document's is its `seq`. Names have none here, so theirs are worked out.
import { z } from 'zod';

/** The caller, who is the only user that an app is shown. */
export const OWN_USER = 1;
/** The tag of the papers with open questions. */
export const INBOX_TAG = 1;

/** FNV-1a, within a signed 32-bit number and above the fixed ids. Apps keep ids, so this must never change. */
export function idOf(name: string): number {
  const hash = new TextEncoder().encode(name).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return ((hash >>> 0) % (2 ** 31 - 2)) + 2;
}

export const idSchema = z.coerce.number().int().min(0);

const TASK_PREFIX = '00000000-0000-4000-8000-';

export const taskIdOf = (seq: number): string => TASK_PREFIX + String(seq).padStart(12, '0');
export const seqOfTask = (id: string): number =>
  (id.startsWith(TASK_PREFIX) && Number(id.slice(TASK_PREFIX.length))) || 0;
