import { isAPIError } from 'better-auth/api';
import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import type { SignIn } from '#schema/accounts.ts';
import { ApiError, databaseOf, languageOf, type Routing, scopeOf, type Viewer } from '../http/index.ts';
import { authFor } from './auth.ts';
import { sameSecret } from './same-secret.ts';
import { firstOwner, viewerOf } from './store.ts';

const REFUSALS = {
  wrong_token: {
    de: 'Das Token ist ungültig. Senden Sie „Authorization: Bearer TOKEN“ mit dem Wert von ZETTEL_API_TOKEN.',
    en: 'The token is not valid. Send "Authorization: Bearer TOKEN" with the value of ZETTEL_API_TOKEN.',
  },
  signed_out: { de: 'Bitte melden Sie sich an.', en: 'Please sign in.' },
  wrong_password: { de: 'E-Mail-Adresse oder Passwort stimmen nicht.', en: 'The e-mail address or password is wrong.' },
};

const refusal = (reason: keyof typeof REFUSALS): ApiError => new ApiError('UNAUTHORIZED', REFUSALS[reason], { reason });

function passCookies(context: Context<Routing>, headers: Headers): void {
  for (const cookie of headers.getSetCookie()) context.header('set-cookie', cookie, { append: true });
}

async function identify(context: Context<Routing>): Promise<Viewer> {
  const { env, req } = context;
  // Other schemes, such as a proxy's Basic, are not meant for us.
  const [, token] = /^bearer\b(.*)/i.exec(req.header('authorization') ?? '') ?? [];
  if (token !== undefined) {
    if (!(await sameSecret(token.trim(), env.ZETTEL_API_TOKEN))) throw refusal('wrong_token');
    return firstOwner(databaseOf(env));
  }
  if (!req.header('cookie')) throw refusal('signed_out');
  const { headers, response } = await authFor(env, req.raw).api.getSession({
    headers: req.raw.headers,
    returnHeaders: true,
  });
  const viewer = response && (await viewerOf(databaseOf(env), response.user.id));
  if (!viewer) throw refusal('signed_out');
  passCookies(context, headers);
  return viewer;
}

/** Every route behind it gets the caller's scope. */
export const requireViewer = createMiddleware<Routing>(async (context, next) => {
  context.set('scope', scopeOf(context.env, await identify(context), languageOf(context.req.raw)));
  await next();
});

export async function signIn(context: Context<Routing>, { email, password }: SignIn): Promise<Viewer> {
  const { env, req } = context;
  const { headers, response } = await authFor(env, req.raw)
    .api.signInEmail({ body: { email, password }, returnHeaders: true })
    .catch((error: unknown) => {
      throw isAPIError(error) && error.statusCode < 500 ? refusal('wrong_password') : error;
    });
  const viewer = await viewerOf(databaseOf(env), response.user.id);
  if (!viewer) throw refusal('wrong_password');
  passCookies(context, headers);
  return viewer;
}

export async function signOut(context: Context<Routing>): Promise<void> {
  const { env, req } = context;
  const { headers } = await authFor(env, req.raw).api.signOut({ headers: req.raw.headers, returnHeaders: true });
  passCookies(context, headers);
}
