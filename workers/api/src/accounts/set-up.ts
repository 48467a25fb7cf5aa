import { hashPassword } from 'better-auth/crypto';
import { eq, notExists } from 'drizzle-orm';
import type { Setup } from '#schema/accounts.ts';
import type { Env } from '../env.ts';
import { ApiError, databaseOf } from '../http/index.ts';
import { commit, guard, newId, secretOf, untilFresh } from '../storage/index.ts';
import { sameSecret } from './same-secret.ts';
import { firstOwner, isSetUp } from './store.ts';
import { credentials, users } from './tables.ts';

const REFUSALS = {
  closed: {
    de: 'Diese Installation ist schon eingerichtet. Bitte melden Sie sich an.',
    en: 'This installation is already set up. Please sign in.',
  },
  no_code: {
    de: 'Der Server hat keinen Einrichtungscode. Setzen Sie das Secret ZETTEL_SETUP_CODE.',
    en: 'The server has no set-up code. Set the secret ZETTEL_SETUP_CODE.',
  },
  wrong_code: {
    de: 'Der Einrichtungscode stimmt nicht. Öffnen Sie den Link, der beim Start angezeigt wurde.',
    en: 'The set-up code is wrong. Open the link that was shown at start.',
  },
};

const refusal = (reason: keyof typeof REFUSALS): ApiError => new ApiError('FORBIDDEN', REFUSALS[reason], { reason });

/** Makes the first account. It takes over whatever the API token has stored before. */
export async function setUp(env: Env, { code, name, email, password }: Setup): Promise<void> {
  // Without a secret the account would be made, but nobody could sign in.
  secretOf(env);
  const db = databaseOf(env);
  await untilFresh('setup', async () => {
    if (await isSetUp(db)) throw refusal('closed');
    if (!env.ZETTEL_SETUP_CODE) throw refusal('no_code');
    if (!(await sameSecret(code, env.ZETTEL_SETUP_CODE))) throw refusal('wrong_code');
    const { userId } = await firstOwner(db);
    const updatedAt = new Date();
    await commit(db, [
      guard('setup', notExists(db.select().from(credentials))),
      db.update(users).set({ name, email, updatedAt }).where(eq(users.id, userId)),
      db.insert(credentials).values({
        id: newId(),
        userId,
        accountId: userId,
        providerId: 'credential',
        password: await hashPassword(password),
        createdAt: updatedAt,
        updatedAt,
      }),
    ]);
  });
}
