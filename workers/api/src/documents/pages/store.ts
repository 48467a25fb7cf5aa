import { and, eq, gte, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import type { Page } from '#schema/documents/pages.ts';
import type { ReadPage } from '#schema/documents/reader.ts';
import { notFound, type Scope } from '../../platform/http/index.ts';
import { insertRows, isAmong, type Statement } from '../../platform/storage/index.ts';
import { knownTo, listedFor, openTo } from '../access.ts';
import { isWordsKey, storedObject, wordsKey } from '../file-keys.ts';
import { hasIdAmong } from '../query-parts.ts';
import { documents, files, pages, parts } from '../tables.ts';
import { readWords, saveWords, type WordsByPage } from './word-boxes.ts';

/** A page of a document. Its `number` counts within the document, `filePage` within its file. */
export interface StoredPage extends Omit<ReadPage, 'words'> {
  filePage: number;
  wordsKey: string | null;
  file: { id: string; readerVersion: number | null; hasUnlockedCopy: boolean };
}

/**
 * A page's number in its document. Parts of a joined or split document have a last page, so earlier ones can be summed.
 */
const number = sql<number>`(${pages.number} - ${parts.firstPage} + 1 + (
  select coalesce(sum(earlier.last_page - earlier.first_page + 1), 0) from parts earlier
  where earlier.document_id = ${parts.documentId} and earlier.position < ${parts.position}))`;

async function selectPages({ db }: Scope, wanted: SQL | undefined): Promise<(StoredPage & { documentId: string })[]> {
  const inRange = and(
    gte(pages.number, parts.firstPage),
    or(isNull(parts.lastPage), lte(pages.number, parts.lastPage)),
  );
  const rows = await db
    .select({
      documentId: parts.documentId,
      number,
      filePage: pages.number,
      source: pages.source,
      condition: pages.condition,
      width: pages.width,
      height: pages.height,
      view: pages.view,
      wordsKey: pages.wordsKey,
      text: pages.text,
      codes: pages.codes,
      file: { id: files.id, readerVersion: files.readerVersion, hasUnlockedCopy: files.hasUnlockedCopy },
    })
    .from(documents)
    .innerJoin(parts, eq(parts.documentId, documents.id))
    .innerJoin(files, eq(files.id, parts.fileId))
    .innerJoin(pages, and(eq(pages.fileId, parts.fileId), inRange))
    .where(and(eq(documents.isPartlyPurged, false), wanted))
    .orderBy(parts.position, pages.number);
  return rows.map((row) => ({ ...row, view: row.view ?? undefined, codes: row.codes ?? undefined }));
}

async function pagesOf(scope: Scope, documentId: string, wanted: SQL | undefined): Promise<StoredPage[]> {
  const rows = await selectPages(scope, and(eq(documents.id, documentId), wanted));
  return rows.map(({ documentId: _id, ...page }) => page);
}

/** The pages that have been read so far, in order. Jobs need them also for a document in the trash. */
export const storedPages = (scope: Scope, documentId: string): Promise<StoredPage[]> =>
  pagesOf(scope, documentId, knownTo(scope.viewer));

/** Single pages of any documents that are listed for the viewer. */
export function chosenPages(
  scope: Scope,
  wanted: readonly { documentId: string; page: number }[],
): Promise<(StoredPage & { documentId: string })[]> {
  const keys = wanted.map(({ documentId, page }) => `${documentId} ${page}`);
  const isWanted = isAmong(sql`${parts.documentId} || ' ' || ${number}`, keys);
  return selectPages(
    scope,
    and(hasIdAmong(wanted.map(({ documentId }) => documentId)), listedFor(scope.viewer), isWanted),
  );
}

export async function storedPage(scope: Scope, documentId: string, pageNumber: number): Promise<StoredPage> {
  const [page] = await pagesOf(scope, documentId, and(openTo(scope.viewer), eq(number, pageNumber)));
  if (!page) throw notFound({ de: 'Diese Seite', en: 'This page' });
  return page;
}

export async function withWords({ env }: Scope, stored: StoredPage[]): Promise<Page[]> {
  const batches = new Map<string, WordsByPage>();
  const result: Page[] = [];
  for (const { wordsKey: key, filePage, file: _file, view: _view, ...page } of stored) {
    if (key && !batches.has(key)) batches.set(key, await readWords(await storedObject(env.FILES, key)));
    result.push({ ...page, words: batches.get(key ?? '')?.[filePage] ?? [] });
  }
  return result;
}

export const loadPages = async (scope: Scope, documentId: string): Promise<Page[]> =>
  withWords(scope, await storedPages(scope, documentId));

/** Puts the words into R2 now, and gives the statements that store the rest. */
export async function savePages(
  { env }: Scope,
  fileId: string,
  version: number | null,
  read: ReadPage[],
): Promise<Statement[]> {
  const worded = read.filter((page) => page.words.length > 0);
  const key = worded[0] ? wordsKey(fileId, version, String(worded[0].number)) : null;
  if (key) await saveWords(env.FILES, key, Object.fromEntries(worded.map((page) => [page.number, page.words])));
  const rows = read.map(({ words, view, codes, ...page }) => ({
    ...page,
    fileId,
    view: view ?? null,
    codes: codes ?? null,
    wordsKey: words.length ? key : null,
  }));
  return insertRows(pages, rows, 'replace');
}

/** Takes out of a file's objects of words, which are among `keys`, the pages whose rows no longer point to them. */
export async function dropUnusedWords({ env, db }: Scope, fileId: string, keys: string[]): Promise<void> {
  const rows = await db
    .select({ number: pages.number, key: pages.wordsKey })
    .from(pages)
    .where(eq(pages.fileId, fileId));
  for (const key of keys.filter(isWordsKey)) {
    const object = await env.FILES.get(key);
    const stored = Object.entries(object ? await readWords(object) : {});
    const kept = stored.filter(([page]) => rows.some((row) => row.key === key && row.number === Number(page)));
    if (kept.length === 0) await env.FILES.delete(key);
    else if (kept.length < stored.length) await saveWords(env.FILES, key, Object.fromEntries(kept));
  }
}
