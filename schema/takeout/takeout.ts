import { z } from 'zod';
import { valueKindSchema } from '../documents/filing.ts';
import { errorSchema } from '../platform/errors.ts';
import { orNull } from '../platform/or-null.ts';

export const exportContentsSchema = z
  .object({
    documents: z.number().int().describe('With those in the trash, and those that were joined or split.'),
    bytes: z.number().int().describe('Of the originals.'),
    fits_one_request: z.boolean().describe('Whether `GET /api/export` takes it.'),
  })
  .meta({ id: 'ExportContents' });
export type ExportContents = z.infer<typeof exportContentsSchema>;

export const fileRoleSchema = z.enum(['original', 'unlocked', 'pages', 'calendar', 'artifacts']);
export type FileRole = z.infer<typeof fileRoleSchema>;

const exportFileSchema = z.object({
  role: fileRoleSchema,
  id: z.string().describe('For `GET /api/export/files/{role}/{id}`.'),
  path: z.string().describe('Where it belongs in the archive. Two files may ask for the same path.'),
  size: z.number().int().optional(),
  sha256: z.string().optional().describe('Of an original, from its upload.'),
});
export type ExportFile = z.infer<typeof exportFileSchema>;

const exportRecordSchema = z.object({
  kind: z.string(),
  data: z.unknown().optional(),
  files: z.array(exportFileSchema),
});
export type ExportRecord = z.infer<typeof exportRecordSchema>;

export const exportPageSchema = z
  .object({ records: z.array(exportRecordSchema), next_cursor: z.string().nullable() })
  .meta({ id: 'ExportPage' });
export type ExportPage = z.infer<typeof exportPageSchema>;

/** What an import takes at a time, and one JSON file of an archive. What `data` holds depends on `kind`. */
export const recordSchema = z
  .object({
    kind: z.string().max(100),
    data: z.unknown(),
    files: z.partialRecord(fileRoleSchema, z.string().max(2000)).default({}).describe('Paths in the archive.'),
  })
  .meta({ id: 'ArchiveRecord' });
export type ArchiveRecord = z.infer<typeof recordSchema>;

export const newImportSchema = z.object({
  source: z.enum(['zettelwirtschaft', 'paperless']),
  version: z.number().int().min(1).describe("Of the records' format."),
  total: z.number().int().min(1).describe('How many records will be sent.'),
});
export type NewImport = z.infer<typeof newImportSchema>;

export const recordUploadSchema = z.object({
  record: recordSchema,
  files_sent: z.boolean().default(false).describe('True: go on with the files that have arrived.'),
});
export type RecordUpload = z.input<typeof recordUploadSchema>;

export const recordReceiptSchema = z.object({
  wanted_files: z.array(fileRoleSchema).describe('Empty: the record is done. Otherwise send these, and then it again.'),
});
export type RecordReceipt = z.infer<typeof recordReceiptSchema>;

export const importSchema = z
  .object({
    id: z.string(),
    source: newImportSchema.shape.source,
    status: z.enum(['RUNNING', 'DONE', 'INTERRUPTED', 'FAILED']),
    error: orNull(errorSchema),
    total: z.number().int().describe('Records.'),
    done: z.number().int(),
    counts: z.array(
      z.object({
        kind: z.string(),
        label: z.string(),
        added: z.number().int(),
        present: z.number().int().describe('Was here already.'),
      }),
    ),
    remarks: z.number().int(),
    losses: z.number().int().describe('The remarks about something that should have come in, and did not.'),
    created_at: z.string(),
  })
  .meta({ id: 'Import' });
export type Import = z.infer<typeof importSchema>;

export const remarkReasonSchema = z.enum([
  'invalid_record',
  'unknown_kind',
  'file_missing',
  'file_changed',
  'file_refused',
  'sources_missing',
  'arranged_otherwise',
  'only_file',
  'read_again',
  'value_dropped',
  'trashed_here',
  'owners_only',
  'in_trash',
  'note_in_trash',
  'unused_tag',
  'unused_kind',
  'no_counterpart',
  'owners_dropped',
  'owners_private',
  'no_such_member',
  'private_copy',
  'differs',
  'kept_as_note',
  'number_taken',
  'renamed',
  'mended',
]);
export type RemarkReason = z.infer<typeof remarkReasonSchema>;

export const remarkSchema = z
  .object({
    item: z.string().describe('A title, a path, or the name of what was left out.'),
    reason: remarkReasonSchema,
    message: z.string(),
    is_loss: z.boolean(),
  })
  .meta({ id: 'ImportRemark' });
export type Remark = z.infer<typeof remarkSchema>;

/** The `data` of a record of the kind `remarks`: what the sender left out. */
export const leftOutSchema = z.array(remarkSchema.pick({ item: true, reason: true }));
export type LeftOut = z.infer<typeof leftOutSchema>[number];

/** The `data` of a record of the kind `paperless_document`: one document of a manifest, its references resolved. */
export const paperlessDocumentSchema = z.object({
  key: z.number().describe('Its id in paperless-ngx.'),
  title: z.string(),
  filename: z.string(),
  checksum: z.string().nullable().describe('MD5 or SHA-256.'),
  created: z.string().nullable().describe('A day or an instant.'),
  added: z.string().nullable(),
  correspondent: z.string().nullable(),
  type: z.string().nullable(),
  tags: z.array(z.string()),
  notes: z.array(z.object({ text: z.string(), created: z.string().nullable() })),
  custom_fields: z.array(
    z.object({
      name: z.string(),
      value: z.union([z.string(), z.boolean()]),
      kind: valueKindSchema.optional(),
      choices: z.array(z.string()).optional(),
    }),
  ),
  serial_number: z.number().int().nullable(),
  is_private: z.boolean().default(false),
});
export type PaperlessDocument = z.infer<typeof paperlessDocumentSchema>;

/** The `data` of a record of the kind `paperless_assigned`: it becomes a private document of another member. */
export const assignedDocumentSchema = paperlessDocumentSchema.extend({ member_id: z.string().max(100) });
