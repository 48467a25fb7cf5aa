// The document types and fields that a household adds.
import { z } from 'zod';
import { valueKindSchema } from '../documents/filing.ts';
import { DOCUMENT_TYPES, type DocumentType } from '../documents/vocabulary.ts';
import { nameSchema } from './filing.ts';
import { FILING_LIMITS } from './filing-limits.ts';

const documents = z.number().int().describe('How many have it.');

export const typeDefinitionSchema = z.object({
  name: nameSchema,
  behaves_like: z
    .enum(Object.keys(DOCUMENT_TYPES) as DocumentType[])
    .nullable()
    .describe('The built-in type that its papers get. With null, each keeps the one that it has.'),
});
export type TypeDefinition = z.infer<typeof typeDefinitionSchema>;

export const typeToSaveSchema = typeDefinitionSchema.extend({
  former_name: nameSchema.optional().describe('The type to change. Without it, a taken name gets 409.'),
});
export type TypeToSave = z.infer<typeof typeToSaveSchema>;

export const ownTypeSchema = typeDefinitionSchema.extend({ documents }).meta({ id: 'OwnType' });
export type OwnType = z.infer<typeof ownTypeSchema>;

const choices = z.array(nameSchema).max(FILING_LIMITS.choices);

export const fieldDefinitionSchema = z.object({
  name: nameSchema,
  kind: valueKindSchema,
  choices: choices.default([]).describe('For the kind `choice`.'),
});
export type OwnFieldDefinition = z.infer<typeof fieldDefinitionSchema>;

export const fieldToSaveSchema = fieldDefinitionSchema.extend({
  former_name: nameSchema.optional().describe('The field to rename, on its papers too.'),
});
export type FieldToSave = z.infer<typeof fieldToSaveSchema>;

export const ownFieldSchema = z
  .object({
    name: z.string(),
    kind: valueKindSchema,
    choices: z.array(z.string()).describe('Those that were set up, and any others that papers have.'),
    is_set_up: z.boolean().describe('If not, it lasts as long as a paper has it.'),
    documents,
  })
  .meta({ id: 'OwnField' });
export type OwnField = z.infer<typeof ownFieldSchema>;

export const personSchema = z.object({ name: z.string(), documents }).meta({ id: 'Person' });
export type Person = z.infer<typeof personSchema>;
