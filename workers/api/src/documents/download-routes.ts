import { bytes, createRouter, errors, idParams } from '../platform/http/index.ts';
import { asOriginal, asPdf, downloadable } from './download.ts';

const get = { method: 'get' as const, tags: ['Documents'], request: { params: idParams } };

export const downloadRoutes = createRouter()
  .openapi(
    {
      ...get,
      path: '/api/documents/{id}/file',
      summary: 'The original, byte for byte; for a joined or split document a PDF of its pages',
      responses: { 200: bytes('*/*', 'The file, as a download.'), ...errors },
    },
    async ({ req, var: { scope } }) => asOriginal(scope, await downloadable(scope, req.valid('param').id)),
  )
  .openapi(
    {
      ...get,
      path: '/api/documents/{id}/pdf',
      summary: 'The pages as a PDF in which scans can be searched',
      responses: { 200: bytes('application/pdf', 'The PDF, as a download.'), ...errors },
    },
    async ({ req, var: { scope } }) => asPdf(scope, await downloadable(scope, req.valid('param').id)),
  );
