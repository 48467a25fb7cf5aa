// The label files, as docs/reference/figures.md describes them.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fieldNameSchema } from '#schema/documents/fields.ts';
import { readJsonLines } from './read-json-lines.ts';

/** Fixed, so that a figure does not change with the day on which it is measured. */
export const TODAY = '2026-12-31';

const oneOrMore = <Value>(value: z.ZodType<Value>) => z.union([value, z.array(value)]);
const text = oneOrMore(z.string());

const documentLabels = z.object({
  file: z.string(),
  set: z.string().default('all'),
  password: z.string().optional(),
  fields: z.partialRecord(fieldNameSchema, oneOrMore(z.string().nullable())).optional(),
  deadlines: z.array(z.object({ kind: z.string(), date: z.iso.date() })).default([]),
  also: z.array(z.iso.date()).default([]),
  transfer: z
    .object({ name: text, iban: text, amount: text, purpose: oneOrMore(z.string().nullable()).optional() })
    .nullish(),
  bill: z.object({ direction: z.enum(['in', 'out']), left: z.string(), paid_on: z.iso.date().nullish() }).nullish(),
});
export type DocumentLabels = z.infer<typeof documentLabels>;

export const documentLabelsIn = (folder: string): Promise<DocumentLabels[]> =>
  readJsonLines(join(folder, 'truth.jsonl'), documentLabels);

const household = z.object({
  names: z.array(z.string()),
  bank_file: z.string().nullish(),
  today: z.iso.date().default(TODAY),
});
export type HouseholdLabels = z.infer<typeof household>;

export async function householdIn(folder: string): Promise<HouseholdLabels> {
  const path = join(folder, 'household.json');
  const { data, error } = household.safeParse(JSON.parse(await readFile(path, 'utf8')));
  if (error) throw new Error(`${path}: ${z.prettifyError(error)}`);
  return data;
}

export const letterLabels = z.object({
  text: z.string(),
  received_on: z.iso.date().optional(),
  kind: z.string(),
  date: z.iso.date().nullable(),
  why: z.string().default(''),
});
export type LetterLabels = z.infer<typeof letterLabels>;

/** Without answers, the papers do not say. An answer that is a list needs all its wordings. */
export const questionLabels = z.object({
  question: z.string(),
  needs: z.enum(['quote', 'computed', 'bank', 'nothing']).default('quote'),
  answers: z.array(text).default([]),
});
export type QuestionLabels = z.infer<typeof questionLabels>;

/** Sentences that a model might write after seeing these papers of the corpus. The wrong ones go by their fault. */
export const sentenceLabels = z.object({
  papers: z.array(z.string()),
  question: z.string(),
  lang: z.enum(['de', 'en']).default('de'),
  right: z.array(z.string()),
  wrong: z.record(z.string(), z.array(z.string())),
});

export const textDocument = z.object({ title: z.string(), text: z.string() });

const note = z.object({
  text: z.string(),
  lang: z.enum(['de', 'en']).default('de'),
  now: z.iso.datetime({ local: true }),
});
export type NoteInput = z.infer<typeof note>;

const when = { date: z.iso.date().nullable(), time: z.string().nullish() };

export const noteLabels = note.extend({
  items: z.array(
    z.object({
      type: z.string(),
      word: z.string(),
      ...when,
      minutes: z.number().nullish(),
      importance: z.string().nullish(),
    }),
  ),
});
export type NoteLabels = z.infer<typeof noteLabels>;

export const phraseLabels = note.extend(when);
export type PhraseLabels = z.infer<typeof phraseLabels>;
