// The use cases that start a bulk edit: each turns a request into a stored change and the documents that it is for.
import { and, not, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { BulkChange, BulkEdit, bulkRequestSchema, IssuerMerge, TagRenaming } from '#schema/library/bulk-edits.ts';
import {
  documents,
  hasIdAmong,
  knownTo,
  listedFor,
  matching,
  parseEntries,
  parseValues,
  type Steps,
} from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { isAmong } from '../../../platform/storage/index.ts';
import { searchCondition } from '../../search/index.ts';
import { parseOwnValues } from '../own/fields.ts';
import { spelledAsInArchive } from '../tags.ts';
import { startEdit } from './run.ts';

type ParsedRequest = z.output<typeof bulkRequestSchema>;

async function inStoredForm(scope: Scope, change: ParsedRequest['change']): Promise<BulkChange> {
  if (change.action === 'tag') return { ...change, add: await spelledAsInArchive(scope, change.add) };
  if (change.action === 'value') {
    const [value = { name: change.name, value: null }] = await parseOwnValues(scope, [change]);
    return { action: 'value', ...value };
  }
  if (change.action !== 'set') return change;
  if (change.field !== 'issuer') {
    const values = await parseEntries(scope, { [change.field]: change.value });
    return { ...change, value: values.own_type ?? values.type ?? null };
  }
  return { ...change, value: parseValues({ [change.field]: change.value }, scope.language)[change.field] ?? null };
}

export async function editMany(scope: Scope, steps: Steps, request: ParsedRequest): Promise<BulkEdit> {
  const chosen = request.matching
    ? await searchCondition(scope, request.matching)
    : and(listedFor(scope.viewer), hasIdAmong(request.document_ids ?? []));
  const change = await inStoredForm(scope, request.change);
  return startEdit(scope, steps, change, and(chosen, not(isAmong(documents.id, request.except))));
}

/** Selects documents in the trash too, or an old name would come back with a restored document. */
const everywhere = ({ viewer }: Scope, condition: SQL | undefined) => and(knownTo(viewer), condition);

export async function renameTag(scope: Scope, steps: Steps, { from, into: typed }: TagRenaming): Promise<BulkEdit> {
  const [into = typed] = await spelledAsInArchive(scope, [typed], from);
  return startEdit(scope, steps, { action: 'rename', from, into }, everywhere(scope, matching({ tag: from })));
}

export const deleteTag = (scope: Scope, steps: Steps, tag: string): Promise<BulkEdit> =>
  startEdit(scope, steps, { action: 'tag', add: [], remove: [tag] }, everywhere(scope, matching({ tag })));

export function mergeIssuers(scope: Scope, steps: Steps, merge: IssuerMerge): Promise<BulkEdit> {
  const into = parseValues({ issuer: merge.into }, scope.language).issuer ?? merge.into;
  const from = merge.from.filter((name) => name !== into);
  return startEdit(scope, steps, { action: 'merge', from, into }, everywhere(scope, isAmong(documents.issuer, from)));
}
