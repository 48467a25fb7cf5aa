import { z } from 'zod';
import { paperSchema } from '#schema/money/cases.ts';
import {
  taxBookingQuerySchema,
  taxChoicesSchema,
  taxItemListSchema,
  taxItemQuerySchema,
  taxItemSchema,
  taxQuerySchema,
  taxYearSchema,
} from '#schema/money/tax-year.ts';
import { listOf, pagingSchema } from '#schema/platform/lists.ts';
import {
  attachment,
  bytes,
  createRouter,
  errors,
  idParams,
  json,
  jsonBody,
  pageOf,
} from '../../platform/http/index.ts';
import { presentPaper } from '../cases/case-paper.ts';
import { taxPapersOf } from './choose-papers.ts';
import { chooseCategories } from './choose.ts';
import { listItems, listItemsOfBookings, loadLedger, showItem } from './list-items.ts';
import { contentsOf, packageOf } from './package.ts';
import { totalsOf } from './totals-of.ts';

const tags = ['Money'];
const get = { method: 'get' as const, tags };
const packageQuerySchema = taxQuerySchema.extend({
  language: z.enum(['de', 'en']).optional().describe('Of names and headings, for links that cannot set a header.'),
  format: z.enum(['folders', 'datev']).optional().describe('`datev`: for DATEV Belegtransfer, with `document.xml`.'),
});

export const taxYearRoutes = createRouter()
  .openapi(
    {
      ...get,
      path: '/api/money/tax-year',
      summary: "A tax year's totals by payment day, and what its package would hold",
      request: { query: taxQuerySchema },
      responses: { 200: json(taxYearSchema, 'Its totals, and counts of its papers.'), ...errors },
    },
    async (c) => {
      const ledger = await loadLedger(c.var.scope, c.req.valid('query'));
      return c.json({ ...contentsOf(ledger), ...totalsOf(ledger) }, 200);
    },
  )
  .openapi(
    {
      ...get,
      path: '/api/money/tax-year/items',
      summary: 'The papers and bookings behind a total or a doubt, or those that are unsorted or left out',
      request: { query: taxItemQuerySchema },
      responses: { 200: json(taxItemListSchema, 'The oldest first.'), ...errors },
    },
    async (c) => c.json(await listItems(c.var.scope, c.req.valid('query')), 200),
  )
  .openapi(
    {
      ...get,
      path: '/api/money/tax-year/papers',
      summary: "The papers that a year's package would hold",
      request: { query: taxQuerySchema.extend(pagingSchema.shape) },
      responses: { 200: json(listOf(paperSchema), 'In the order of the package.'), ...errors },
    },
    async (c) => {
      const query = c.req.valid('query');
      const papers = taxPapersOf(await loadLedger(c.var.scope, query)).map(({ paper }) => presentPaper(paper));
      return c.json(pageOf(papers, query), 200);
    },
  )
  .openapi(
    {
      ...get,
      path: '/api/money/tax-year/package',
      summary: "A year's papers as a ZIP, with tables as CSV or for DATEV",
      request: { query: packageQuerySchema },
      responses: { 200: bytes('application/zip', 'The ZIP, streamed.'), ...errors },
    },
    async (c) => {
      const { language = c.var.scope.language, format, ...query } = c.req.valid('query');
      const scope = { ...c.var.scope, language };
      const { name, zip } = packageOf(scope, await loadLedger(scope, query), format);
      return new Response(zip, {
        headers: { 'content-type': 'application/zip', 'content-disposition': attachment(`${name}.zip`) },
      });
    },
  )
  .openapi(
    {
      ...get,
      path: '/api/documents/{id}/tax',
      summary: "A document's tax category, as chosen or proposed",
      request: { params: idParams },
      responses: { 200: json(taxItemSchema, 'The item that the document is part of.'), ...errors },
    },
    async (c) => c.json(await showItem(c.var.scope, c.req.valid('param').id), 200),
  )
  .openapi(
    {
      ...get,
      path: '/api/money/tax-choices',
      summary: 'The tax categories of bookings, as chosen or proposed',
      request: { query: taxBookingQuerySchema },
      responses: { 200: json(taxItemListSchema, 'The items that the bookings are part of.'), ...errors },
    },
    async (c) => c.json(await listItemsOfBookings(c.var.scope, c.req.valid('query').booking_ids.split(',')), 200),
  )
  .openapi(
    {
      tags,
      method: 'put',
      path: '/api/money/tax-choices',
      summary: 'Give papers and bookings a tax category and a share, or take that back',
      request: { body: jsonBody(taxChoicesSchema) },
      responses: { 204: { description: 'All are stored.' }, ...errors },
    },
    async (c) => {
      await chooseCategories(c.var.scope, c.req.valid('json').choices);
      return c.body(null, 204);
    },
  );
