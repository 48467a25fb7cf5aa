import { desc, type SQL, sql, type SQLWrapper } from 'drizzle-orm';
import { DOCUMENT_TYPES } from '#schema/documents/vocabulary.ts';
import { documents } from '../../documents/index.ts';
import { detectLanguage } from '../../language/index.ts';
import { findPassages } from '../../library/search/index.ts';
import type { Scope } from '../../platform/http/index.ts';
import { CREATED, MODIFIED, type Query } from './filters.ts';

const PASSAGES_RANKED = 25;

const keysFor = ({ language }: Scope): Map<string, SQLWrapper> =>
  new Map(
    Object.entries({
      id: documents.seq,
      added: documents.seq,
      created: CREATED,
      modified: MODIFIED,
      title: sql`${documents.title} collate nocase`,
      correspondent__name: sql`${documents.issuer} collate nocase`,
      document_type__name: sql`coalesce(${documents.ownType}, ${JSON.stringify(DOCUMENT_TYPES)} -> ${documents.type} ->> ${language})`,
      archive_serial_number: documents.filingNumber,
      page_count: documents.pageCount,
      num_notes: sql`json_array_length(${documents.notes})`,
    }),
  );

/** The papers with the best passages first. */
async function byRelevance(scope: Scope, text: string): Promise<SQL> {
  const question = { text, language: detectLanguage(text, scope.language) };
  const { passages } = await findPassages(scope, question, { limit: PASSAGES_RANKED });
  return sql`nullif(instr(${passages.map(({ document }) => document.id).join()}, ${documents.id}), 0) nulls last`;
}

/** Terms for `order by`. As in paperless-ngx, an unknown key is passed over. */
export async function orderFor(scope: Scope, { ordering = '', query }: Query): Promise<SQL[]> {
  const keys = keysFor(scope);
  const asked = [...new Set(ordering.split(','))].flatMap((term) => {
    const key = keys.get(term.replace(/^-/, ''));
    return key ? [sql`${key} ${sql.raw(term.startsWith('-') ? 'desc' : 'asc')} nulls last`] : [];
  });
  const usual = async (): Promise<SQL[]> => [...(query ? [await byRelevance(scope, query)] : []), desc(CREATED)];
  return [...(asked.length > 0 ? asked : await usual()), desc(documents.seq)];
}
