import { z } from 'zod';
import { documentSchema, reviewStatusSchema, statusSchema } from '../documents/documents.ts';
import { LIMITS } from '../platform/limits.ts';
import { pagingSchema } from '../platform/lists.ts';
import { nameSchema } from './filing.ts';
import { FILING_LIMITS } from './filing-limits.ts';

const amount = z.string().regex(/^\d{1,12}(\.\d{1,2})?$/, 'expected an amount like 1234.56');

const bound = z
  .string()
  .regex(/^(?:\d{4}-\d\d-\d\d|-?\d{1,15}(?:\.\d{1,20})?)$/, 'expected a day like 2027-03-31 or a number like 1234.5');

export const filterSchema = z.object({
  status: statusSchema.optional(),
  review_status: reviewStatusSchema.optional(),
  type: z
    .string()
    .max(FILING_LIMITS.nameLength)
    .optional()
    .describe('An own type by its name, or a built-in one with all that behave like it.'),
  person: z
    .string()
    .max(LIMITS.valueLength)
    .optional()
    .describe('Words of the name of whom it concerns: the field `person`, or else `recipient`.'),
  issuer: z.string().max(LIMITS.valueLength).optional(),
  date_from: z.iso.date().optional(),
  date_to: z.iso.date().optional(),
  amount_min: amount.optional(),
  amount_max: amount.optional(),
  tag: z
    .union([nameSchema, z.array(nameSchema).max(FILING_LIMITS.tagsInFilter)])
    .optional()
    .describe('Given several times, a document must have all.'),
  lacks: z.enum(['tags', 'filing_number']).optional().describe('Only documents without.'),
  filing_number: z
    .string()
    .regex(/^\d{1,10}$/, 'expected a whole number')
    .optional(),
  field: nameSchema.optional().describe('Only documents that have this own field.'),
  field_value: z
    .string()
    .max(LIMITS.valueLength)
    .optional()
    .describe('The value of `field` as it is stored; of a text, any part.'),
  field_min: bound.optional(),
  field_max: bound.optional(),
});
export type Filter = z.infer<typeof filterSchema>;

const sortSchema = z.enum([
  'date_desc',
  'date_asc',
  'amount_desc',
  'issuer',
  'filing_number',
  'field_asc',
  'field_desc',
]);
export type Sort = z.infer<typeof sortSchema>;

export const searchSchema = z.object({
  q: z.string().max(LIMITS.searchLength).optional().describe('Words as a person types them; "a phrase", -without.'),
  ...filterSchema.shape,
  issuer_contains: filterSchema.shape.issuer.describe("Parts of the issuer's name, in any case and order."),
  sort: sortSchema.optional().describe('In place of the newest or best first. Documents without the value come last.'),
});
export type Search = z.infer<typeof searchSchema>;

export const archiveQuerySchema = z.object({
  ...searchSchema.shape,
  ...pagingSchema.shape,
  offset: z.coerce.number().int().min(0).max(1e9).optional().describe('Where to begin if there is no `cursor`.'),
});
export type ArchiveQuery = z.infer<typeof archiveQuerySchema>;

export const snippetSchema = z.object({
  page: z.number().int().describe('0 for tags, filing number, own values and notes.'),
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
export type SearchPassage = z.infer<typeof passageSchema>;

export const passageQuerySchema = z.object({
  q: z.string().trim().min(1).max(LIMITS.questionLength).describe('A question.'),
  limit: pagingSchema.shape.limit.unwrap().default(10),
});

export const rebuildProgressSchema = z
  .object({
    indexed: z.number().int().describe('Documents indexed by this call.'),
    next_cursor: z.string().nullable().describe('Call again with it until it is null.'),
  })
  .meta({ id: 'Rebuilt' });
export type RebuildProgress = z.infer<typeof rebuildProgressSchema>;

export const searchToSaveSchema = z.object({
  name: nameSchema,
  search: z.strictObject(searchSchema.shape),
  replace: z
    .boolean()
    .optional()
    .describe('Takes the place of a search of this name. Without it, a taken name gets 409.'),
});
export type SearchToSave = z.infer<typeof searchToSaveSchema>;

export const savedSearchSchema = z
  .object({ id: z.string(), name: z.string(), search: searchSchema })
  .meta({ id: 'SavedSearch' });
export type SavedSearch = z.infer<typeof savedSearchSchema>;
