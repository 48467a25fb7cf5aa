import type { Context } from 'hono';
import { z } from 'zod';
import { noteTextSchema } from '#schema/library/filing.ts';
import { asOriginal, asPdf, downloadable, moveToTrash, pageImage, type Steps } from '../../documents/index.ts';
import { detectLanguage } from '../../language/index.ts';
import { addNote, listOwnFields, nextNumber, rewriteNote, tagsSuggestedFor } from '../../library/filing/index.ts';
import { createRouter, mayChange, parseInput, type Router, type Routing } from '../../platform/http/index.ts';
import { bodyOf } from './body-of.ts';
import { editPaper, editSchema } from './edit-paper.ts';
import { bulkEditSchema, editPapers } from './edit-papers.ts';
import { idOf } from './ids.ts';
import { PAPERLESS_LIMITS } from './limits.ts';
import { pageFor } from './paging.ts';
import { hasArchiveVersion, presentMetadata, presentNotes, presentPaper } from './present.ts';
import { listPapers, type Paper, paperWith, withText } from './store.ts';

const ONE = '/documents/:id{[0-9]+}/';
const USUAL_PAGE_SIZE = 25;

const paperOf = (c: Context<Routing>): Promise<Paper> => paperWith(c.var.scope, c.req.param('id'));

const showPaper = async (c: Context<Routing>): Promise<Response> =>
  c.json(
    presentPaper(await withText(c.var.scope, await paperOf(c)), mayChange(c.var), await listOwnFields(c.var.scope)),
  );

const showNotes = async (c: Context<Routing>): Promise<Response> => c.json(presentNotes((await paperOf(c)).notes));

async function download(c: Context<Routing>): Promise<Response> {
  const paper = await paperOf(c);
  const send = hasArchiveVersion(paper) && c.req.query('original') !== 'true' ? asPdf : asOriginal;
  return send(c.var.scope, await downloadable(c.var.scope, paper.id));
}

export function documentRoutes(steps: Steps): Router {
  const router = createRouter();

  router.get('/documents/', async (c) => {
    const query = c.req.query();
    const page = pageFor(
      c.env,
      c.req.raw,
      USUAL_PAGE_SIZE,
      PAPERLESS_LIMITS[query.fields === 'id' ? 'idsOrNames' : 'documents'],
    );
    const { count, papers } = await listPapers(c.var.scope, query, page);
    const fields = await listOwnFields(c.var.scope);
    const results = papers.map((paper) =>
      'id' in paper ? presentPaper(paper, mayChange(c.var), fields) : { id: paper.seq },
    );
    return c.json(page.envelope(count, results));
  });
  router.get('/documents/next_asn/', async (c) => c.json(await nextNumber(c.var.scope)));
  router.post('/documents/bulk_edit/', async (c) => {
    await editPapers(c.var.scope, steps, parseInput(bulkEditSchema, await bodyOf(c.req)));
    return c.json({ result: 'OK' });
  });

  router.get(ONE, showPaper);
  router.on(['PATCH', 'PUT'], ONE, async (c) => {
    await editPaper(c.var.scope, steps, await paperOf(c), parseInput(editSchema, await bodyOf(c.req)));
    return showPaper(c);
  });
  router.delete(ONE, async (c) => {
    await moveToTrash(c.var.scope, (await paperOf(c)).id);
    return c.body(null, 204);
  });

  router.get(`${ONE}download/`, download);
  router.get(`${ONE}preview/`, download);
  router.get(`${ONE}thumb/`, async (c) =>
    pageImage(c.var.scope, (await paperOf(c)).id, 1, 'thumbnail', c.req.header('if-none-match')),
  );
  router.get(`${ONE}metadata/`, async (c) => {
    const paper = await withText(c.var.scope, await paperOf(c));
    return c.json(presentMetadata(paper, detectLanguage(paper.content, c.var.scope.language)));
  });
  router.get(`${ONE}suggestions/`, async (c) => {
    const tags = (await tagsSuggestedFor(c.var.scope, await paperOf(c))).map(idOf);
    return c.json({ tags, correspondents: [], document_types: [], storage_paths: [], dates: [] });
  });

  router.get(`${ONE}notes/`, showNotes);
  router.post(`${ONE}notes/`, async (c) => {
    const { note } = parseInput(z.object({ note: noteTextSchema.shape.text }), await bodyOf(c.req));
    await addNote(c.var.scope, steps, (await paperOf(c)).id, note);
    return showNotes(c);
  });
  router.delete(`${ONE}notes/`, async (c) => {
    const { id, notes } = await paperOf(c);
    const note = notes.find((one) => idOf(one.id) === Number(c.req.query('id')));
    await rewriteNote(c.var.scope, steps, id, note?.id ?? '', null);
    return showNotes(c);
  });
  return router;
}
