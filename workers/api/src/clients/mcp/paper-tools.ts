import { z } from 'zod';
import { DOCUMENT_TYPES } from '#schema/documents/vocabulary.ts';
import { noteTextSchema } from '#schema/library/filing.ts';
import { archiveQuerySchema, passageQuerySchema } from '#schema/library/search.ts';
import { documentStore, listOwnTypes, parseEntries, storedPages } from '../../documents/index.ts';
import { detectLanguage } from '../../language/index.ts';
import { addNote, listOwnFields } from '../../library/filing/index.ts';
import { findPassages, searchArchive } from '../../library/search/index.ts';
import { linkTo, presentHit, presentPaper, presentSummary } from './present.ts';
import { defineTool } from './tool.ts';

/** About what an assistant takes in one result. */
const CHARACTERS_READ = 30_000;
const PAPERS_LISTED = 25;

const documentId = z.string().max(100).describe('As another tool gave it.');

const search = defineTool({
  title: 'Search the papers',
  description:
    'Finds the passages that best fit a question or some words, in German or English. Each comes with links to its matching lines. The best passage need not hold the answer: read it before you rely on it.',
  input: z.object({
    query: passageQuerySchema.shape.q.describe('Such as "Wie hoch ist die Kaution?"'),
    limit: z.number().int().min(1).max(20).default(5),
  }),
  async run({ scope, origin }, { query, limit }) {
    const question = { text: query, language: detectLanguage(query, scope.language) };
    const { passages } = await findPassages(scope, question, { limit });
    return { passages: passages.map((passage) => presentHit(origin, passage)) };
  },
});

const listPapers = defineTool({
  title: 'List papers',
  description: `Lists papers by type, issuer, person, date, tag or own field, the last added first, ${PAPERS_LISTED} at a time. Use it for "all letters from …" or "the latest …". The first page also names the household's own types and fields.`,
  input: archiveQuerySchema
    .pick({
      issuer_contains: true,
      person: true,
      date_from: true,
      date_to: true,
      tag: true,
      field: true,
      field_value: true,
      field_min: true,
      field_max: true,
      sort: true,
      cursor: true,
    })
    .extend({
      type: archiveQuerySchema.shape.type.describe(`An own type, or one of ${Object.keys(DOCUMENT_TYPES).join(', ')}.`),
    }),
  async run({ scope, origin }, query) {
    const values = await parseEntries(scope, { type: query.type });
    const type = values.own_type ?? values.type ?? undefined;
    const { items, ...rest } = await searchArchive(scope, { ...query, type, limit: PAPERS_LISTED });
    const own = !query.cursor && { own_types: await listOwnTypes(scope), own_fields: await listOwnFields(scope) };
    return { ...rest, ...own, papers: items.map((paper) => presentSummary(origin, paper)) };
  },
});

const readPaper = defineTool({
  title: 'Read a paper',
  description:
    "Gives one paper's fields, what it demands and by when, its warnings and notes, and its text. If `next_offset` is set, the text goes on: call again with that as `offset`.",
  input: z.object({ document_id: documentId, offset: z.number().int().min(0).default(0) }),
  async run({ scope, origin }, { document_id: id, offset }) {
    const paper = await documentStore(scope).get(id);
    const limit = offset + CHARACTERS_READ;
    const pages = [];
    let passed = 0;
    for (const { number: page, text: whole } of await storedPages(scope, id)) {
      const start = Math.max(0, offset - passed);
      const text = whole.slice(start, Math.max(0, limit - passed));
      if (text) pages.push({ page, text, link: linkTo(origin, id, { page, start, end: start }) });
      passed += whole.length;
    }
    return { ...presentPaper(origin, paper), pages, next_offset: passed > limit ? limit : null };
  },
});

const addNoteToPaper = defineTool({
  title: 'Add a note',
  description: "Adds a note to a paper, in the user's name. Everyone who sees the paper sees the note.",
  input: z.object({ document_id: documentId, ...noteTextSchema.shape }),
  writes: true,
  async run({ scope, steps, origin }, { document_id: id, text }) {
    await addNote(scope, steps, id, text);
    return { is_added: true, link: linkTo(origin, id) };
  },
});

export const PAPER_TOOLS = { search, list_papers: listPapers, read_paper: readPaper, add_note: addNoteToPaper };
