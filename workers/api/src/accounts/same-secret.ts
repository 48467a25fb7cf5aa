import { sha256 } from '../storage/index.ts';

/** Compares in constant time. A secret that is not set matches nothing. */
export async function sameSecret(given: string, secret: string | undefined): Promise<boolean> {
  return Boolean(secret) && crypto.subtle.timingSafeEqual(await sha256(given), await sha256(secret ?? ''));
}
