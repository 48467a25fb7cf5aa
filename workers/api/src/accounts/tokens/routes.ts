import { createdTokenSchema, newTokenSchema, tokenSchema } from '#schema/accounts/accounts.ts';
import { listOf, pagingSchema } from '#schema/platform/lists.ts';
import { createRouter, errors, idParams, json, jsonBody, pageOf } from '../../platform/http/index.ts';
import { noContent, notByNamedToken, tags } from '../route-parts.ts';
import { listTokens, makeToken, revokeToken } from './tokens.ts';

export const tokenRoutes = createRouter()
  .openapi(
    {
      tags,
      method: 'get',
      path: '/api/tokens',
      summary: "The caller's API tokens",
      request: { query: pagingSchema },
      responses: { 200: json(listOf(tokenSchema), 'Oldest first.'), ...errors },
    },
    async (c) => c.json(pageOf(await listTokens(c.var.scope), c.req.valid('query')), 200),
  )
  .openapi(
    {
      tags,
      method: 'post',
      path: '/api/tokens',
      summary: 'Make a token that acts as the caller',
      middleware: notByNamedToken,
      request: { body: jsonBody(newTokenSchema) },
      responses: { 201: json(createdTokenSchema, 'The token.'), ...errors },
    },
    async (c) => c.json(await makeToken(c.var.scope, c.req.valid('json')), 201),
  )
  .openapi(
    {
      tags,
      method: 'delete',
      path: '/api/tokens/{id}',
      summary: 'Revoke a token',
      request: { params: idParams },
      responses: noContent,
    },
    async (c) => {
      await revokeToken(c.var.scope, c.req.valid('param').id);
      return c.body(null, 204);
    },
  );
