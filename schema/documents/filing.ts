// What users have added to a document, as its reply shows it.
import { z } from 'zod';
import { VALUE_KIND_NAMES } from './own-values.ts';

export const valueKindSchema = z.enum(VALUE_KIND_NAMES);

export const ownValueSchema = z
  .object({
    name: z.string(),
    value: z.string().describe('By its kind, such as "2027-03-31", "49.90 EUR", "1234.5" or "yes".'),
    kind: valueKindSchema.optional().describe('A text has none.'),
  })
  .meta({ id: 'OwnValue' });
export type { OwnValue } from './own-values.ts';

export const documentNoteSchema = z
  .object({
    id: z.string(),
    text: z.string(),
    author: z.string().nullable().describe('The name of who wrote it.'),
    created_at: z.string(),
  })
  .meta({ id: 'DocumentNote' });
export type DocumentNote = z.infer<typeof documentNoteSchema>;
