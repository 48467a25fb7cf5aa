import { tagSchema } from '#schema/library/filing.ts';
import { personSchema } from '#schema/library/own-kinds.ts';
import { savedSearchSchema, searchToSaveSchema } from '#schema/library/search.ts';
import { listOf } from '#schema/platform/lists.ts';
import type { Steps } from '../../documents/index.ts';
import { createRouter, errors, idParams, json, jsonBody, type Router, wholeList } from '../../platform/http/index.ts';
import { bulkRoutes } from './bulk/routes.ts';
import { documentFilingRoutes } from './document-routes.ts';
import { ownKindRoutes } from './own/routes.ts';
import { listPeople } from './people.ts';
import { deleteSearch, listSearches, saveSearch } from './saved-searches.ts';
import { listTags } from './tags.ts';

const tags = ['Filing'];

export const filingRoutes = (steps: Steps): Router =>
  createRouter()
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/tags',
        summary: 'The tags in the archive',
        responses: { 200: json(listOf(tagSchema), 'All of them, by name.'), ...errors },
      },
      async (c) => c.json(wholeList(await listTags(c.var.scope)), 200),
    )
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/saved-searches',
        summary: 'Your saved searches',
        responses: { 200: json(listOf(savedSearchSchema), 'All of them, by name.'), ...errors },
      },
      async (c) => c.json(wholeList(await listSearches(c.var.scope)), 200),
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/saved-searches',
        summary: 'Save a search',
        request: { body: jsonBody(searchToSaveSchema) },
        responses: { 201: json(savedSearchSchema, 'The saved search.'), ...errors },
      },
      async (c) => c.json(await saveSearch(c.var.scope, c.req.valid('json')), 201),
    )
    .openapi(
      {
        tags,
        method: 'delete',
        path: '/api/saved-searches/{id}',
        summary: 'Delete a saved search',
        request: { params: idParams },
        responses: { 204: { description: 'Deleted.' }, ...errors },
      },
      async (c) => {
        await deleteSearch(c.var.scope, c.req.valid('param').id);
        return c.body(null, 204);
      },
    )
    .route('/', documentFilingRoutes(steps))

    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/people',
        summary: 'Whom the papers concern',
        responses: { 200: json(listOf(personSchema), 'The hundred most frequent names.'), ...errors },
      },
      async (c) => c.json(wholeList(await listPeople(c.var.scope)), 200),
    )
    .route('/', ownKindRoutes(steps))
    .route('/', bulkRoutes(steps));
