import { LIMITS } from '#schema/platform/limits.ts';
import type { ArchiveRecord, LeftOut, PaperlessDocument } from '#schema/takeout/takeout.ts';
import { BadArchive } from '../bad-archive.ts';
import { type Folder, plainPath } from '../folder.ts';
import { Catalogue } from './catalogue.ts';
import { customValue, kindOf } from './custom-value.ts';
import { readItems } from './manifest-items.ts';
import type { DocumentItem } from './models.ts';
import { type ChooseRecipients, countOwners, ownerOf, type Recipient } from './owners.ts';

export const PAPERLESS_MANIFEST = 'manifest.json';
const REMARKS_PER_RECORD = 500;

/** macOS puts a hidden "._name" beside each file that it packs or copies. */
const isSplitManifest = (path: string): boolean => path.endsWith('-manifest.json') && !/(?:^|\/)\._/.test(path);

async function readCatalogue(folder: Folder): Promise<Catalogue> {
  const catalogue = new Catalogue();
  await readItems(folder, PAPERLESS_MANIFEST, (item) => catalogue.add(item));
  for (const path of [...folder.keys()].filter(isSplitManifest)) {
    const items: unknown[] = [];
    await readItems(folder, path, (item) => items.push(item)).catch((error: unknown) => {
      if (!(error instanceof BadArchive)) throw error;
      catalogue.faults.push({ item: path, reason: 'invalid_record' });
    });
    catalogue.addSplitManifest(items);
  }
  return catalogue;
}

/** A later version of a file becomes a document of its own, filed as the first one is. */
const rootOf = (item: DocumentItem, { documents }: Catalogue): DocumentItem =>
  documents.get(item.fields.root_document ?? item.pk) ?? item;

function describe(item: DocumentItem, catalogue: Catalogue): Omit<PaperlessDocument, 'is_private'> {
  const { pk, fields } = item;
  const root = rootOf(item, catalogue);
  const filed = root.fields;
  const filename = fields.original_filename || (item.__exported_file_name__ ?? '');
  const title = filed.title?.trim() || filename;
  return {
    key: pk,
    title: root === item ? title : `${title} (Version ${fields.version_index ?? pk})`,
    filename,
    checksum: fields.checksum,
    created: filed.created,
    added: fields.added,
    correspondent: catalogue.correspondents.get(filed.correspondent ?? NaN)?.name ?? null,
    type: catalogue.types.get(filed.document_type ?? NaN)?.name ?? null,
    tags: filed.tags.flatMap((tag) => catalogue.tags.get(tag)?.name ?? []),
    notes: (catalogue.notes.get(pk) ?? []).flatMap(({ note, created, deleted_at: deleted }) =>
      deleted ? [] : [{ text: note, created }],
    ),
    custom_fields: (catalogue.values.get(pk) ?? []).flatMap((instance) => {
      const field = catalogue.customFields.get(instance.field);
      const value = field && !instance.deleted_at ? customValue(instance, field, catalogue) : null;
      return field && value !== null ? [{ name: field.name, value, ...kindOf(field) }] : [];
    }),
    serial_number: fields.archive_serial_number,
  };
}

function obstacleOf(item: DocumentItem, catalogue: Catalogue, folder: Folder): LeftOut['reason'] | undefined {
  if (item.fields.deleted_at || rootOf(item, catalogue).fields.deleted_at) return 'in_trash';
  const file = folder.get(plainPath(item.__exported_file_name__ ?? ''));
  if (!file) return 'file_missing';
  return file.size === 0 || file.size > LIMITS.fileBytes ? 'file_refused' : undefined;
}

function unusedKinds({ documents, types, customFields, values }: Catalogue): LeftOut[] {
  const usedTypes = new Set([...documents.values()].map(({ fields }) => fields.document_type));
  const usedFields = new Set([...values.values()].flat().map(({ field }) => field));
  return [
    ...[...types].filter(([pk]) => !usedTypes.has(pk)),
    ...[...customFields].filter(([pk]) => !usedFields.has(pk)),
  ].map(([, { name }]) => ({ item: name, reason: 'unused_kind' }));
}

function generalRemarks({ faults, others, documents, tags }: Catalogue): LeftOut[] {
  const usedTags = new Set([...documents.values()].flatMap(({ fields }) => fields.tags));
  const unusedTags = [...tags].filter(([pk]) => !usedTags.has(pk));
  const colors = [...tags.values()].filter(({ color }) => color).length;
  const dropped = [...others, ...(colors > 0 ? [['documents.tag.color', colors] as const] : [])];
  return [
    ...faults,
    ...unusedTags.map(([, { name }]): LeftOut => ({ item: name, reason: 'unused_tag' })),
    ...dropped.map(([model, count]): LeftOut => ({ item: `${model} (${count})`, reason: 'no_counterpart' })),
  ];
}

function recordOf(item: DocumentItem, catalogue: Catalogue, recipient: Recipient): ArchiveRecord {
  const data = { ...describe(item, catalogue), is_private: recipient !== 'household' };
  const files = { original: item.__exported_file_name__ ?? '' };
  return typeof recipient === 'string'
    ? { kind: 'paperless_document', data, files }
    : { kind: 'paperless_assigned', data: { ...data, member_id: recipient.memberId }, files };
}

/** One record for each document, oldest first, and then what is left out. */
export async function paperlessRecords(folder: Folder, choose?: ChooseRecipients): Promise<ArchiveRecord[]> {
  const catalogue = await readCatalogue(folder);
  const leftOut = [...generalRemarks(catalogue), ...unusedKinds(catalogue)];
  const taken: { item: DocumentItem; owner: string | null }[] = [];
  for (const item of [...catalogue.documents.values()].sort((a, b) => a.pk - b.pk)) {
    const reason = obstacleOf(item, catalogue, folder);
    const hasTrashedNote = catalogue.notes.get(item.pk)?.some((note) => note.deleted_at);
    if (reason || hasTrashedNote)
      leftOut.push({ item: describe(item, catalogue).title, reason: reason ?? 'note_in_trash' });
    if (!reason) taken.push({ item, owner: ownerOf(rootOf(item, catalogue), catalogue) ?? ownerOf(item, catalogue) });
  }

  const owners = countOwners(taken.map(({ owner }) => owner));
  const ownerless = taken.filter(({ owner }) => owner === null).length;
  const chosen = owners.length > 0 ? await choose?.(owners, ownerless) : undefined;
  const recipientOf = (owner: string | null): Recipient =>
    owner === null ? 'household' : (chosen?.get(owner) ?? 'me');
  for (const { name, documents } of owners)
    if (recipientOf(name) === 'me') leftOut.push({ item: `${name} (${documents})`, reason: 'owners_private' });

  const records = taken.map(({ item, owner }) => recordOf(item, catalogue, recipientOf(owner)));
  do records.push({ kind: 'remarks', data: leftOut.splice(0, REMARKS_PER_RECORD), files: {} });
  while (leftOut.length > 0);
  return records;
}
