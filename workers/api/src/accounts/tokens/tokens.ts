import { and, eq } from 'drizzle-orm';
import type { CreatedToken, NewToken, Token } from '#schema/accounts/accounts.ts';
import { MINUTE } from '#schema/language/wall-clock.ts';
import { ACCESS_LIMITS } from '#schema/platform/access-limits.ts';
import { type Database, notFound, type Scope, type Viewer } from '../../platform/http/index.ts';
import { newId, now } from '../../platform/storage/index.ts';
import { accountError } from '../errors.ts';
import { hashOf, newSecret } from '../secrets.ts';
import { asViewer } from '../store.ts';
import { apiTokens, members } from '../tables.ts';

/** Lets people and secret scanners tell what the token is for. */
const PREFIX = 'zettel_';

export const listTokens = ({ db, viewer }: Scope): Promise<Token[]> =>
  db
    .select({
      id: apiTokens.id,
      name: apiTokens.name,
      is_read_only: apiTokens.isReadOnly,
      created_at: apiTokens.createdAt,
      last_used_at: apiTokens.lastUsedAt,
    })
    .from(apiTokens)
    .where(eq(apiTokens.userId, viewer.userId))
    .orderBy(apiTokens.createdAt);

export async function makeToken(
  { db, viewer: { userId } }: Scope,
  { name, is_read_only: isReadOnly = false }: NewToken,
): Promise<CreatedToken> {
  const limit = ACCESS_LIMITS.tokensPerUser;
  if ((await db.$count(apiTokens, eq(apiTokens.userId, userId))) >= limit) throw accountError('too_many', { limit });
  const [id, token, createdAt] = [newId(), PREFIX + newSecret(24), now()];
  await db.insert(apiTokens).values({ id, userId, name, isReadOnly, hash: await hashOf(token), createdAt });
  return { id, name, is_read_only: isReadOnly, created_at: createdAt, last_used_at: null, token };
}

export async function revokeToken({ db, viewer }: Scope, id: string): Promise<void> {
  const { meta } = await db.delete(apiTokens).where(and(eq(apiTokens.id, id), eq(apiTokens.userId, viewer.userId)));
  if (meta.changes === 0) throw notFound({ de: 'Dieses Token', en: 'This token' });
}

/** Whose token it is. Its use is noted at most once a minute, which spares most requests a write. */
export async function holderOfToken(
  db: Database,
  token: string,
): Promise<{ viewer: Viewer; isReadOnly: boolean } | undefined> {
  if (!token.startsWith(PREFIX)) return undefined;
  const row = await db
    .select({ id: apiTokens.id, lastUsedAt: apiTokens.lastUsedAt, isReadOnly: apiTokens.isReadOnly, viewer: asViewer })
    .from(apiTokens)
    .innerJoin(members, eq(members.userId, apiTokens.userId))
    .where(eq(apiTokens.hash, await hashOf(token)))
    .get();
  if (!row) return undefined;
  if (!row.lastUsedAt || Date.now() - Date.parse(row.lastUsedAt) >= MINUTE) {
    await db.update(apiTokens).set({ lastUsedAt: now() }).where(eq(apiTokens.id, row.id));
  }
  return row;
}
