import { confirmationSchema } from '#schema/accounts.ts';
import { confirmPassword } from '../accounts/index.ts';
import { createRouter, errors, jsonBody } from '../http/index.ts';
import { deleteAccount } from './delete-account.ts';

export const leavingRoutes = createRouter().openapi(
  {
    tags: ['Accounts'],
    method: 'post',
    path: '/api/me/deletion',
    summary: 'Delete your account for good; what you shared stays in the household',
    request: { body: jsonBody(confirmationSchema) },
    responses: { 204: { description: 'The account is gone.' }, ...errors },
  },
  async (c) => {
    await confirmPassword(c.var.scope, c.req.valid('json').password);
    await deleteAccount(c.var.scope);
    return c.body(null, 204);
  },
);
