// What is taken from a manifest. Every other key and model, all passwords among them, is dropped as it is read.
import { z } from 'zod';

/** A value of an unexpected type must not cost the document. */
const maybe = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null);
const [text, key] = [maybe(z.string()), maybe(z.number().int())];
const model = <Shape extends z.ZodRawShape>(fields: Shape) => z.object({ pk: z.number(), fields: z.object(fields) });

export const itemSchema = z.object({ model: z.string().max(100), pk: z.unknown().optional() });

export const namedSchema = model({ name: z.string(), color: text });
export type NamedRecord = z.infer<typeof namedSchema>['fields'];

export const userSchema = model({ username: z.string().min(1) });

export const documentSchema = model({
  title: text,
  correspondent: key,
  document_type: key,
  tags: z.array(z.number()).catch([]),
  created: text,
  added: text,
  modified: text,
  checksum: text,
  original_filename: text,
  archive_serial_number: key,
  owner: key,
  deleted_at: text,
  root_document: key,
  version_index: key,
}).extend({ __exported_file_name__: text });
export type DocumentItem = z.infer<typeof documentSchema>;

export const noteSchema = model({ document: z.number(), note: z.string(), created: text, deleted_at: text });
export type PaperlessNote = z.infer<typeof noteSchema>['fields'];

/** What notes were first called. */
export const commentSchema = model({ document: z.number(), comment: z.string(), created: text }).transform(
  ({ fields: { comment, ...rest } }): PaperlessNote => ({ ...rest, note: comment, deleted_at: null }),
);

/** Options were plain labels, chosen by their index, before they got ids. */
const optionSchema = z.union([z.string(), z.object({ id: z.string(), label: z.string() })]);

export const customFieldSchema = model({
  name: z.string(),
  data_type: text,
  extra_data: maybe(z.object({ select_options: z.array(maybe(optionSchema)) })),
});
export type CustomField = z.infer<typeof customFieldSchema>['fields'];

export const fieldValueSchema = model({
  document: z.number(),
  field: z.number(),
  deleted_at: text,
  value_text: text,
  value_long_text: text,
  value_url: text,
  value_date: text,
  value_bool: maybe(z.boolean()),
  value_int: maybe(z.number()),
  value_float: maybe(z.number()),
  value_monetary: maybe(z.union([z.string(), z.number()])),
  value_document_ids: maybe(z.array(z.number())),
  value_select: maybe(z.union([z.string(), z.number()])),
});
export type FieldValue = z.infer<typeof fieldValueSchema>['fields'];

/** Bookkeeping of paperless-ngx itself, which nobody would miss. */
export const isInternal = (name: string): boolean =>
  /^(?:contenttypes\.|auth\.permission$|documents\.(?:uisettings|paperlesstask|log)$)/.test(name);
