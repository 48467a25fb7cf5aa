import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Document } from '#schema/documents.ts';
import { fieldNameSchema } from '#schema/fields.ts';
import { FIELD_NAMES, type FieldName } from '#schema/vocabulary.ts';
import { readLines } from './read-lines.ts';
import { isRight, type Label } from './same-value.ts';
import type { Call } from '../with-installation.ts';

const label = z.string().nullable();
const truthLine = z.object({
  file: z.string(),
  set: z.string().default('all'),
  password: z.string().optional(),
  fields: z.partialRecord(fieldNameSchema, z.union([label, z.array(label)])).optional(),
});
type Truth = z.infer<typeof truthLine>;

/** How one labelled field of one document came out. */
export interface Outcome {
  file: string;
  set: string;
  field: FieldName;
  label: Label;
  found?: string;
  confidence?: number;
  isRight: boolean;
  isAsked: boolean;
}

const AT_ONCE = 4;

export function outcomesOf(
  { file, set, fields = {} }: Truth,
  document: Pick<Document, 'fields' | 'unsure_fields'>,
): Outcome[] {
  return FIELD_NAMES.flatMap((field) => {
    const wanted = fields[field];
    if (wanted === undefined) return [];
    const { value: found, confidence } = document.fields[field] ?? {};
    return [
      {
        file,
        set,
        field,
        label: wanted,
        found,
        confidence,
        isRight: isRight(field, found, wanted),
        isAsked: document.unsure_fields.includes(field),
      },
    ];
  });
}

async function read(call: Call, folder: string, { file, password }: Truth): Promise<Document> {
  const form = new FormData();
  form.set('file', new Blob([await readFile(join(folder, file))]), basename(file));
  if (password) form.set('password', password);
  let document = await call<Document>('/api/documents', form);
  while (document.status !== 'READY' && document.status !== 'FAILED') {
    await sleep(400);
    document = await call<Document>(`/api/documents/${document.id}`);
  }
  return document;
}

/** Uploads every file of the folder's truth.jsonl that has labelled fields. */
export async function scoreFields(call: Call, folder: string): Promise<Outcome[]> {
  const waiting = (await readLines(join(folder, 'truth.jsonl'), truthLine)).filter((line) => line.fields);
  const outcomes: Outcome[] = [];
  async function work(): Promise<void> {
    for (let line = waiting.shift(); line; line = waiting.shift())
      outcomes.push(...outcomesOf(line, await read(call, folder, line)));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return outcomes;
}
