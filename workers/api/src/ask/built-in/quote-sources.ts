import { and } from 'drizzle-orm';
import { chosenPages, documents, fieldsOf, hasIdAmong, listedFor } from '../../documents/index.ts';
import { openingOf } from '../../library/search/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import type { BuiltInAnswer, Citation, DraftAnswer, QuotedSource } from './types.ts';

const LONGEST_OPENING = 80;

/** Looks up the words and papers that an answer cites. A citation whose paper has gone meanwhile is dropped. */
export async function quoteSources(scope: Scope, draft: DraftAnswer): Promise<BuiltInAnswer> {
  const citations = draft.statements.flatMap(({ sources }) => sources);
  if (citations.length === 0)
    return { ...draft, statements: draft.statements.map((one) => ({ ...one, sources: [] })), documents: [] };
  const ids = [...new Set(citations.map(({ documentId }) => documentId))];
  const unquoted = citations.flatMap((one) => ('page' in one && one.text === undefined ? [one] : []));
  const { id, title, found, entered } = documents;
  const [rows, pages] = await Promise.all([
    scope.db
      .select({ id, title, found, entered, opening: openingOf })
      .from(documents)
      .where(and(hasIdAmong(ids), listedFor(scope.viewer))),
    unquoted.length > 0 ? chosenPages(scope, unquoted) : [],
  ]);
  const papers = new Map(rows.map((row) => [row.id, { ...row, fields: fieldsOf(row) }]));

  function placeOf(citation: Citation): { page: number; start: number; text: string } | undefined {
    const paper = papers.get(citation.documentId);
    if (!paper) return undefined;
    if ('page' in citation) {
      const page = pages.find(({ documentId, number }) => documentId === paper.id && number === citation.page);
      return { ...citation, text: citation.text ?? page?.text.slice(citation.start, citation.end) ?? '' };
    }
    const evidence = citation.fields.flatMap((name) => paper.fields[name]?.evidence ?? []).find(({ text }) => text);
    const firstLine = paper.opening?.text.slice(0, LONGEST_OPENING).split('\n', 1)[0] ?? '';
    return evidence ?? (paper.opening ? { ...paper.opening, text: firstLine } : undefined);
  }

  function sourceOf(citation: Citation): QuotedSource[] {
    const { page = 0, start = 0, text: quote = '' } = placeOf(citation) ?? {};
    const section = ('page' in citation && citation.section) || null;
    const place = { document_id: citation.documentId, page, start, end: start + quote.length };
    return quote ? [{ ...place, quote, section, confidence: draft.confidence }] : [];
  }

  return {
    ...draft,
    statements: draft.statements.map((one) => ({ ...one, sources: one.sources.flatMap(sourceOf) })),
    documents: ids
      .flatMap((one) => papers.get(one) ?? [])
      .map((one) => ({ id: one.id, title: one.title, fields: one.fields })),
  };
}
