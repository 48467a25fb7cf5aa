// Scores answers through the API, with whatever ZETTEL_AI_* endpoint the environment sets.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Answer } from '#schema/ask.ts';
import type { Counters } from '#schema/documents.ts';
import { readLines } from './eval/read-lines.ts';
import { type Call, withInstallation } from './with-installation.ts';

const documentLine = z.object({ title: z.string(), text: z.string() });
const unanswerableLine = z.object({ question: z.string() });
const questionLine = unanswerableLine.extend({ answers: z.array(z.string()) });

export interface Share {
  count: number;
  of: number;
}

export interface AnswerScores {
  /** Null: the built-in engine alone. */
  model: string | null;
  /** Questions whose answer holds an expected wording in a cited sentence. */
  right: Share;
  /** Unanswerable questions that were not answered. */
  declined: Share;
  /** Factual sentences with a citation. */
  cited: Share;
  /** Of the questions put to the model, those where the built-in answer took its place. */
  replaced: Share;
  medianSeconds: number;
}

const share = <Item>(items: Item[], holds: (item: Item) => boolean): Share => ({
  count: items.filter(holds).length,
  of: items.length,
});

const lettersAndDigits = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function holdsOneOf({ statements }: Answer, expected: string[]): boolean {
  const cited = statements.filter(({ support }) => support === 'cited').map(({ text }) => text.replace(/\[\d+\]/g, ''));
  return expected.some((wording) => lettersAndDigits(cited.join()).includes(lettersAndDigits(wording)));
}

export function scoresOf(answerable: { reply: Answer; answers: string[] }[], unanswerable: Answer[]): AnswerScores {
  const replies = [...answerable.map(({ reply }) => reply), ...unanswerable];
  const facts = replies.flatMap(({ statements }) => statements).filter(({ support }) => support !== 'remark');
  const putToModel = replies.filter(({ model }) => model !== null);
  return {
    model: putToModel[0]?.model ?? null,
    right: share(answerable, ({ reply, answers }) => holdsOneOf(reply, answers)),
    declined: share(unanswerable, ({ answered }) => !answered),
    cited: share(facts, ({ support }) => support === 'cited'),
    replaced: share(putToModel, ({ engine }) => engine === 'built-in'),
    medianSeconds: replies.map(({ duration }) => duration).sort((a, b) => a - b)[replies.length >> 1] ?? 0,
  };
}

async function addDocuments(call: Call, documents: z.infer<typeof documentLine>[]): Promise<void> {
  for (const [index, { title, text }] of documents.entries()) {
    const form = new FormData();
    form.set('file', new Blob([text]), `${index}.txt`);
    form.set('title', title);
    await call('/api/documents', form);
  }
  while ((await call<Counters>('/api/counters')).reading) await sleep(200);
}

/** The folder holds documents.jsonl, questions.jsonl and unanswerable.jsonl, as docs/models.md describes. */
export async function scoreAnswers(folder: string): Promise<AnswerScores> {
  const documents = await readLines(join(folder, 'documents.jsonl'), documentLine);
  const questions = await readLines(join(folder, 'questions.jsonl'), questionLine);
  const unanswerable = await readLines(join(folder, 'unanswerable.jsonl'), unanswerableLine);

  return withInstallation(async (call) => {
    const ask = (question: string) => call<Answer>('/api/ask', { question });
    await addDocuments(call, documents);
    const [answered, others]: Parameters<typeof scoresOf> = [[], []];
    for (const { question, answers } of questions) answered.push({ reply: await ask(question), answers });
    for (const { question } of unanswerable) others.push(await ask(question));
    return scoresOf(answered, others);
  });
}
