import { isAPIError } from 'better-auth/api';
import { eq, inArray } from 'drizzle-orm';
import type { Context } from 'hono';
import { getSignedCookie, setSignedCookie } from 'hono/cookie';
import type { SignIn } from '#schema/accounts/accounts.ts';
import { type Database, databaseOf, type Routing, type Viewer } from '../platform/http/index.ts';
import { secretOf, type Statement } from '../platform/storage/index.ts';
import { authFor, isOverTls, passCookies } from './auth.ts';
import { accountError } from './errors.ts';
import { requireSecondFactor } from './second-factor/check.ts';
import { hashOf } from './secrets.ts';
import { membershipOf } from './store.ts';
import { guesses, sessions } from './tables.ts';
import { throttleAttempts } from './throttle-attempts.ts';

/** Marks a browser in which the account has signed in. Its tries count apart, so no stranger can lock it out. */
const KNOWN_BROWSER = 'zettel.known_browser';
const KNOWN_SECONDS = 365 * 24 * 60 * 60;

const targetOf = (guessed: 'sign-in' | 'code', account: string, isKnown: boolean): string =>
  `${guessed} ${isKnown ? 'known' : 'new'} ${account}`;

/** Clears an account's failed sign-ins, but not its tries at a second factor: each reset would give new ones. */
export async function clearFailedSignIns(db: Database, email: string): Promise<Statement[]> {
  const account = await hashOf(email);
  const targets = [true, false].map((isKnown) => targetOf('sign-in', account, isKnown));
  return [db.delete(guesses).where(inArray(guesses.target, targets))];
}

/** Checks the password and the second factor. `headers` hold the cookie of the session that this makes. */
async function openSession(
  context: Context<Routing>,
  { email, password, code }: SignIn,
  isKnown: boolean,
): Promise<{ viewer: Viewer; headers: Headers; token: string }> {
  const { env, req } = context;
  const [db, account] = [databaseOf(env), await hashOf(email)];
  const { headers, response } = await authFor(env, req.raw)
    .api.signInEmail({ body: { email, password }, returnHeaders: true })
    .catch((error: unknown) => {
      throw isAPIError(error) && error.statusCode < 500 ? accountError('wrong_password') : error;
    });
  // The session exists by now, but nobody has its cookie yet.
  await requireSecondFactor({ env, db }, response.user.id, code, targetOf('code', account, isKnown)).catch(
    async (error: unknown) => {
      await db.delete(sessions).where(eq(sessions.token, response.token));
      throw error;
    },
  );
  const viewer = await membershipOf(db, response.user.id);
  if (!viewer) throw accountError('wrong_password');
  return { viewer, headers, token: response.token };
}

async function startSession(context: Context<Routing>, given: SignIn, isKnown = false): Promise<Viewer> {
  const { env, req } = context;
  const { viewer, headers } = await openSession(context, given, isKnown);
  passCookies(context, headers);
  await setSignedCookie(context, KNOWN_BROWSER, await hashOf(given.email), secretOf(env), {
    path: '/api/auth',
    maxAge: KNOWN_SECONDS,
    httpOnly: true,
    sameSite: 'Strict',
    secure: isOverTls(env, req.raw),
  });
  return viewer;
}

export async function signIn(context: Context<Routing>, given: SignIn): Promise<Viewer> {
  const account = await hashOf(given.email);
  const isKnown = (await getSignedCookie(context, secretOf(context.env), KNOWN_BROWSER)) === account;
  return throttleAttempts(databaseOf(context.env), targetOf('sign-in', account, isKnown), () =>
    startSession(context, given, isKnown),
  );
}

/** For an app, which gets a token and no session. Its tries count with those of new browsers. */
export async function checkSignIn(context: Context<Routing>, given: SignIn): Promise<Viewer> {
  const db = databaseOf(context.env);
  const target = targetOf('sign-in', await hashOf(given.email), false);
  const { viewer, token } = await throttleAttempts(db, target, () => openSession(context, given, false));
  await db.delete(sessions).where(eq(sessions.token, token));
  return viewer;
}

/** For an account that this request has made: nothing is being guessed. */
export const signInAsNew = (context: Context<Routing>, { email, password }: SignIn): Promise<Viewer> =>
  startSession(context, { email, password });

export async function signOut(context: Context<Routing>): Promise<void> {
  const { env, req } = context;
  const { headers } = await authFor(env, req.raw).api.signOut({ headers: req.raw.headers, returnHeaders: true });
  passCookies(context, headers);
}
