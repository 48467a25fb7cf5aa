import type { Language } from '#schema/language/language.ts';
import type { RankedPassage } from '../built-in/index.ts';
import type { AnswerClaim } from '../claim.ts';
import { checkSentence, inventsNothing } from './check-sentence.ts';
import { excerptsOf } from './excerpts.ts';
import { findFigures } from './figures.ts';
import { type ModelSentence, SentenceReader } from './sentence-reader.ts';

/** What the prompt tells the model to write when the passages do not answer the question. */
const DECLINED = /^NO.?ANSWER/;
const LONGEST_REPLY = 6000;
const MOST_UNSUPPORTED_IN_A_ROW = 3;
/** Each figure is weighed against all those of the passages, which takes time. */
const MOST_FIGURES = 150;
const MOST_STEPS = 3;

export interface PromptContext {
  /** In the order of the prompt. */
  passages: readonly RankedPassage[];
  question: string;
  language: Language;
}

export type CheckedPart = { claim: AnswerClaim } | { step: string } | { declined: true };

async function* sentencesOf(chunks: AsyncIterable<string>, { passages }: PromptContext): AsyncGenerator<ModelSentence> {
  const addresses = new Set(
    passages.flatMap(({ text }) => text.split(/[\s<>()"]/).map((word) => word.replace(/[.,;:!?]$/, ''))),
  );
  const reader = new SentenceReader((address) => addresses.has(address));
  let room = LONGEST_REPLY;
  for await (const chunk of chunks) {
    yield* reader.push(chunk.slice(0, room));
    room -= chunk.length;
    if (room <= 0) return;
  }
  yield* reader.endLine();
}

/**
 * Checks a model's reply while it arrives. Nothing is passed on until one sentence has proved to be supported, so a
 * reply with no basis at all gives nothing, and another answer can take its place.
 */
export async function* checkReply(chunks: AsyncIterable<string>, context: PromptContext): AsyncGenerator<CheckedPart> {
  const { passages, question, language } = context;
  const basis = { excerpts: excerptsOf(passages), question, language, cited: new Set<string>() };
  const held: AnswerClaim[] = [];
  let [hasCitation, unsupportedInARow, steps, figures] = [false, 0, 0, 0];

  for await (const { text, layout, part } of sentencesOf(chunks, context)) {
    if (DECLINED.test(text)) {
      if (!hasCitation) yield { declined: true };
      return;
    }
    if (part === 'steps' && hasCitation) {
      const step = text.replace(/\[\d+\]/g, '');
      if (inventsNothing(step, basis) && steps++ < MOST_STEPS) yield { step };
    }
    if (part !== 'answer') continue;

    const plain = text.replace(/\[\d+\]/g, '');
    figures += findFigures(plain).length;
    const claim: AnswerClaim =
      figures > MOST_FIGURES
        ? { parts: [{ text: plain, sources: [] }], support: 'unsupported', layout }
        : { ...checkSentence(text, basis), layout };
    held.push(claim);
    for (const { document_id } of claim.parts.flatMap(({ sources }) => sources)) basis.cited.add(document_id);
    if (claim.support === 'cited') [hasCitation, unsupportedInARow] = [true, 0];
    if (hasCitation) yield* held.splice(0).map((one) => ({ claim: one }));
    if (claim.support === 'unsupported' && ++unsupportedInARow === MOST_UNSUPPORTED_IN_A_ROW) return;
  }
}
