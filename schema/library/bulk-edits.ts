import { z } from 'zod';
import { typedValueSchema } from '../documents/documents.ts';
import { valueKindSchema } from '../documents/filing.ts';
import { LIMITS } from '../platform/limits.ts';
import { nameSchema, tagsSchema, typedOwnValueSchema } from './filing.ts';
import { FILING_LIMITS } from './filing-limits.ts';
import { actionsSchema } from './rules.ts';
import { searchSchema } from './search.ts';

const issuerName = z.string().trim().min(1).max(LIMITS.valueLength);

export const issuerMergeSchema = z.object({
  from: z.array(issuerName).min(1).max(FILING_LIMITS.mergedIssuers).describe('Names as `/api/issuers` lists them.'),
  into: issuerName,
});
export type IssuerMerge = z.infer<typeof issuerMergeSchema>;

export const tagRenamingSchema = z.object({
  from: nameSchema,
  into: nameSchema.describe('If there is such a tag, the two become one.'),
});

export type TagRenaming = z.infer<typeof tagRenamingSchema>;

const changesBesideTags = [
  z.object({ action: z.literal('set'), field: z.enum(['type', 'own_type', 'issuer']), value: typedValueSchema }),
  z.object({ action: z.literal('visibility'), visibility: z.enum(['household', 'private']) }),
  z.object({ action: z.literal('trash') }),
] as const;

const changeSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('tag'), add: tagsSchema.default([]), remove: tagsSchema.default([]) }),
  ...changesBesideTags,
  z.object({ action: z.literal('value'), ...typedOwnValueSchema.shape }),
]);

const anyChangeSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('tag'), add: tagsSchema, remove: tagsSchema }),
  ...changesBesideTags,
  z.object({
    action: z.literal('value'),
    name: z.string(),
    value: z.string().nullable(),
    kind: valueKindSchema.optional(),
  }),
  z.object({ action: z.literal('rename_field'), from: nameSchema, into: nameSchema }),
  z.object({ action: z.literal('rename'), ...tagRenamingSchema.shape }),
  z.object({ action: z.literal('merge'), ...issuerMergeSchema.shape }),
  z.object({
    action: z.literal('rule'),
    name: z.string(),
    actions: actionsSchema,
    is_automatic: z.boolean().describe('What the rule did to new documents within a day.'),
  }),
]);
export type BulkChange = z.infer<typeof anyChangeSchema>;

const ids = z.array(z.string().max(100)).max(FILING_LIMITS.namedDocuments);

export const bulkRequestSchema = z
  .strictObject({
    change: changeSchema,
    document_ids: ids.min(1).optional(),
    matching: z.strictObject(searchSchema.shape).optional().describe('All that `GET /api/documents` lists for these.'),
    except: ids.default([]),
  })
  .refine((request) => !request.document_ids !== !request.matching, 'expected either "document_ids" or "matching"');
export type BulkRequest = z.input<typeof bulkRequestSchema>;

export const bulkEditSchema = z
  .object({
    id: z.string(),
    change: anyChangeSchema,
    status: z.enum(['RUNNING', 'DONE', 'UNDOING', 'UNDONE']),
    total: z.number().int(),
    pending: z.number().int().describe('Not reached yet.'),
    changed: z.number().int().describe('Changed, and not changed back.'),
    refused: z.number().int().describe('Could not be changed; the others were so already.'),
    undone: z.number().int().describe('Changed back.'),
    kept: z.number().int().describe('Not changed back, since they had been changed again.'),
    refusal: z.string().nullable().describe('Why, for one of the refused.'),
    created_at: z.string(),
  })
  .meta({ id: 'BulkEdit' });
export type BulkEdit = z.infer<typeof bulkEditSchema>;
