import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import { version } from '../../../../package.json';
import { createRouter, json, type Router } from './router.ts';

const health = createRoute({
  method: 'get',
  path: '/api/health',
  tags: ['Server'],
  summary: 'Whether requests are served',
  security: [],
  responses: { 200: json(z.object({ status: z.literal('ok'), version: z.string() }), 'They are.') },
});

/** Health, and the description of every route of `app` with its viewer. */
export function siteRoutes(app: Router): Router {
  const { openAPIRegistry: registry } = app;
  registry.registerComponent('securitySchemes', 'token', { type: 'http', scheme: 'bearer' });
  registry.registerComponent('securitySchemes', 'session', {
    type: 'apiKey',
    in: 'cookie',
    name: 'zettel.session_token',
  });
  let description: object | undefined;

  const router = createRouter().openapi(health, (context) => context.json({ status: 'ok' as const, version }, 200));
  router.get('/api/docs', ({ env, req }) => env.ASSETS.fetch(new URL('/api-docs', req.url)));
  router.get('/api/openapi.json', (context) => {
    description ??= app.getOpenAPI31Document({
      openapi: '3.1.0',
      info: { title: 'Zettelwirtschaft', version },
      security: [{ token: [] }, { session: [] }],
    });
    return context.json(description);
  });
  return router;
}
