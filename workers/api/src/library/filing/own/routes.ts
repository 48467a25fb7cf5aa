import { z } from 'zod';
import { nameSchema } from '#schema/library/filing.ts';
import { fieldToSaveSchema, ownFieldSchema, ownTypeSchema, typeToSaveSchema } from '#schema/library/own-kinds.ts';
import { listOf } from '#schema/platform/lists.ts';
import { listOwnTypes, type Steps } from '../../../documents/index.ts';
import { createRouter, errors, json, jsonBody, type Router, wholeList } from '../../../platform/http/index.ts';
import { listOwnFields } from './fields.ts';
import { deleteOwnField, saveOwnField } from './set-up-fields.ts';
import { deleteOwnType, saveOwnType } from './set-up-types.ts';

const tags = ['Filing'];
const query = z.object({ name: nameSchema });
const allTypes = { 200: json(listOf(ownTypeSchema), 'All own types, by name.'), ...errors };
const allFields = { 200: json(listOf(ownFieldSchema), 'All own fields, by name.'), ...errors };

export const ownKindRoutes = (steps: Steps): Router =>
  createRouter()
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/own-types',
        summary: 'Own document types',
        responses: allTypes,
      },
      async (c) => c.json(wholeList(await listOwnTypes(c.var.scope)), 200),
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/own-types',
        summary: 'Set a type up, or change one together with its papers',
        request: { body: jsonBody(typeToSaveSchema) },
        responses: allTypes,
      },
      async (c) => {
        await saveOwnType(c.var.scope, steps, c.req.valid('json'));
        return c.json(wholeList(await listOwnTypes(c.var.scope)), 200);
      },
    )
    .openapi(
      {
        tags,
        method: 'delete',
        path: '/api/own-types',
        summary: 'Delete a type; its papers keep their built-in one',
        request: { query },
        responses: allTypes,
      },
      async (c) => {
        await deleteOwnType(c.var.scope, steps, c.req.valid('query').name);
        return c.json(wholeList(await listOwnTypes(c.var.scope)), 200);
      },
    )
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/own-fields',
        summary: 'The names of own values, with their kinds',
        responses: allFields,
      },
      async (c) => c.json(wholeList(await listOwnFields(c.var.scope)), 200),
    )
    .openapi(
      {
        tags,
        method: 'put',
        path: '/api/own-fields',
        summary: 'Set a field up, or change the one of this name',
        request: { body: jsonBody(fieldToSaveSchema) },
        responses: allFields,
      },
      async (c) => {
        await saveOwnField(c.var.scope, steps, c.req.valid('json'));
        return c.json(wholeList(await listOwnFields(c.var.scope)), 200);
      },
    )
    .openapi(
      {
        tags,
        method: 'delete',
        path: '/api/own-fields',
        summary: 'Delete a field; papers keep their values',
        request: { query },
        responses: allFields,
      },
      async (c) => {
        await deleteOwnField(c.var.scope, c.req.valid('query').name);
        return c.json(wholeList(await listOwnFields(c.var.scope)), 200);
      },
    );
