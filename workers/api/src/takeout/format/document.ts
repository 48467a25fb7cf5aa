import { z } from 'zod';
import { deadlineSchema, demandKindSchema } from '#schema/documents/demands.ts';
import { reviewStatusSchema, statusSchema, warningSchema } from '#schema/documents/documents.ts';
import { fieldNameSchema, fieldSchema, learnedSchema } from '#schema/documents/fields.ts';
import { pageSchema } from '#schema/documents/pages.ts';
import { valueKindSchema } from '#schema/documents/filing.ts';
import { ownValueOf } from '#schema/documents/own-values.ts';
import { FIELD_NAMES, type FieldKind, type FieldName, FIELDS } from '#schema/documents/vocabulary.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { reviewQuestionSchema as shownQuestionSchema } from '#schema/understanding/review.ts';
import { idSchema } from '../ids.ts';
import { demandColumnsSchema } from './demands.ts';
import { deadlineTaskSchema } from './task.ts';
import { count, day, failure, instant, localized, text, webAddress } from './values.ts';

/** The form that amounts and dates must have, since they are calculated with. */
const VALUE_PATTERNS: Partial<Record<FieldKind, RegExp>> = { amount: /^-?\d+\.\d\d$/, date: /^\d{4}-\d\d-\d\d$/ };

const isWellFormed = (fields: Partial<Record<FieldName, { value: string } | null>>): boolean =>
  FIELD_NAMES.every((name) => !fields[name] || (VALUE_PATTERNS[FIELDS[name].kind]?.test(fields[name].value) ?? true));

const pageNumber = z.number().int().min(1).max(LIMITS.pages);
const deadline = deadlineSchema.extend({ date: day });
const sentences = z.object({ question: text, explanation: text });

/** One line of a document's file of pages. */
export const pageLineSchema = pageSchema.extend({
  view: z.record(text, z.union([z.number(), z.array(z.number())])).optional(),
});

const eInvoiceSchema = z
  .object({
    syntax: z.enum(['ZUGFeRD1', 'CII', 'UBL']),
    type_code: text,
    vat_rates: z.array(text),
    ibans: z.array(text),
    payment_means: z.array(text),
    period: z.object({ from: text.optional(), to: text.optional() }).optional(),
  })
  .extend(
    z
      .object({
        number: text,
        date: text,
        due_date: text,
        seller: text,
        buyer: text,
        customer_number: text,
        currency: text,
        net: text,
        vat: text,
        gross: text,
        prepaid: text,
        payable: text,
        payee: text,
        payment_reference: text,
        payment_terms: text,
      })
      .partial().shape,
  );

export const fileSchema = z.object({
  mime_type: text.regex(/^[ -~]{1,200}$/).nullable(),
  reader_version: count.nullable(),
  has_unlocked_copy: z.boolean(),
  stated: z
    .object({ title: text, mail: z.object({ sender: text, date: text }).partial(), e_invoice: eInvoiceSchema })
    .partial()
    .nullable(),
});

const historySchema = z.object({
  at: instant,
  field: text,
  from: text.nullable(),
  to: text.nullable(),
  /** Null: the system. */
  by: z.object({ name: text, is_exporter: z.boolean() }).nullable(),
  rule: text.optional(),
});

export const questionRecordSchema = z.object({
  /** The field that it was first asked about, which tells it from the document's other questions. */
  key: fieldNameSchema,
  type: shownQuestionSchema.shape.question_type,
  reason: z.enum(['rivals', 'missing', 'illegible', 'day_month_order', 'weak', 'model_disagrees', 'context']),
  priority: count,
  fields: z.tuple([fieldNameSchema], fieldNameSchema),
  candidates: shownQuestionSchema.shape.candidates,
  wording: z.object({ de: sentences, en: sentences }).nullable(),
  queued_at: instant,
  created_at: instant,
  answered_at: instant.nullable(),
});

export const learnedRecordSchema = z.object({
  field: fieldNameSchema,
  kind: learnedSchema.shape.kind,
  issuer: text.nullable(),
  recognized: text.nullable(),
  corrected: text,
  is_merged: z.boolean(),
});

export const citedAsSchema = z.object({
  type: text.nullable(),
  author: text.nullable(),
  publisher: text.nullable(),
  year: text.nullable(),
  url: webAddress.nullable(),
});

const proposedValues = z
  .partialRecord(fieldNameSchema, text)
  .refine((values) =>
    isWellFormed(Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]))),
  );
const part = text.nullable();
const proposalsSchema = z.object({
  fields: proposedValues,
  seconded: proposedValues.optional(),
  demands: z.array(z.object({ quote: text, kind: demandKindSchema, action: part, when: part, sum: part })).max(100),
});

const enteredSchema = z.partialRecord(fieldNameSchema, fieldSchema.nullable()).refine(isWellFormed);
const ownValuesSchema = z.array(
  z.object({ name: text, value: text, kind: valueKindSchema.optional() }).transform(ownValueOf),
);

const portionSchema = z.object({
  first_page: pageNumber,
  last_page: pageNumber,
  lead_page: pageNumber,
  title: text.min(1).max(LIMITS.titleLength).optional(),
  given: z.array(fieldNameSchema),
  withheld: enteredSchema,
  summary: text.optional(),
  sum: text.optional(),
  paid_at: instant.optional(),
  tags: z.array(text),
  filing_number: count.nullable(),
  own_values: ownValuesSchema,
  marks: z.array(text),
});

/** The columns of a document's own row. */
export const documentColumnsSchema = z.object({
  title: text.min(1),
  is_title_entered: z.boolean(),
  filename: text,
  sha256: text.regex(/^[0-9a-f]{64}$/),
  size: count,
  visibility: z.enum(['household', 'private']),
  created_at: instant,
  deleted_at: instant.nullable(),
  settled_on: day.nullable(),
  is_sample: z.boolean(),
  is_own_letter: z.boolean(),
  depth: count,
  purged_children: z.array(text).default([]),
  status: statusSchema,
  error: failure.nullable(),
  format: text.max(20).nullable(),
  has_images: z.boolean(),
  has_scans: z.boolean(),
  page_count: count.max(LIMITS.pages).nullable(),
  review_status: reviewStatusSchema,
  found: z.partialRecord(fieldNameSchema, fieldSchema).refine(isWellFormed),
  entered: enteredSchema,
  unsure_fields: z.array(fieldNameSchema),
  warnings: z.array(warningSchema.extend({ message: localized, document_id: idSchema.nullable() })),
  deadlines: z.array(z.object({ de: deadline, en: deadline })),
  rules_version: count.default(0),
  proposals: proposalsSchema.nullable().default(null),
  tags: z.array(text),
  filing_number: count.nullable(),
  own_values: ownValuesSchema,
  notes: z.array(z.object({ id: idSchema, text, author: text.nullable(), created_at: instant })),
  portions: z.array(portionSchema).default([]),
});

/** What other tables hold about it. */
const relatedRowsSchema = z.object({
  history: z.array(historySchema),
  questions: z.array(questionRecordSchema),
  tasks: z.array(deadlineTaskSchema),
  /** The last day of notice, after which the contract's next term is worked out. */
  renews_after: day.nullable(),
  learned: z.array(learnedRecordSchema),
  cited_as: citedAsSchema.nullable(),
});
export type RelatedRows = z.infer<typeof relatedRowsSchema>;

const assemblySchema = z.object({
  /** Ranges of the files of other documents. */
  parts: z.array(z.object({ document_id: idSchema, first_page: pageNumber, last_page: pageNumber })),
  made_from: z.array(idSchema),
  made_into: z.array(idSchema),
});
export type AssemblyRecord = z.infer<typeof assemblySchema>;

export const documentRecordSchema = z.object({
  id: idSchema,
  parent_id: idSchema.nullable(),
  ...documentColumnsSchema.shape,
  ...demandColumnsSchema.shape,
  /** Null for a document that was joined or split from others. */
  file: fileSchema.nullable(),
  ...assemblySchema.shape,
  ...relatedRowsSchema.shape,
});
export type DocumentRecord = z.infer<typeof documentRecordSchema>;

/** A document of which only the file is known, and which is yet to be read. */
export const UNREAD_RECORD: Omit<DocumentRecord, 'id' | 'title' | 'filename' | 'sha256' | 'created_at'> = {
  parent_id: null,
  is_title_entered: true,
  size: 0,
  visibility: 'household',
  deleted_at: null,
  settled_on: null,
  is_sample: false,
  is_own_letter: false,
  depth: 0,
  purged_children: [],
  status: 'QUEUED',
  error: null,
  format: null,
  has_images: false,
  has_scans: false,
  page_count: null,
  review_status: 'OK',
  found: {},
  entered: {},
  unsure_fields: [],
  warnings: [],
  demands: null,
  former_demands: [],
  decisions: [],
  deadlines: [],
  rules_version: 0,
  proposals: null,
  tags: [],
  filing_number: null,
  own_values: [],
  notes: [],
  portions: [],
  file: { mime_type: null, reader_version: null, has_unlocked_copy: false, stated: null },
  parts: [],
  made_from: [],
  made_into: [],
  history: [],
  questions: [],
  tasks: [],
  renews_after: null,
  learned: [],
  cited_as: null,
};
