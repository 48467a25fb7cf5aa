import { z } from 'zod';
import { correctionSchema } from '#schema/ask/ask.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import questionPrompt from '../../../../prompts/question.txt';
import { fillPrompt, type Model, ModelFailure, type PromptBlock } from '../platform/model/index.ts';
import type { Inquiry } from './built-in/index.ts';

const replySchema = z.object({
  question: z.string(),
  asks: correctionSchema.shape.asks.unwrap(),
  from: z.string().nullable(),
  to: z.string().nullable(),
});
const CALL = { maxOutputTokens: 200, retries: 0, timeoutMs: 20_000 };

export const earlierQuestionsOf = ({ earlierQuestions = [] }: Inquiry): PromptBlock[] =>
  earlierQuestions.slice(-2).map((text) => ({ tag: 'earlier_question', attributes: {}, text }));

/** The question as a model understands it. Undefined if the model fails: the question can still be answered as typed. */
export async function rewordQuestion(
  model: Model,
  inquiry: Inquiry,
  today: string,
  signal: AbortSignal,
): Promise<Inquiry | undefined> {
  const prompt = fillPrompt(questionPrompt, {
    today,
    question: inquiry.question,
    earlier_questions: earlierQuestionsOf(inquiry),
  });
  try {
    const { question, asks, from, to } = await model.json({ ...prompt, ...CALL, schema: replySchema, signal });
    const period = correctionSchema.shape.period.safeParse([{ from: from ?? undefined, to: to ?? undefined }]).data;
    // "fact" is what a model says when in doubt, so it rules nothing out.
    const correction = { asks: asks === 'fact' ? undefined : asks, period };
    const reworded = question.trim().slice(0, LIMITS.questionLength).toWellFormed();
    return reworded ? { question: reworded, documentIds: inquiry.documentIds, correction } : undefined;
  } catch (error) {
    if (error instanceof ModelFailure) return undefined;
    throw error;
  }
}
