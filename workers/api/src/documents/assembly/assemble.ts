import { and, sql } from 'drizzle-orm';
import { LIMITS } from '#schema/platform/limits.ts';
import type { Scope } from '../../platform/http/index.ts';
import {
  commit,
  insertRows,
  isAmong,
  newId,
  retryIfStale,
  sha256,
  type Statement,
  toHex,
} from '../../platform/storage/index.ts';
import { openTo } from '../access.ts';
import { insertDocument } from '../counts.ts';
import type { DecisionColumns } from '../demands/decisions.ts';
import { stemOf } from '../intake/names.ts';
import { hasIdAmong } from '../query-parts.ts';
import { scheduleUnderstanding } from '../reading/schedule.ts';
import { reviseDocuments } from '../run-steps.ts';
import type { Steps } from '../steps.ts';
import { noSuchDocument } from '../store.ts';
import { type DocumentRow, documents, links, parts } from '../tables.ts';
import { holdOfSources } from '../visibility/hold.ts';
import { assemblyError } from './errors.ts';
import type { AssemblyInput, AssemblyOutput } from './inputs-and-outputs.ts';
import { mergeEntries } from './merge-entries.ts';
import { carryStatements, loadInputs, planMove, takenNumbersOf } from './move.ts';
import { cutBefore, type FilePage, toRanges } from './ranges.ts';
import { splitEntries } from './split-entries.ts';

interface PlannedDocument extends Omit<AssemblyOutput, 'id'> {
  filename: string;
}

async function loadSources({ db, viewer }: Scope, ids: string[]): Promise<DocumentRow[]> {
  const rows = await db
    .select()
    .from(documents)
    .where(and(hasIdAmong(ids), openTo(viewer)));
  return ids.map((id) => {
    const document = rows.find((row) => row.id === id);
    if (!document) throw noSuchDocument();
    if (document.isReplaced) throw assemblyError('replaced');
    if (document.status !== 'READY') throw assemblyError('not_ready');
    if (!document.hasImages) throw assemblyError('no_pages');
    return document;
  });
}

/** Inserts a document that is made of pages of its sources. */
export async function insertAssembled(
  scope: Scope,
  sources: DocumentRow[],
  { id, pages, filename, title, entered, filing, portions }: PlannedDocument & AssemblyOutput,
  decided: DecisionColumns,
): Promise<Statement[]> {
  const { viewer } = scope;
  const fileIds = [...new Set(pages.map(({ fileId }) => fileId))];
  const { hold, statements: sameHold } = holdOfSources(scope, sources);
  return [
    ...sameHold,
    ...insertDocument(scope, {
      id,
      ownerId: viewer.userId,
      visibility: sources.some((source) => source.visibility === 'private') ? 'private' : 'household',
      hold,
      // The day of arrival decides which deadlines are tasks, and an overdue one has to stay.
      createdAt: sources.map(({ createdAt }) => createdAt).reduce((a, b) => (a < b ? a : b)),
      isSample: sources.every((source) => source.isSample),
      isOwnLetter: sources.every((source) => source.isOwnLetter),
      settledOn: sources.every((source) => source.settledOn) ? sources[0]?.settledOn : null,
      filename,
      // It has no bytes of its own, and must never count as the duplicate of an upload.
      sha256: toHex(await sha256(id)),
      size: sql`(select sum(size) from documents where id in (select document_id from parts where ${isAmong(parts.fileId, fileIds)}) and file_id is not null)`,
      format: 'pdf',
      hasImages: true,
      pageCount: pages.length,
      pagesRead: pages.length,
      status: 'READING',
      title: title ?? stemOf(filename),
      isTitleEntered: title !== undefined,
      entered,
      portions,
      ...filing,
      ...decided,
    }),
    ...insertRows(
      parts,
      toRanges(pages).map((range, position) => ({ documentId: id, position, ...range })),
    ),
    ...insertRows(
      links,
      sources.map((source, position) => ({ documentId: id, kind: 'source' as const, targetId: source.id, position })),
    ),
  ];
}

type Plan = (sources: AssemblyInput[]) => PlannedDocument[] | Promise<PlannedDocument[]>;

/** Puts new documents in the place of the sources, which stay as they are but leave the lists. */
async function replacement(
  scope: Scope,
  steps: Steps,
  sourceIds: string[],
  plan: Plan,
): Promise<{ ids: string[]; statements: Statement[] }> {
  const rows = await loadSources(scope, sourceIds);
  const inputs = await loadInputs(scope, steps, rows);
  const outputs = (await plan(inputs)).map((one) => ({ id: newId(), ...one }));
  const { move, decidedOf } = planMove(inputs, outputs);
  const making = await Promise.all(outputs.map((output) => insertAssembled(scope, rows, output, decidedOf(output.id))));
  const statements = [
    ...reviseDocuments(scope, rows, { isReplaced: true }),
    ...making.flat(),
    ...(await Promise.all(outputs.map(({ id }) => scheduleUnderstanding(scope, id)))),
    ...(await carryStatements(scope, steps, { inputs, outputs, move })),
  ];
  return { ids: outputs.map(({ id }) => id), statements };
}

const replace = (scope: Scope, steps: Steps, sourceIds: string[], plan: Plan): Promise<string[]> =>
  retryIfStale('revision', async () => {
    const { ids, statements } = await replacement(scope, steps, sourceIds, plan);
    await commit(scope.db, statements);
    return ids;
  });

export async function join(scope: Scope, steps: Steps, ids: string[]): Promise<string[]> {
  if (new Set(ids).size < ids.length) throw assemblyError('named_twice');
  return replace(scope, steps, ids, (sources) => {
    if (new Set(sources.map(({ document }) => document.visibility)).size > 1) throw assemblyError('mixed_visibility');
    const pages = sources.flatMap((source) => source.pages);
    if (pages.length > LIMITS.pages) throw assemblyError('too_many_pages');
    const filename = `${stemOf(sources[0]?.document.filename ?? '')}.pdf`;
    return [{ pages, filename, ...mergeEntries(sources, pages, scope.language) }];
  });
}

async function planPieces(scope: Scope, stack: AssemblyInput, pieces: FilePage[][]): Promise<PlannedDocument[]> {
  const shares = splitEntries(stack, pieces, await takenNumbersOf(scope, stack.document));
  return shares.map((share, index) => ({
    ...share,
    filename: `${stemOf(stack.document.filename)} (${index + 1}).pdf`,
  }));
}

export const split = (scope: Scope, steps: Steps, id: string, firstPages: number[]): Promise<string[]> =>
  replace(scope, steps, [id], ([stack]) => {
    if (!stack || firstPages.some((page) => page > stack.pages.length)) throw assemblyError('no_such_page');
    return planPieces(scope, stack, cutBefore(stack.pages, firstPages));
  });

/** For a job: a split into pieces with these page numbers. Pages that no piece has stay in the original alone. */
export async function splitStatements(
  scope: Scope,
  steps: Steps,
  id: string,
  pieces: number[][],
): Promise<Statement[]> {
  const pagesOf = ({ pages }: AssemblyInput): FilePage[][] =>
    pieces.map((numbers) => numbers.flatMap((number) => pages[number - 1] ?? []));
  const plan: Plan = ([stack]) => (stack ? planPieces(scope, stack, pagesOf(stack)) : []);
  return (await replacement(scope, steps, [id], plan)).statements;
}
