import type { CachedReader } from './cached-reader.ts';
import type { HtmlPrinter } from './printer.ts';
import type { Score } from './score.ts';

export const PARTS = ['fields', 'deadlines', 'transfers', 'bills', 'answers', 'sentences', 'notes'] as const;
export type EvalPart = (typeof PARTS)[number];

/** What was asked for, and what every kind of data set is measured with. */
export interface EvalRun {
  /** Without it, all that is quick is measured. */
  only?: readonly EvalPart[];
  /** Only papers, questions and notes whose name it matches are measured, and they are shown in full. */
  show?: RegExp;
  /** A household's bank export arrives first, and its papers the latest first. */
  isBankFirst?: boolean;
  printer: HtmlPrinter;
  reader: CachedReader;
  /** Takes all that is not a table. */
  say(text: string): void;
}

export const wants = ({ only }: EvalRun, part: EvalPart): boolean => only?.includes(part) ?? true;

export const isChosen = ({ show }: EvalRun, name: string): boolean => show?.test(name) ?? true;

export function reportMisses({ say }: EvalRun, name: string, scores: Score[]): void {
  for (const { miss } of scores) if (miss) say(`${name}: ${miss}`);
}
