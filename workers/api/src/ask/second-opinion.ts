// The check on a model's sentences lets some wrong ones through, so passing it does not make an answer sure.
import type { AnswerBuilder } from './answer-builder.ts';
import { type Attempt, LIKELY, NOT_SURE } from './built-in/index.ts';
import { findFigures, statesFigure } from './citations/figures.ts';

/** A model's answer may be sure only where a likely built-in one has its figures, from the same papers. */
export function confidenceOfModel({ statements, sources, confidence }: AnswerBuilder, { draft }: Attempt): number {
  const likely = draft && draft.confidence >= LIKELY ? draft.statements : [];
  const text = likely.map((one) => one.text).join('\n');
  const known = { text, figures: findFigures(text) };
  const papers = new Set(likely.flatMap((one) => one.sources.map(({ documentId }) => documentId)));
  const claimed = statements.flatMap((one) => findFigures(one.text.replace(/\[\d+\]/g, '')));
  const agrees =
    sources.every(({ document_id: id }) => papers.has(id)) && claimed.every((figure) => statesFigure(known, figure));
  return agrees ? confidence : Math.min(confidence, NOT_SURE);
}
