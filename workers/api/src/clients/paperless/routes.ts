// The part of paperless-ngx's API that its apps use. It has its own errors and its own way of sending a token.
import { z } from 'zod';
import { signInSchema } from '#schema/accounts/accounts.ts';
import { checkSignIn, makeToken, requireToken } from '../../accounts/index.ts';
import type { Steps } from '../../documents/index.ts';
import {
  createRouter,
  languageOf,
  notFound,
  parseInput,
  rateLimit,
  requirePermitted,
  type Router,
  scopeOf,
  smallBodiesOnly,
} from '../../platform/http/index.ts';
import { bodyOf } from './body-of.ts';
import { documentRoutes } from './document-routes.ts';
import { errorReply } from './errors.ts';
import { idSchema } from './ids.ts';
import { nameRoutes } from './name-routes.ts';
import { siteRoutes, VERSION } from './site-routes.ts';
import { dismissTasks, listTasks } from './tasks.ts';
import { TOKEN_NAME } from './texts.ts';
import { uploadPaper } from './upload.ts';

const { email: username, password, code } = signInSchema.shape;
const tokenRequestSchema = z.object({ username, password, code: code.nullable() });

export function paperlessRoutes(steps: Steps): Router {
  const api = createRouter();
  api.onError((error, c) => errorReply(error, c.req.raw));
  api.use(async (c, next) => {
    await next();
    c.header('x-api-version', VERSION.api);
    c.header('x-version', VERSION.server);
  });

  api.post('/token/', smallBodiesOnly, async (c) => {
    const given = parseInput(tokenRequestSchema, await bodyOf(c.req));
    const viewer = await checkSignIn(c, {
      email: given.username,
      password: given.password,
      code: given.code ?? undefined,
    });
    requirePermitted(viewer, 'GET', c.req.path);
    const scope = scopeOf(c.env, viewer, languageOf(c.req.raw));
    return c.json({ token: (await makeToken(scope, { name: TOKEN_NAME[scope.language] })).token });
  });
  // Apps recognise the server by this refusal.
  api.all('/token/', (c) => c.json({ detail: `Method "${c.req.method}" not allowed.` }, 405, { allow: 'POST' }));

  // The order matters: each `use` guards the routes below it.
  api.use(requireToken, rateLimit);
  api.post('/documents/post_document/', async (c) => c.json(await uploadPaper(c.var.scope, steps, c.req.raw)));
  api.use(smallBodiesOnly);
  api.get('/tasks/', async (c) => c.json(await listTasks(c.var.scope, c.req.query('task_id'))));
  api.post('/tasks/acknowledge/', async (c) => {
    const { tasks } = parseInput(z.object({ tasks: z.array(idSchema) }), await bodyOf(c.req));
    return c.json({ result: await dismissTasks(c.var.scope, tasks) });
  });
  for (const routes of [siteRoutes, nameRoutes, documentRoutes(steps)]) api.route('/', routes);
  api.all('*', () => {
    throw notFound({ de: 'Diesen Teil der API von paperless-ngx', en: "This part of paperless-ngx's API" });
  });
  return createRouter().route('/paperless/api/', api);
}
