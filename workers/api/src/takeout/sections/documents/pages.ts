// A file's pages with their words, one JSON object a line, so that a long scan is never in memory whole.
import { eq } from 'drizzle-orm';
import { BadFile } from '#archive/bad-archive.ts';
import type { ReadPage } from '#schema/documents/reader.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { pages, readWords, savePages, type WordsByPage } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import type { Statement } from '../../../platform/storage/index.ts';
import { pageLineSchema } from '../../format/document.ts';
import { readLines } from '../../format/json-lines.ts';

const PAGES_PER_OBJECT = 25;

/**
 * A file's pages, for the export. It ends early where words are lost; an import notices that, and reads the file again.
 */
export async function* pagesOf({ env, db }: Scope, id: string): AsyncGenerator<ReadPage> {
  const rows = await db.select().from(pages).where(eq(pages.fileId, id)).orderBy(pages.number);
  const held = new Map<string, WordsByPage>();
  for (const { number, source, condition, width, height, view, text, codes, wordsKey } of rows) {
    if (wordsKey && !held.has(wordsKey)) {
      const object = await env.FILES.get(wordsKey);
      if (!object) return;
      held.clear();
      held.set(wordsKey, await readWords(object));
    }
    const words = held.get(wordsKey ?? '')?.[number] ?? [];
    yield { number, source, condition, width, height, view: view ?? undefined, text, words, codes: codes ?? undefined };
  }
}

interface Expected {
  fileId: string;
  version: number | null;
  pageCount: number | null;
}

/** Puts the words into R2, and gives the statements for the rest. Throws `BadFile` unless every page is there. */
export async function importPages(
  scope: Scope,
  body: ReadableStream<Uint8Array>,
  { fileId, version, pageCount }: Expected,
): Promise<Statement[]> {
  const [statements, waiting]: [Statement[], ReadPage[]] = [[], []];
  let [seen, characters] = [0, 0];
  for await (const page of readLines(body, pageLineSchema)) {
    characters += page.text.length;
    // A document's last batch may have been read before the limit was noticed.
    if (page.number !== ++seen || seen > LIMITS.pages || characters > 2 * LIMITS.textLength) throw new BadFile();
    if (waiting.push(page) === PAGES_PER_OBJECT)
      statements.push(...(await savePages(scope, fileId, version, waiting.splice(0))));
  }
  if (seen !== pageCount) throw new BadFile();
  return [...statements, ...(await savePages(scope, fileId, version, waiting))];
}
