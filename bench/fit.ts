// npm run fit: finds the weights of the search and of answering, as docs/reference/figures.md describes.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '#schema/language/group-by.ts';
import { ROOT } from '../scripts/build/paths.ts';
import { createCachedReader } from './eval/cached-reader.ts';
import { ANSWER_COLUMNS, judgeAnswer } from './eval/judge/answers.ts';
import { createPrinter } from './eval/printer.ts';
import { tableOf } from './eval/score.ts';
import { isHousehold } from './eval/sets/kinds.ts';
import { storeHousehold } from './fit/archive.ts';
import { fitAnswers } from './fit/fit-answers.ts';
import { fitPassages } from './fit/fit-passages.ts';
import { replyOf, type Sample, samplesOf } from './fit/samples.ts';

const CORPUS = join(import.meta.dirname, 'corpus');
const WEIGHTS = { passages: 'library/search/ranking/weights.json', answers: 'ask/built-in/weighing/weights.json' };

const write = (path: string, weights: object): void =>
  writeFileSync(join(ROOT, 'workers/api/src', path), `${JSON.stringify(weights, null, 2)}\n`);

const { values } = parseArgs({ options: { keep: { type: 'string' } } });
const kept = values.keep
  ? resolve(process.env.INIT_CWD ?? '.', values.keep)
  : mkdtempSync(join(tmpdir(), 'zettel-fit-'));
const run = { printer: createPrinter(), reader: createCachedReader(), say: console.log };
try {
  mkdirSync(kept, { recursive: true });
  const samples: Sample[] = [];
  for (const name of readdirSync(CORPUS).sort()) {
    const folder = join(CORPUS, name);
    if (isHousehold(folder)) samples.push(...(await samplesOf(folder, await storeHousehold(run, folder, kept))));
  }
  const { weights, tried } = fitAnswers(samples);
  write(WEIGHTS.answers, weights);
  write(WEIGHTS.passages, fitPassages(samples));
  const rows = [...groupBy(tried, ({ sample }) => sample.household)].map(([name, some]) => ({
    name,
    scores: some.map(({ sample, draft }) => judgeAnswer(sample.labels, replyOf(draft))),
  }));
  console.log(
    tableOf(
      'Household, held out',
      ANSWER_COLUMNS.filter(({ count }) => count !== 'flawed'),
      rows,
    ),
  );
} finally {
  await Promise.all([run.printer.stop(), run.reader.stop()]);
  if (!values.keep) rmSync(kept, { recursive: true, force: true });
}
