import { basename, dirname, join } from 'node:path';
import { checkSentence, excerptsOf, type RankedPassage } from '../../../workers/api/src/ask/index.ts';
import { splitPassages } from '../../../workers/api/src/library/search/text/passages.ts';
import { householdIn, sentenceLabels } from '../labels.ts';
import { readContents } from '../read-contents.ts';
import { readJsonLines } from '../read-json-lines.ts';
import { type EvalRun, isChosen, reportMisses, wants } from '../run.ts';
import { type Score, type ScoreColumn, type ScoreRow, tableOf } from '../score.ts';
import { understand } from '../understand.ts';

const CORPUS = join(import.meta.dirname, '../../corpus');
const COLUMNS: ScoreColumn[] = [
  { heading: 'Right, thrown out', count: 'thrownOut', as: 'share' },
  { heading: 'Wrong, let through', count: 'letThrough', as: 'share' },
];

/** A whole paper of the corpus, as a model is shown it. */
async function passagesOf(run: EvalRun, id: string): Promise<RankedPassage[]> {
  const path = join(CORPUS, id);
  const paper = await readContents(run.reader, { filename: basename(id), bytes: await run.printer.fileAt(path) }, true);
  const { title = basename(id), fields } = understand(paper, await householdIn(dirname(path)));
  const document = { id, title, fields };
  return splitPassages(paper.pages).map((passage) => ({ ...passage, document_id: id, score: 1, document }));
}

async function measure(run: EvalRun, path: string): Promise<(Score & { kind: string })[]> {
  const scores: (Score & { kind: string })[] = [];
  const read = new Map<string, RankedPassage[]>();
  for (const { papers, question, lang, right, wrong } of await readJsonLines(path, sentenceLabels)) {
    for (const id of papers) if (!read.has(id)) read.set(id, await passagesOf(run, id));
    const basis = { excerpts: excerptsOf(papers.flatMap((id) => read.get(id) ?? [])), question, language: lang };
    for (const [kind, sentences] of Object.entries({ right, ...wrong })) {
      for (const sentence of sentences.filter((one) => isChosen(run, one))) {
        const { support, parts } = checkSentence(sentence, basis);
        const quotes = parts.flatMap(({ sources }) => sources.map(({ quote }) => JSON.stringify(quote)));
        // A remark is shown without a warning too.
        const passes = support !== 'unsupported';
        const counts: Score['counts'] = kind === 'right' ? { thrownOut: !passes } : { letThrough: passes };
        const verdict = `${sentence} (${kind}) is ${support} ${quotes.join(' ')}`;
        if (run.show) run.say(verdict);
        scores.push({ kind, counts, ...(passes !== (kind === 'right') && { miss: verdict }) });
      }
    }
  }
  return scores;
}

/** The check on a model's sentences, with right ones and subtly wrong ones. */
export async function measureSentences(run: EvalRun, paths: string[]): Promise<string[]> {
  if (!wants(run, 'sentences')) return [];
  const files: ScoreRow[] = [];
  const kinds = new Map<string, Score[]>();
  for (const path of paths) {
    const [name, scores] = [basename(path, '.jsonl'), await measure(run, path)];
    reportMisses(run, name, scores);
    files.push({ name, scores });
    for (const score of scores) kinds.set(score.kind, [...(kinds.get(score.kind) ?? []), score]);
  }
  const byKind = [...kinds].map(([name, scores]) => ({ name, scores }));
  return [tableOf('Sentences', COLUMNS, files), tableOf('Kind', COLUMNS, byKind)];
}
