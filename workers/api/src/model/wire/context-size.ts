import type { Endpoint } from '../endpoint.ts';
import { DIALECTS } from './dialects.ts';
import { serverAt } from './server.ts';

const PATIENCE_MS = 2000;

/** What the owner set, but never more than the server says that it has. */
export async function contextSize(endpoint: Endpoint): Promise<number> {
  const dialect = DIALECTS[endpoint.provider];
  // A server that cannot say is no reason to give up: the call that follows names what is wrong with it.
  const most = await dialect.askContext?.(serverAt(endpoint, AbortSignal.timeout(PATIENCE_MS))).catch(() => undefined);
  if (most === undefined) return endpoint.contextTokens ?? dialect.contextTokens;
  return Math.min(most, endpoint.contextTokens ?? (dialect.choosesContext ? dialect.contextTokens : most));
}
