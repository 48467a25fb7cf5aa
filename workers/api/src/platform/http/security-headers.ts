import { createMiddleware } from 'hono/factory';

const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const INERT_POLICY = "default-src 'none'; frame-ancestors 'none'; sandbox";

/** Nothing under /api/ can run as a page, whatever it holds; the API viewer alone is one of our pages. */
export const securityHeaders = createMiddleware(async (context, next) => {
  await next();
  if (context.res.status === 101) return;
  const isData = /^(\/paperless)?\/api\//.test(context.req.path) && context.req.path !== '/api/docs';
  const reply = new Response(context.res.body, context.res);
  reply.headers.set('content-security-policy', isData ? INERT_POLICY : PAGE_POLICY);
  reply.headers.set('x-content-type-options', 'nosniff');
  reply.headers.set('referrer-policy', 'same-origin');
  reply.headers.set('cross-origin-resource-policy', 'same-origin');
  if (isData && !reply.headers.has('cache-control')) reply.headers.set('cache-control', 'no-store');
  context.res = undefined;
  context.res = reply;
});
