import type { Steps } from '../../documents/index.ts';
import { createRouter, mayChange, originOf, type Router } from '../../platform/http/index.ts';

/** The protocol describes itself, so the route is not in the OpenAPI document. */
export function mcpRoutes(steps: Steps): Router {
  const router = createRouter();
  router.all('/api/mcp', async ({ env, req, var: { scope, credential } }) => {
    const { serveMcp } = await import('./serve-mcp.ts');
    const caller = { scope, steps, origin: originOf(env, req.raw) };
    return serveMcp(req.raw, caller, mayChange({ scope, credential }));
  });
  return router;
}
