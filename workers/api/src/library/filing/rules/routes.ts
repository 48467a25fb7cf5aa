import { z } from 'zod';
import { bulkEditSchema } from '#schema/library/bulk-edits.ts';
import {
  conditionsSchema,
  ruleDraftSchema,
  ruleOfferSchema,
  rulePreviewSchema,
  ruleSchema,
} from '#schema/library/rules.ts';
import { listOf } from '#schema/platform/lists.ts';
import type { Steps } from '../../../documents/index.ts';
import {
  createRouter,
  errors,
  idParams,
  json,
  jsonBody,
  type Router,
  wholeList,
} from '../../../platform/http/index.ts';
import { applyRule, offerRule, previewRule } from './requests.ts';
import { addRule, deleteRule, listRules, replaceRule } from './store.ts';

const tags = ['Rules'];

export const ruleRoutes = (steps: Steps): Router =>
  createRouter()
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/rules',
        summary: 'Your rules',
        responses: { 200: json(listOf(ruleSchema), 'All of them, in the order in which they act.'), ...errors },
      },
      async (c) => c.json(wholeList(await listRules(c.var.scope)), 200),
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/rules',
        summary: 'Make a rule for new documents',
        request: { body: jsonBody(ruleDraftSchema) },
        responses: { 201: json(ruleSchema, 'The rule.'), ...errors },
      },
      async (c) => c.json(await addRule(c.var.scope, steps, c.req.valid('json')), 201),
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/rules/preview',
        summary: 'The documents that meet conditions; nothing is changed',
        request: { body: jsonBody(z.object({ conditions: conditionsSchema })) },
        responses: { 200: json(rulePreviewSchema, 'How many, and the newest.'), ...errors },
      },
      async (c) => c.json(await previewRule(c.var.scope, c.req.valid('json').conditions), 200),
    )
    .openapi(
      {
        tags,
        method: 'put',
        path: '/api/rules/{id}',
        summary: 'Change or pause a rule',
        request: { params: idParams, body: jsonBody(ruleDraftSchema) },
        responses: { 200: json(ruleSchema, 'The rule.'), ...errors },
      },
      async (c) => c.json(await replaceRule(c.var.scope, steps, c.req.valid('param').id, c.req.valid('json')), 200),
    )
    .openapi(
      {
        tags,
        method: 'delete',
        path: '/api/rules/{id}',
        summary: 'Delete a rule; what it has done stays',
        request: { params: idParams },
        responses: { 204: { description: 'Deleted.' }, ...errors },
      },
      async (c) => {
        await deleteRule(c.var.scope, c.req.valid('param').id);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/rules/{id}/apply',
        summary: 'Apply a rule to the documents in the archive',
        request: { params: idParams },
        responses: { 202: json(bulkEditSchema, 'A bulk edit, which can be undone.'), ...errors },
      },
      async (c) => c.json(await applyRule(c.var.scope, steps, c.req.valid('param').id), 202),
    )
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/documents/{id}/rule-offer',
        summary: "A rule for what was done to three of this issuer's documents",
        request: { params: idParams },
        responses: { 200: json(ruleOfferSchema, 'The rule, which is not saved; or null.'), ...errors },
      },
      async (c) => c.json({ offer: await offerRule(c.var.scope, c.req.valid('param').id) }, 200),
    );
