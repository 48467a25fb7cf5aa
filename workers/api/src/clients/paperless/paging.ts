import { z } from 'zod';
import { notFound, originOf, parseInput } from '../../platform/http/index.ts';
import type { Env } from '../../env.ts';
import { PAPERLESS_LIMITS } from './limits.ts';

const pagingSchema = z.object({
  page: z.coerce.number().int().min(1).max(1e9).default(1),
  page_size: z.coerce.number().int().min(1).optional(),
});

export interface Page {
  limit: number;
  offset: number;
  envelope(count: number, results: object[]): object;
}

/** The page that a request asks for. A size past `most` is cut down to it, and `next` leads on. */
export function pageFor(env: Env, request: Request, usual: number, most: number): Page {
  const url = new URL(request.url);
  const { page, page_size: size = usual } = parseInput(pagingSchema, Object.fromEntries(url.searchParams));
  const limit = Math.min(size, most);
  const offset = (page - 1) * limit;
  function linkTo(number: number): string {
    url.searchParams.set('page', String(number));
    return originOf(env, request) + url.pathname + url.search;
  }
  return {
    limit,
    offset,
    envelope(count, results) {
      if (page > 1 && offset >= count) throw notFound({ de: 'Diese Seite', en: 'This page' });
      const [next, previous] = [offset + limit < count ? linkTo(page + 1) : null, page > 1 ? linkTo(page - 1) : null];
      return { count, next, previous, results };
    },
  };
}

/** A list that is in memory. It comes whole unless a size is given, since some clients read only the first page. */
export function listReply(env: Env, request: Request, all: object[]): Response {
  const page = pageFor(env, request, PAPERLESS_LIMITS.idsOrNames, PAPERLESS_LIMITS.idsOrNames);
  return Response.json(page.envelope(all.length, all.slice(page.offset, page.offset + page.limit)));
}
