// Runs on every request, so each kind of credential takes at most one query.
import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { NOBODY, USER_HEADER } from '#schema/platform/headers.ts';
import type { Env } from '../env.ts';
import {
  type Credential,
  databaseOf,
  languageOf,
  requirePermitted,
  requireTokenPermits,
  type Routing,
  scopeOf,
  type Viewer,
} from '../platform/http/index.ts';
import { accountError } from './errors.ts';
import { sameSecret } from './secrets.ts';
import { sessionOf } from './session.ts';
import { firstOwner } from './store.ts';
import { holderOfToken } from './tokens/tokens.ts';

interface Caller {
  viewer: Viewer;
  credential: Credential;
}

/** Caches the installation's owner, who keeps id, household and role for good. */
const owners = new WeakMap<D1Database, Viewer>();

async function byServerToken(env: Env): Promise<Caller> {
  const viewer = owners.get(env.DB) ?? (await firstOwner(databaseOf(env)));
  owners.set(env.DB, viewer);
  return { viewer, credential: { kind: 'server_token' } };
}

async function byToken(env: Env, token: string): Promise<Caller> {
  if (await sameSecret(token, env.ZETTEL_API_TOKEN)) return byServerToken(env);
  const holder = await holderOfToken(databaseOf(env), token);
  if (!holder) throw accountError('wrong_token');
  return { viewer: holder.viewer, credential: { kind: 'named_token', isReadOnly: holder.isReadOnly } };
}

async function byCookie(context: Context<Routing>): Promise<Caller> {
  const session = await sessionOf(context);
  if (!session) throw accountError('signed_out');
  const expected = context.req.header(USER_HEADER) ?? NOBODY;
  if (expected !== NOBODY && expected !== session.viewer.userId) throw accountError('other_user');
  return { viewer: session.viewer, credential: { kind: 'session', id: session.id } };
}

/** Every route behind it gets the caller's scope, and only calls that the caller's role and token permit. */
const admit = (callerOf: (context: Context<Routing>) => Promise<Caller>) =>
  createMiddleware<Routing>(async (context, next) => {
    const { env, req } = context;
    const { viewer, credential } = await callerOf(context);
    requirePermitted(viewer, req.method, req.path);
    requireTokenPermits(credential, req.method, req.path);
    context.set('scope', scopeOf(env, viewer, languageOf(req.raw)));
    context.set('credential', credential);
    await next();
  });

export const requireViewer = admit((context) => {
  // Other schemes, such as a proxy's Basic, are not meant for us.
  const [, token] = /^bearer\b(.*)/i.exec(context.req.header('authorization') ?? '') ?? [];
  return token === undefined ? byCookie(context) : byToken(context.env, token.trim());
});

/** For the apps of paperless-ngx, which send "Authorization: Token …". No cookie counts. */
export const requireToken = admit(async ({ env, req }) => {
  const [, token] = /^token\b(.*)/i.exec(req.header('authorization') ?? '') ?? [];
  if (token === undefined) throw accountError('signed_out');
  return byToken(env, token.trim());
});
