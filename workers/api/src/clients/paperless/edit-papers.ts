import { and } from 'drizzle-orm';
import { z } from 'zod';
import type { BulkChange } from '#schema/library/bulk-edits.ts';
import { FILING_LIMITS } from '#schema/library/filing-limits.ts';
import { documents, listedFor, type Steps } from '../../documents/index.ts';
import { editMany } from '../../library/filing/index.ts';
import { ApiError, notFound, parseInput, type Scope } from '../../platform/http/index.ts';
import { isAmong } from '../../platform/storage/index.ts';
import { tagIdsSchema } from './edit-paper.ts';
import { unsupported } from './errors.ts';
import { idSchema } from './ids.ts';
import { markUsed, nameFor, namesFor } from './names.ts';

export const bulkEditSchema = z.object({
  documents: z.array(idSchema).min(1).max(FILING_LIMITS.namedDocuments),
  method: z.string().max(50),
  parameters: z.record(z.string(), z.unknown()).default({}),
});
type Request = z.output<typeof bulkEditSchema>;

async function changeFor(
  scope: Scope,
  { method, parameters }: Request,
): Promise<Extract<BulkChange, { action: 'tag' | 'set' | 'trash' }>> {
  const tags = (ids: unknown = []): Promise<string[]> => namesFor(scope, 'tags', parseInput(tagIdsSchema, ids));
  const id = (key: string): number | null => parseInput(idSchema.nullable(), parameters[key]);
  switch (method) {
    case 'add_tag':
      return { action: 'tag', add: await tags([parameters.tag]), remove: [] };
    case 'remove_tag':
      return { action: 'tag', add: [], remove: await tags([parameters.tag]) };
    case 'modify_tags':
      return { action: 'tag', add: await tags(parameters.add_tags), remove: await tags(parameters.remove_tags) };
    case 'set_correspondent':
      return { action: 'set', field: 'issuer', value: await nameFor(scope, 'correspondents', id('correspondent')) };
    case 'set_document_type':
      return { action: 'set', field: 'type', value: await nameFor(scope, 'document_types', id('document_type')) };
    case 'delete':
      return { action: 'trash' };
    default:
      throw unsupported(method);
  }
}

/** It is a bulk edit like any other, so the pages can undo it. */
export async function editPapers(scope: Scope, steps: Steps, request: Request): Promise<void> {
  const change = await changeFor(scope, request);
  const found = await scope.db
    .select({ id: documents.id })
    .from(documents)
    .where(and(isAmong(documents.seq, request.documents), listedFor(scope.viewer)));
  if (found.length < new Set(request.documents).size)
    throw notFound({ de: 'Eines dieser Dokumente', en: 'One of these documents' });
  const { refusal } = await editMany(scope, steps, { change, document_ids: found.map(({ id }) => id), except: [] });
  if (refusal) throw new ApiError('CONFLICT', { de: refusal, en: refusal }, { reason: 'partly_refused' });
  if (change.action === 'tag') await markUsed(scope, 'tags', change.add);
  if (change.action === 'set' && change.value) await markUsed(scope, 'correspondents', [change.value]);
}
