import { z } from 'zod';
import { documentSchema, reviewStatusSchema, statusSchema } from './documents.ts';
import { LIMITS } from './limits.ts';
import { pagingSchema } from './lists.ts';

const amount = z.string().regex(/^\d{1,12}(\.\d{1,2})?$/, 'expected an amount like 1234.56');

export const filterSchema = z.object({
  status: statusSchema.optional(),
  review_status: reviewStatusSchema.optional(),
  type: z.string().max(50).optional(),
  issuer: z.string().max(LIMITS.valueLength).optional(),
  date_from: z.iso.date().optional(),
  date_to: z.iso.date().optional(),
  amount_min: amount.optional(),
  amount_max: amount.optional(),
});
export type Filter = z.infer<typeof filterSchema>;

export const archiveQuerySchema = z.object({
  q: z.string().max(LIMITS.searchLength).optional().describe('Words as a person types them; "a phrase", -without.'),
  ...filterSchema.shape,
  ...pagingSchema.shape,
});
export type ArchiveQuery = z.infer<typeof archiveQuerySchema>;

export const snippetSchema = z.object({
  page: z.number().int(),
  start: z.number().int().describe("Where `text` begins in the page's text."),
  text: z.string(),
  marks: z.array(z.tuple([z.number().int(), z.number().int()])).describe('The matches, as offsets into `text`.'),
});
export type Snippet = z.infer<typeof snippetSchema>;

export const hitSchema = z.object({ ...documentSchema.shape, snippet: snippetSchema.optional() }).meta({ id: 'Hit' });
export type Hit = z.infer<typeof hitSchema>;

export const passageSchema = z
  .object({
    document_id: z.string(),
    page: z.number().int(),
    start: z.number().int().describe("Where `text` begins in the page's text."),
    section: z.string().nullable(),
    text: z.string(),
    score: z.number(),
  })
  .meta({ id: 'Passage' });
export type Passage = z.infer<typeof passageSchema>;

export const passageQuerySchema = z.object({
  q: z.string().trim().min(1).max(LIMITS.questionLength).describe('A question.'),
  limit: pagingSchema.shape.limit.unwrap().default(10),
});

export const rebuiltSchema = z
  .object({
    indexed: z.number().int().describe('Documents indexed by this call.'),
    next_cursor: z.string().nullable().describe('Call again with it until it is null.'),
  })
  .meta({ id: 'Rebuilt' });
export type Rebuilt = z.infer<typeof rebuiltSchema>;
