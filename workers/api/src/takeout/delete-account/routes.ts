import { confirmationSchema } from '#schema/accounts/accounts.ts';
import { documentSchema } from '#schema/documents/documents.ts';
import { listOf, pagingSchema } from '#schema/platform/lists.ts';
import { confirmPassword } from '../../accounts/index.ts';
import { documentStore, moveToTrash } from '../../documents/index.ts';
import { createRouter, errors, idParams, json, jsonBody, type Router, type Scope } from '../../platform/http/index.ts';
import { deleteAccount } from './delete-account.ts';
import type { TableByUser } from './personal-rows.ts';

const tags = ['Accounts'];

/** Sees the viewer's private documents and no others. */
const asFormerMember = (scope: Scope): Scope => ({ ...scope, viewer: { ...scope.viewer, role: 'former' } });

export const deleteAccountRoutes = (ofLaterRooms: TableByUser[]): Router =>
  createRouter()
    .openapi(
      {
        tags,
        method: 'get',
        path: '/api/me/private-documents',
        summary: 'Your private documents, newest first',
        request: { query: pagingSchema },
        responses: { 200: json(listOf(documentSchema), 'One page of them.'), ...errors },
      },
      async (c) => c.json(await documentStore(asFormerMember(c.var.scope)).list({}, c.req.valid('query')), 200),
    )
    .openapi(
      {
        tags,
        method: 'delete',
        path: '/api/me/private-documents/{id}',
        summary: 'Move one of your private documents to the trash, whatever your role',
        request: { params: idParams },
        responses: { 204: { description: 'Moved.' }, ...errors },
      },
      async (c) => {
        await moveToTrash(asFormerMember(c.var.scope), c.req.valid('param').id);
        return c.body(null, 204);
      },
    )
    .openapi(
      {
        tags,
        method: 'post',
        path: '/api/me/deletion',
        summary: 'Delete your account for good; what you shared stays in the household',
        request: { body: jsonBody(confirmationSchema) },
        responses: { 204: { description: 'The account is gone.' }, ...errors },
      },
      async (c) => {
        await confirmPassword(c.var.scope, c.req.valid('json').password);
        await deleteAccount(c.var.scope, ofLaterRooms);
        return c.body(null, 204);
      },
    );
