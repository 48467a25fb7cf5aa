// npm run eval -- DIR: measures the built product on a labelled folder. docs/fields.md describes the labels.
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Share, scoreAnswers } from './answers.ts';
import { percent, reportOf } from './eval/report.ts';
import { scoreFields } from './eval/score-fields.ts';
import { withInstallation } from './with-installation.ts';

const USAGE = 'Usage: npm run eval -- DIR, where DIR holds truth.jsonl, or documents.jsonl and questions.jsonl.';

const shown = ({ count, of }: Share): string => `${percent(count, of)} (${count} of ${of})`;

async function answersReport(folder: string): Promise<string> {
  const { model, right, declined, cited, replaced, medianSeconds } = await scoreAnswers(folder);
  return [
    `Engine: ${model ?? 'built-in'}`,
    `Answered rightly: ${shown(right)}`,
    `Unanswerable and declined: ${shown(declined)}`,
    `Sentences with a citation: ${shown(cited)}`,
    ...(model ? [`Replaced by the built-in answer: ${shown(replaced)}`] : []),
    `Median time: ${medianSeconds.toFixed(2)} s`,
  ].join('\n');
}

async function evaluate(given: string | undefined): Promise<void> {
  if (!given) throw new Error(USAGE);
  const folder = resolve(process.env.INIT_CWD ?? '.', given);
  const has = (name: string): boolean => existsSync(join(folder, name));
  const hasQuestions = has('documents.jsonl') && has('questions.jsonl');
  if (!has('truth.jsonl') && !hasQuestions) throw new Error(`${folder} has no labels. ${USAGE}`);
  if (has('truth.jsonl'))
    await withInstallation(async (call) => console.log(reportOf(await scoreFields(call, folder))));
  if (hasQuestions) console.log(await answersReport(folder));
}

await evaluate(process.argv[2]).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
