import { z } from 'zod';
import { listOf, pagingSchema } from '#schema/platform/lists.ts';
import {
  createdShareSchema,
  downloadQuerySchema,
  newShareSchema,
  sharedPapersSchema,
  shareKeySchema,
  shareSchema,
} from '#schema/sharing/shares.ts';
import {
  bytes,
  createRouter,
  errors,
  idParams,
  json,
  jsonBody,
  languageOf,
  originOf,
  pageOf,
  smallBodiesOnly,
} from '../platform/http/index.ts';
import { download } from './download.ts';
import { listShares, makeShare, withdrawShare } from './manage.ts';
import { openShare, visitWithTicket } from './visit.ts';

const tags = ['Share links'];

export const shareRoutes = createRouter()
  .openapi(
    {
      tags,
      method: 'get',
      path: '/api/shares',
      summary: 'Your open links, and those of others that show papers of the household',
      request: { query: pagingSchema.extend({ document_id: z.string().max(100).optional() }) },
      responses: { 200: json(listOf(shareSchema), 'Newest first.'), ...errors },
    },
    async (c) => {
      const query = c.req.valid('query');
      return c.json(pageOf(await listShares(c.var.scope, query.document_id), query), 200);
    },
  )
  .openapi(
    {
      tags,
      method: 'post',
      path: '/api/shares',
      summary: 'Make a link with which anyone can download these documents',
      request: { body: jsonBody(newShareSchema) },
      responses: { 201: json(createdShareSchema, 'The link.'), ...errors },
    },
    async (c) => c.json(await makeShare(c.var.scope, c.req.valid('json'), originOf(c.env, c.req.raw)), 201),
  )
  .openapi(
    {
      tags,
      method: 'delete',
      path: '/api/shares/{id}',
      summary: 'Withdraw a link',
      request: { params: idParams },
      responses: { 204: { description: 'Done.' }, ...errors },
    },
    async (c) => {
      await withdrawShare(c.var.scope, c.req.valid('param').id);
      return c.body(null, 204);
    },
  );

export const visitorRoutes = createRouter()
  .openapi(
    {
      tags,
      security: [],
      middleware: smallBodiesOnly,
      method: 'post',
      path: '/api/shared/open',
      summary: 'What a link shows',
      request: { body: jsonBody(shareKeySchema) },
      responses: { 200: json(sharedPapersSchema, 'Its papers, and a ticket for them.'), ...errors },
    },
    async (c) => c.json(await openShare(c.env, languageOf(c.req.raw), c.req.valid('json')), 200),
  )
  .openapi(
    {
      tags,
      security: [],
      method: 'get',
      path: '/api/shared/download',
      summary: "One of a link's papers, or all as a ZIP",
      request: { query: downloadQuerySchema },
      responses: { 200: bytes('*/*', 'The file, as a download.'), ...errors },
    },
    async (c) => {
      const { ticket, number } = c.req.valid('query');
      return download(await visitWithTicket(c.env, languageOf(c.req.raw), ticket), number);
    },
  );
