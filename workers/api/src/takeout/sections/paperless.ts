import { fieldDefinitionSchema } from '#schema/library/own-kinds.ts';
import { assignedDocumentSchema, type PaperlessDocument, paperlessDocumentSchema } from '#schema/takeout/takeout.ts';
import { viewerOf } from '../../accounts/index.ts';
import { timeZoneOf } from '../../agenda/tasks/index.ts';
import { findOwnType, NO_FILING } from '../../documents/index.ts';
import { mayWrite, type Scope } from '../../platform/http/index.ts';
import { sha256, type Statement, toHex } from '../../platform/storage/index.ts';
import type { DocumentRecord } from '../format/document.ts';
import { fromPaperless } from '../format/from-paperless.ts';
import { toRow } from '../format/rows.ts';
import { ID_LENGTH } from '../ids.ts';
import { addFiling } from './documents/filing.ts';
import { importDocument, importWithOriginal } from './documents/import-document.ts';
import { importOriginal } from './documents/original.ts';
import { documentSection } from './documents/section.ts';
import { importFields } from './own-kinds.ts';
import { leftOut, type TakeoutSection } from './section.ts';

const CHECKSUM = /^(?:[0-9a-f]{32}){1,2}$/;

async function convert(
  scope: Scope,
  given: PaperlessDocument,
): Promise<{ record: DocumentRecord; checksum: string | null }> {
  const checksum = CHECKSUM.exec(given.checksum?.toLowerCase() ?? '')?.[0] ?? null;
  // Two documents may have one file. Then the second is merged into the first, and not taken for it.
  const mark = toHex(await sha256(JSON.stringify([checksum ?? given.filename, given.key])));
  const knownType = given.type ? await findOwnType(scope, given.type) : undefined;
  const setting = { knownType, now: Date.now(), timeZone: await timeZoneOf(scope), language: scope.language };
  const record = { ...fromPaperless(given, setting), id: mark.slice(0, ID_LENGTH), sha256: checksum ?? '' };
  return { record, checksum };
}

/** Sets up a shared paper's fields of the kind `choice`, so that the choices which no paper has are kept too. */
async function choicesOf(
  scope: Scope,
  { is_private: isPrivate, custom_fields: all }: PaperlessDocument,
): Promise<Statement[]> {
  const fields = all.flatMap((field) => (field.choices?.length && fieldDefinitionSchema.safeParse(field).data) || []);
  return isPrivate || fields.length === 0 ? [] : ((await importFields(scope, fields)).statements ?? []);
}

export const paperlessSection: TakeoutSection = {
  kind: 'paperless_document',
  label: documentSection.label,

  async importRecord(context, data) {
    const given = paperlessDocumentSchema.safeParse(data).data;
    if (!given) return leftOut('document', 'invalid_record');
    const { record, checksum } = await convert(context.scope, given);
    const result = await importDocument(context, record, checksum);
    return { ...result, statements: [...(result.statements ?? []), ...(await choicesOf(context.scope, given))] };
  },
};

/**
 * Imports a document as another member would, as private. Nothing that the importer sees may depend on that member's
 * papers, so the file is always asked for, and the report speaks of the record alone.
 */
export const assignedSection: TakeoutSection = {
  kind: 'paperless_assigned',
  label: { de: 'An andere Mitglieder übergeben', en: 'Handed to other members' },

  async importRecord(context, data) {
    const { scope } = context;
    const given = assignedDocumentSchema.safeParse(data).data;
    if (!given) return leftOut('document', 'invalid_record');
    const viewer = scope.viewer.role === 'owner' && (await viewerOf(scope.db, given.member_id));
    if (!viewer || viewer.householdId !== scope.viewer.householdId || !mayWrite(viewer))
      return leftOut(given.title, 'no_such_member');

    const { record, checksum } = await convert(scope, { ...given, is_private: true });
    const original = await importOriginal(context, checksum);
    if (typeof original === 'string') return leftOut(record.title, original);
    const { statements } = await importWithOriginal({ ...context, scope: { ...scope, viewer } }, record, original);
    const { dropped } = addFiling(NO_FILING, toRow(record));
    return {
      statements,
      added: 1,
      remarks: dropped.map((name) => ({ item: `${record.title}: ${name}`, reason: 'value_dropped' })),
    };
  },
};
