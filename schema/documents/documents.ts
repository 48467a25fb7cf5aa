import { z } from 'zod';
import { errorSchema } from '../platform/errors.ts';
import { LIMITS } from '../platform/limits.ts';
import { deadlineSchema, demandSchema } from './demands.ts';
import { fieldNameSchema, fieldsSchema } from './fields.ts';
import { documentNoteSchema, ownValueSchema } from './filing.ts';

export const statusSchema = z.enum(['QUEUED', 'READING', 'READY', 'FAILED']);
export const reviewStatusSchema = z.enum(['OK', 'NEEDS_REVIEW', 'REVIEWED']);

export const warningSchema = z.object({
  kind: z.enum([
    'duplicate',
    'iban_changed',
    'xml_differs',
    'code_differs',
    'number_taken',
    'blank_page',
    'unreadable_page',
    'child_refused',
    'doubtful_file',
    'doubtful_statement',
  ]),
  message: z.string(),
  field: fieldNameSchema.nullable(),
  document_id: z.string().nullable().describe('The other document that it speaks of.'),
});
export type Warning = z.infer<typeof warningSchema>;

export const documentSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    filename: z.string(),
    sha256: z
      .string()
      .describe('Of the original. A joined or split document has none of its own, and gets a unique one.'),
    size: z.number().int().describe('Bytes.'),
    format: z.string().nullable().describe('As told by the content; null until it is read.'),
    page_count: z.number().int().nullable(),
    pages_read: z.number().int(),
    has_images: z.boolean().describe('Whether its pages can be shown as images; if not, they are shown as text.'),
    has_scans: z.boolean().describe('Whether any page was read by OCR.'),
    status: statusSchema,
    error: errorSchema.nullable().describe('Why it FAILED, or why the last try did while another is planned.'),
    review_status: reviewStatusSchema,
    visibility: z.enum(['household', 'private']),
    owner_id: z.string().describe('Who added it. Only they can make it private.'),
    parent_id: z.string().nullable(),
    children: z.array(z.string()),
    made_from: z.array(z.string()).describe('The documents that it was joined or split from.'),
    is_replaced: z.boolean().describe('It has been joined or split: it is in no list, and takes no changes.'),
    replaced_by: z.array(z.string()).describe('The documents that have its pages now.'),
    is_partly_purged: z.boolean().describe('A piece of it was deleted for good, so it has no pages or file to show.'),
    fields: fieldsSchema,
    unsure_fields: z.array(fieldNameSchema).describe('Fields that an open question is about.'),
    warnings: z.array(warningSchema),
    demands: z.array(demandSchema).describe('All that it wants, allows or announces; earliest first.'),
    dismissed_demands: z.array(demandSchema),
    demands_nothing: z.boolean().describe('It was legible, and nothing was found.'),
    deadlines: z.array(deadlineSchema).describe('The demands that have a last day.'),
    tags: z.array(z.string()),
    filing_number: z.number().int().nullable().describe('The number under which the paper is filed.'),
    own_values: z.array(ownValueSchema).describe("Values under names of the user's choice."),
    notes: z.array(documentNoteSchema).describe('Oldest first.'),
    is_sample: z.boolean(),
    received_on: z.string().nullable(),
    revision: z.number().int().describe('Grows with every change.'),
    created_at: z.string(),
  })
  .meta({ id: 'Document' });
export type Document = z.infer<typeof documentSchema>;

export const trashedSchema = z
  .object({
    ...documentSchema.shape,
    shares_file: z.boolean().describe('It is a piece of a stack whose file stays until the last piece goes.'),
    is_attachment: z.boolean().describe('It was found in a mail or archive, whose own file goes on holding it.'),
    deleted_at: z.string(),
    gone_at: z.string().describe('When it will be deleted for good.'),
  })
  .meta({ id: 'Trashed' });
export type TrashedDocument = z.infer<typeof trashedSchema>;

/** A value as a person types it, or null for "the document has none". */
export const typedValueSchema = z.string().max(LIMITS.valueLength).nullable();

export const titleSchema = z.string().trim().min(1).max(LIMITS.titleLength);

export const correctionSchema = z.object({
  title: titleSchema.optional(),
  fields: z.partialRecord(fieldNameSchema, typedValueSchema).optional(),
});
export type DocumentCorrection = z.infer<typeof correctionSchema>;

export const historyEntrySchema = z
  .object({
    at: z.string(),
    actor: z.object({ kind: z.enum(['user', 'system']), id: z.string().nullable(), name: z.string() }),
    field: z
      .string()
      .describe(
        'A field, `title`, `tags`, `filing_number`, `visibility`, `tax_category`, `own:` and the name of an own value, or `demand:` and the title of a demand.',
      ),
    from: z.string().nullable(),
    to: z.string().nullable(),
    rule: z.string().nullable().describe('The name of the rule that made the change for the actor.'),
  })
  .meta({ id: 'HistoryEntry' });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const originalSchema = z
  .object({
    document_id: z.string().describe('Its `/file` is the original.'),
    filename: z.string(),
    size: z.number().int().describe('Bytes.'),
  })
  .meta({ id: 'Original' });
export type Original = z.infer<typeof originalSchema>;

export const joinSchema = z.object({
  document_ids: z.array(z.string()).min(2).max(50).describe('In the order of their pages.'),
});
export const splitSchema = z.object({
  pages: z.array(z.number().int().min(2)).min(1).max(99).describe('The pages at which a new document begins.'),
});

export const countersSchema = z
  .object({
    documents: z.number().int(),
    reading: z.number().int().describe('QUEUED or READING.'),
    failed: z.number().int(),
    samples: z.number().int(),
    open_questions: z.number().int(),
    documents_pending: z.number().int(),
  })
  .meta({ id: 'Counters' });
export type Counters = z.infer<typeof countersSchema>;
