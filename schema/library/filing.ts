// What users add to a document to keep it in order. None of it is ever recognised or guessed.
import { z } from 'zod';
import { valueKindSchema } from '../documents/filing.ts';
import { FILING_LIMITS } from './filing-limits.ts';

/** The name of a tag or an own value: one line, in one Unicode form, so that names that look alike are alike. */
export const nameSchema = z
  .string()
  .overwrite((name) => name.normalize().replace(/[\s\p{Cc}]+/gu, ' '))
  .trim()
  .min(1)
  .max(FILING_LIMITS.nameLength);
export const tagsSchema = z.array(nameSchema).max(FILING_LIMITS.tags);
export const filingNumberSchema = z.number().int().min(0).max(FILING_LIMITS.highestNumber);
const textSchema = z.string().trim().min(1).max(FILING_LIMITS.textLength);

export const noteTextSchema = z.object({ text: textSchema });

export const typedOwnValueSchema = z.object({
  name: nameSchema,
  value: z.union([textSchema, z.number(), z.boolean()]).nullable().describe("As people type one of the field's kind."),
  kind: valueKindSchema.optional().describe('For a name that has no kind yet. Without one, it is a text.'),
});
export type TypedOwnValue = z.infer<typeof typedOwnValueSchema>;

export const refilingSchema = z.strictObject({
  tags: tagsSchema.optional().describe('Replaces all tags.'),
  add_tags: tagsSchema.optional(),
  remove_tags: tagsSchema.optional(),
  filing_number: z
    .union([filingNumberSchema, z.literal('next')])
    .nullable()
    .optional()
    .describe('`next` gives it the one after the highest, unless it has one.'),
  own_values: z
    .array(typedOwnValueSchema)
    .max(FILING_LIMITS.ownValues)
    .optional()
    .describe('Sets these and leaves the others; null removes one.'),
});
export type Refiling = z.infer<typeof refilingSchema>;

export const filingSuggestionsSchema = z
  .object({
    tags: z.array(z.string()).describe("Tags of the issuer's other documents, the most frequent first."),
    filing_number: z.number().int().describe('The one after the highest.'),
    value_names: z.array(z.string()).describe('The names of own values on other documents.'),
  })
  .meta({ id: 'FilingSuggestions' });
export type FilingSuggestions = z.infer<typeof filingSuggestionsSchema>;

export const tagSchema = z.object({ name: z.string(), documents: z.number().int() }).meta({ id: 'Tag' });
export type Tag = z.infer<typeof tagSchema>;
