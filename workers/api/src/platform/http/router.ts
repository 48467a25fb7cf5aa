import { OpenAPIHono } from '@hono/zod-openapi';
import { z } from 'zod';
import { errorSchema } from '#schema/platform/errors.ts';
import type { Env } from '../../env.ts';
import { invalidInput } from './invalid-input.ts';
import type { Scope } from './scope.ts';

/** How the caller got in. `server_token` is ZETTEL_API_TOKEN. */
export type Credential =
  | { kind: 'session'; id: string }
  | { kind: 'named_token'; isReadOnly: boolean }
  | { kind: 'server_token' };

export interface Routing {
  Bindings: Env;
  Variables: { scope: Scope; credential: Credential };
}
export type Router = OpenAPIHono<Routing>;

export const createRouter = (): Router =>
  new OpenAPIHono<Routing>({
    defaultHook(result) {
      if (!result.success) throw invalidInput(result.error);
    },
  });

export const idParams = z.object({ id: z.string().max(100) });

/** A JSON reply in a route's `responses`. */
export const json = <Schema extends z.ZodType>(schema: Schema, description: string) => ({
  description,
  content: { 'application/json': { schema } },
});

export const jsonBody = <Schema extends z.ZodType>(schema: Schema) => ({
  required: true as const,
  content: { 'application/json': { schema } },
});

/** A reply of bytes in a route's `responses`. */
export const bytes = (mimeType: string, description: string) => ({
  description,
  content: { [mimeType]: { schema: { type: 'string' as const, format: 'binary' } } },
});

/** Spread into every route's `responses`. */
export const errors = { default: json(z.object({ error: errorSchema }), 'An error that names its cause.') };
