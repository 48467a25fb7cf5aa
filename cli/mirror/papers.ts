// What the mirror asks of the server.
import type { Document } from '#schema/documents/documents.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { type Client, UnreachableError } from '../client/index.ts';

export async function allPapers(client: Client): Promise<Document[]> {
  const papers: Document[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.get('/api/documents', { query: { limit: 200, cursor } });
    papers.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  // Oldest first, so that of two papers with one name the older goes without a number.
  return papers.reverse();
}

/** A scan becomes a PDF that can be searched, and a joined or split paper has no other form. */
export const isComposed = (paper: Document): boolean =>
  paper.made_from.length > 0 ||
  (paper.status === 'READY' && paper.has_scans && paper.has_images && paper.size <= LIMITS.fileBytes);

/** An original never changes, but the words in a composed PDF do when it is read again. */
export const versionOf = (paper: Document): string => (isComposed(paper) ? `pdf ${paper.revision}` : paper.sha256);

export async function* contentOf(client: Client, paper: Document): AsyncGenerator<Uint8Array> {
  const route = isComposed(paper) ? '/api/documents/{id}/pdf' : '/api/documents/{id}/file';
  const { body } = await client.request('get', route, { path: { id: paper.id } });
  try {
    if (body) yield* body;
  } catch {
    throw new UnreachableError(`The connection to ${client.url} broke off.`);
  }
}
