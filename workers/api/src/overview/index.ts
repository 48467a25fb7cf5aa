import { count, sql } from 'drizzle-orm';
import { type Counters, countersSchema } from '#schema/documents.ts';
import { documents, listedFor } from '../documents/index.ts';
import { createRouter, errors, json, type Scope } from '../http/index.ts';
import { reviewStore } from '../review/index.ts';

async function counters(scope: Scope): Promise<Counters> {
  const [archive, review] = await Promise.all([
    scope.db
      .select({
        documents: count(),
        reading: sql<number>`count(*) filter (where ${documents.status} in ('QUEUED', 'READING'))`,
        failed: sql<number>`count(*) filter (where ${documents.status} = 'FAILED')`,
        samples: sql<number>`count(*) filter (where ${documents.isSample})`,
      })
      .from(documents)
      .where(listedFor(scope.viewer))
      .get(),
    reviewStore(scope).open(),
  ]);
  return { documents: 0, reading: 0, failed: 0, samples: 0, ...archive, ...review };
}

export const overviewRoutes = createRouter().openapi(
  {
    method: 'get',
    path: '/api/counters',
    tags: ['Documents'],
    summary: 'What the navigation shows; cheap enough to poll',
    responses: { 200: json(countersSchema, 'The counts.'), ...errors },
  },
  async (context) => context.json(await counters(context.var.scope), 200),
);
