// A household's questions, each with all that the product finds for it.
import { basename, join } from 'node:path';
import type { Answer } from '#schema/ask/ask.ts';
import { answerBuiltIn } from '../../workers/api/src/ask/built-in/answer-built-in.ts';
import type { Found } from '../../workers/api/src/ask/built-in/findings/find.ts';
import type { Finding } from '../../workers/api/src/ask/built-in/findings/finding.ts';
import type { DraftAnswer, DraftStatement } from '../../workers/api/src/ask/built-in/types.ts';
import { featuresOf, type Numbers } from '../../workers/api/src/ask/built-in/weighing/features.ts';
import { contendersAmong } from '../../workers/api/src/ask/built-in/weighing/weigh.ts';
import { householdIn, type QuestionLabels, questionLabels } from '../eval/labels.ts';
import { readJsonLines } from '../eval/read-json-lines.ts';
import { openArchive } from './archive.ts';

export interface Sample {
  household: string;
  labels: QuestionLabels;
  /** The answer, where no weights are needed for it. */
  fixed?: DraftAnswer | null;
  found?: Found;
  contenders: Finding[];
  features: Numbers[];
}

const MARKER = '[1]';

export const textOf = (statements: readonly DraftStatement[]): string =>
  statements.map(({ text, sources }) => text + MARKER.repeat(sources.length)).join('  ');

export const replyOf = (draft: DraftAnswer | null | undefined): Pick<Answer, 'answer' | 'answered' | 'confidence'> => ({
  answer: textOf(draft?.statements ?? []),
  answered: draft?.statements.some(({ sources }) => sources.length > 0) ?? false,
  confidence: draft?.confidence ?? 0,
});

function patternOf(wording: string): RegExp {
  const signs = [...wording.toLowerCase().replace(/[^\p{L}\d]/gu, '')].join('[^\\p{L}\\d]{0,2}');
  const before = /^\d/.test(wording) ? '(?<!\\d[.,]?)0?' : '';
  const after = /\d$/.test(wording) && !/^\d\d\.\d\d$/.test(wording) ? '(?!\\d|[.,](?!00?\\b)\\d\\d?\\b)' : '';
  return new RegExp(before + signs + after, 'iu');
}

/** Stricter than judging an answer: "250" is not in "1.250", nor "12" in a date, since such a place would teach nothing. */
export function holding({ answers }: QuestionLabels): (text: string) => boolean {
  const patterns = answers.map((wordings) => [wordings].flat().map(patternOf));
  return (text) => patterns.some((all) => all.every((pattern) => pattern.test(text)));
}

export async function samplesOf(folder: string, dataFolder: string): Promise<Sample[]> {
  const scope = openArchive(dataFolder);
  const household = await householdIn(folder);
  const samples: Sample[] = [];
  for (const labels of await readJsonLines(join(folder, 'questions.jsonl'), questionLabels)) {
    const { draft, found } = await answerBuiltIn(scope, { question: labels.question }, household);
    const contenders = contendersAmong(found?.findings ?? []);
    const features = found ? featuresOf(contenders, found) : [];
    samples.push({ household: basename(folder), labels, found, contenders, features, ...(!found && { fixed: draft }) });
  }
  return samples;
}
