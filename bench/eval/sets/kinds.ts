import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EvalRun } from '../run.ts';
import { measureDocuments } from './documents.ts';
import { measureHouseholdAnswers } from './household-answers.ts';
import { measureHouseholdBills } from './household-bills.ts';
import { measureHouseholds } from './households.ts';
import { measureLetters } from './letters.ts';
import { measureNotes, measurePhrases } from './notes.ts';
import { measureSentences } from './sentences.ts';
import { measureTexts } from './texts.ts';

interface DataSetKind {
  fits(path: string): boolean;
  /** Gives its tables, or none if it was not asked for. */
  measure(run: EvalRun, paths: string[]): Promise<string[]>;
}

const has = (folder: string, name: string): boolean => existsSync(join(folder, name));
const hasKey = (path: string, key: string): boolean =>
  path.endsWith('.jsonl') && readFileSync(path, 'utf8').includes(`"${key}":`);

export const isHousehold = (path: string): boolean => has(path, 'household.json');

/** The kinds of data set. A folder is told by its files, a file by its keys. */
export const DATA_SET_KINDS: DataSetKind[] = [
  { fits: isHousehold, measure: measureHouseholds },
  { fits: isHousehold, measure: measureHouseholdBills },
  { fits: (path) => isHousehold(path) && has(path, 'questions.jsonl'), measure: measureHouseholdAnswers },
  { fits: (path) => !isHousehold(path) && has(path, 'truth.jsonl'), measure: measureDocuments },
  { fits: (path) => has(path, 'documents.jsonl') && has(path, 'questions.jsonl'), measure: measureTexts },
  { fits: (path) => hasKey(path, 'text') && hasKey(path, 'kind'), measure: measureLetters },
  { fits: (path) => hasKey(path, 'right') && hasKey(path, 'wrong'), measure: measureSentences },
  { fits: (path) => hasKey(path, 'items'), measure: measureNotes },
  { fits: (path) => hasKey(path, 'now') && !hasKey(path, 'items'), measure: measurePhrases },
];
