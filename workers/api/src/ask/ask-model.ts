import type { Language } from '#schema/language/language.ts';
import answerPrompt from '../../../../prompts/answer.txt';
import { fillPrompt, type Model, ModelFailure, type Prompt } from '../platform/model/index.ts';
import type { Inquiry, RankedPassage } from './built-in/index.ts';
import { type CheckedPart, checkReply } from './citations/check-reply.ts';
import { earlierQuestionsOf } from './reword-question.ts';
import { TEXTS } from './texts.ts';

/** Passages in a prompt. More make a local model slow and a small one no better. */
const MOST_PASSAGES = 10;
/** Room for a model that reasons before it answers. */
const MOST_OUTPUT_TOKENS = 2048;
/** What the prompt tells the model to write when the result answers the question. */
const USE_RESULT = 'USE_RESULT';
const TIME_LIMITS = { silenceMs: 45_000, timeoutMs: 180_000 };

export interface AnswerRequest {
  inquiry: Inquiry;
  /** Best first. */
  passages: readonly RankedPassage[];
  /** What code has worked out, which the model may pick as the answer. */
  result?: string;
  language: Language;
  signal: AbortSignal;
}

function promptFor({ inquiry, language, result }: AnswerRequest, passages: readonly RankedPassage[]): Prompt {
  return fillPrompt(answerPrompt, {
    language: TEXTS[language].languageName,
    steps_heading: TEXTS[language].stepsHeading,
    question: inquiry.question,
    earlier_questions: earlierQuestionsOf(inquiry),
    result: result ? [{ tag: 'result', attributes: {}, text: result }] : [],
    sources: passages.map(({ document: { title, fields }, section, text }, index) => ({
      tag: 'source',
      attributes: { number: index + 1, title, sender: fields.issuer?.value, date: fields.date?.value, section },
      text,
    })),
  });
}

/** As many of the best passages as fit, but at least one. */
function passagesThatFit(request: AnswerRequest, budget: number): RankedPassage[] {
  const passages = request.passages.slice(0, MOST_PASSAGES);
  const length = ({ instructions, prompt }: Prompt): number => instructions.length + prompt.length;
  while (passages.length > 1 && length(promptFor(request, passages)) > budget) passages.pop();
  return passages;
}

/** Passes a reply on, unless it begins by picking the result. Then it notes that, and ends. */
async function* unlessResult(chunks: AsyncIterable<string>, picked: { isResult: boolean }): AsyncGenerator<string> {
  let opening: string | undefined = '';
  for await (const chunk of chunks) {
    if (opening === undefined) yield chunk;
    else opening += chunk;
    if (opening === undefined || opening.trim().length < USE_RESULT.length) continue;
    picked.isResult = opening.replace(/^\W{1,9}/, '').startsWith(USE_RESULT.slice(0, 7));
    if (picked.isResult) return;
    yield opening;
    opening = undefined;
  }
  if (opening) yield opening;
}

/** The model's answer, checked sentence by sentence. Throws a `ModelFailure`. */
export async function* askModel(
  model: Model,
  request: AnswerRequest,
): AsyncGenerator<CheckedPart | { takesResult: true }> {
  const { inquiry, language, signal } = request;
  const maxOutputTokens = Math.min(MOST_OUTPUT_TOKENS, Math.floor((await model.contextTokens()) / 4));
  let passages = passagesThatFit(request, await model.promptBudget(maxOutputTokens));
  for (let hasYielded = false; ; passages = passages.slice(0, passages.length >> 1)) {
    try {
      const reply = model.stream({ ...promptFor(request, passages), ...TIME_LIMITS, maxOutputTokens, signal });
      const picked = { isResult: false };
      for await (const checked of checkReply(request.result ? unlessResult(reply, picked) : reply, {
        passages,
        question: inquiry.question,
        language,
      })) {
        hasYielded = true;
        yield checked;
      }
      if (picked.isResult) yield { takesResult: true };
      return;
    } catch (error) {
      // The budget rests on an estimate of tokens; a server that counts more gets half as much.
      const isTooLong = error instanceof ModelFailure && error.reason === 'context_overflow';
      if (!isTooLong || hasYielded || passages.length === 1) throw error;
    }
  }
}
