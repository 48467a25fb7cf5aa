import type { Answer } from '#schema/ask/ask.ts';
import { toIeee } from '#schema/ask/citation-styles.ts';
import type { Scope } from '../platform/http/index.ts';
import { type AnswerDelta, AnswerBuilder } from './answer-builder.ts';
import { suggestFollowUps } from './built-in/index.ts';
import { compose, type ComposedAnswer } from './compose.ts';
import { storeTurn } from './conversations/store.ts';
import { nextStepsFor } from './next-steps.ts';
import type { PendingTurn } from './open-turn.ts';

async function nextStepsOf(
  scope: Scope,
  { modelSteps, documents, attempt }: ComposedAnswer,
  { sources }: AnswerBuilder,
  { language }: PendingTurn,
): Promise<Answer['next_steps']> {
  if (modelSteps.length) return modelSteps.map((text) => ({ text, document_id: null }));
  const cited = documents.filter(({ id }) => sources.some((source) => source.document_id === id));
  // An answer about a bill's state has said it already.
  return attempt.choice?.best.kind === 'bill' || attempt.reading?.asks === 'open'
    ? []
    : nextStepsFor(scope, cited, language);
}

/** Answers a question: yields it sentence by sentence, then stores it and returns the whole. */
export async function* answer(
  scope: Scope,
  turn: PendingTurn,
  signal: AbortSignal,
): AsyncGenerator<AnswerDelta, Answer> {
  const { inquiry, language } = turn;
  const builder = new AnswerBuilder(language);
  const composed = yield* compose({ scope, turn, builder, signal });
  const { engine, model, model_failure, attempt } = composed;
  const cited = [...new Set(builder.sources.map((source) => source.document_id))];
  const [followUps, nextSteps] = await Promise.all([
    suggestFollowUps(scope, { inquiry, cited, said: builder.text, papers: attempt.found?.papers ?? [] }, language),
    nextStepsOf(scope, composed, builder, turn),
  ]);

  const answered = builder.sources.length > 0;
  const reply: Answer = {
    answer: builder.text,
    answered,
    statements: builder.statements,
    sources: builder.sources.map((source) => toIeee(source, language)),
    sources_metadata: builder.sources,
    next_steps: nextSteps,
    reading: attempt.reading,
    suggestions: followUps.questions,
    engine,
    model,
    model_failure,
    turn_id: turn.id,
    conversation_id: turn.conversationId,
    confidence: answered ? Math.round((composed.confidence ?? 0) * 100) / 100 : 0,
    duration: (Date.now() - turn.began) / 1000,
  };
  signal.throwIfAborted();
  const documentIds = [...(inquiry.documentIds ?? [])];
  await storeTurn(scope, {
    question: inquiry.question,
    language,
    documentIds,
    replacesTurnId: turn.replacesTurnId,
    answer: reply,
    suggestedFrom: [...followUps.drawnFrom, ...(attempt.found?.papers.map(({ document }) => document.id) ?? [])],
  });
  return reply;
}

/** Runs `answer` to its end, for a caller that does not stream. */
export async function wholeAnswer(answering: AsyncGenerator<AnswerDelta, Answer>): Promise<Answer> {
  for (;;) {
    const step = await answering.next();
    if (step.done) return step.value;
  }
}
