import { z } from 'zod';
import { correctionSchema, documentSchema, historyEntrySchema } from '#schema/documents/documents.ts';
import { listOf, pagingSchema } from '#schema/platform/lists.ts';
import { createRouter, errors, idParams, json, jsonBody, type Router } from '../platform/http/index.ts';
import { assemblyRoutes } from './assembly/routes.ts';
import { downloadRoutes } from './download-routes.ts';
import { passwordSchema } from './intake/upload.ts';
import { pageRoutes } from './pages/routes.ts';
import { readAgain } from './reading/read-again.ts';
import type { Steps } from './steps.ts';
import { documentStore } from './store.ts';
import { fieldsOf } from './stored-values.ts';
import { trashRoutes } from './trash/routes.ts';
import { moveToTrash, restoreFromTrash } from './trash/trash.ts';
import { editDocument } from './values/edit-document.ts';
import { listHistory } from './values/history.ts';
import { parseEntries } from './values/own-types.ts';
import { visibilityRoutes } from './visibility/routes.ts';

const one = { tags: ['Documents'], path: '/api/documents/{id}', request: { params: idParams } };
const theDocument = { 200: json(documentSchema, 'The document.'), ...errors };

export const documentRoutes = (steps: Steps): Router =>
  createRouter()
    .openapi({ ...one, method: 'get', summary: 'One document', responses: theDocument }, async (context) =>
      context.json(await documentStore(context.var.scope).get(context.req.valid('param').id), 200),
    )
    .openapi(
      {
        ...one,
        method: 'patch',
        summary: 'Correct the title or fields; null says that the document has no such value',
        request: { params: idParams, body: jsonBody(correctionSchema) },
        responses: theDocument,
      },
      async (context) => {
        const { scope } = context.var;
        const { id } = context.req.valid('param');
        const { title, fields = {} } = context.req.valid('json');
        const { currency } = fieldsOf(await documentStore(scope).row(id));
        await editDocument(scope, steps, id, { title, values: await parseEntries(scope, fields, currency?.value) });
        return context.json(await documentStore(scope).get(id), 200);
      },
    )
    .openapi(
      {
        ...one,
        method: 'delete',
        summary: 'Move to the trash',
        responses: { 204: { description: 'Moved.' }, ...errors },
      },
      async (context) => {
        await moveToTrash(context.var.scope, context.req.valid('param').id);
        return context.body(null, 204);
      },
    )
    .openapi(
      {
        ...one,
        method: 'post',
        path: '/api/documents/{id}/restore',
        summary: 'Take out of the trash',
        responses: theDocument,
      },
      async (context) => {
        const { id } = await restoreFromTrash(context.var.scope, context.req.valid('param').id);
        return context.json(await documentStore(context.var.scope).get(id), 200);
      },
    )
    .openapi(
      {
        ...one,
        method: 'post',
        path: '/api/documents/{id}/retry',
        summary: 'Read it again; what users entered stays',
        request: { params: idParams, body: { ...jsonBody(z.object({ password: passwordSchema })), required: false } },
        responses: { 202: json(documentSchema, 'It will be read.'), ...errors },
      },
      async (context) => {
        const { id } = context.req.valid('param');
        await readAgain(context.var.scope, id, context.req.valid('json').password);
        return context.json(await documentStore(context.var.scope).get(id), 202);
      },
    )
    .openapi(
      {
        ...one,
        method: 'get',
        path: '/api/documents/{id}/history',
        summary: 'Who changed which value, newest first',
        request: { params: idParams, query: pagingSchema },
        responses: { 200: json(listOf(historyEntrySchema), 'The changes.'), ...errors },
      },
      async (context) =>
        context.json(
          await listHistory(context.var.scope, context.req.valid('param').id, context.req.valid('query')),
          200,
        ),
    )
    .route('/', downloadRoutes)
    .route('/', pageRoutes)
    .route('/', visibilityRoutes)
    .route('/', trashRoutes(steps))
    .route('/', assemblyRoutes(steps));
