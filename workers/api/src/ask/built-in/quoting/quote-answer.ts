import type { Language } from '#schema/language.ts';
import { factKindOf } from '../question/fact-kinds.ts';
import type { Retrieval } from '../retrieve.ts';
import type { BuiltInAnswer, Statement } from '../types.ts';
import { accordingTo } from '../wording.ts';
import { certaintyOf } from './certainty.ts';
import { chooseLines } from './choose-lines.ts';
import { type RatedLine, rateLines } from './rate-lines.ts';
import { showLine } from './show-line.ts';

export const Q = { least: 0.5 };

function statementOf(
  line: RatedLine,
  before: RatedLine | undefined,
  confidence: number,
  language: Language,
): Statement {
  const { document, page, section, start: offset, text: passage } = line.passage;
  const { start, end, text } = showLine(line);
  const source = {
    document_id: document.id,
    page,
    start: offset + start,
    end: offset + end,
    quote: passage.slice(start, end),
    section,
    confidence,
  };
  if (before?.passage.document.id === document.id) return { text, sources: [source] };
  return {
    text: `${accordingTo(document.title, language)}: ${text}`,
    sources: [source],
    layout: before && 'paragraph',
  };
}

/** The lines of the papers that answer the question, in their own words. */
export function answerByQuoting(
  { question, ranking }: Pick<Retrieval, 'question' | 'ranking'>,
  language: Language,
): BuiltInAnswer | null {
  const kind = factKindOf(question.text) ?? factKindOf(question.pattern ?? '');
  const rated = rateLines(ranking, kind);
  const lines = chooseLines(rated);
  const confidence = certaintyOf({ question, needs: ranking.needs, kind, best: rated[0], lines });
  if (confidence < Q.least) return null;
  return {
    statements: lines.map((line, at) => statementOf(line, lines[at - 1], confidence, language)),
    documents: [...new Map(lines.map(({ passage }) => [passage.document.id, passage.document])).values()],
    confidence,
  };
}
