import type { Answer } from '#schema/ask/ask.ts';
import type { Scope } from '../platform/http/index.ts';
import { type Model, ModelFailure, modelFor } from '../platform/model/index.ts';
import type { AnswerDelta, AnswerBuilder } from './answer-builder.ts';
import { askModel } from './ask-model.ts';
import {
  answerBuiltIn,
  type Attempt,
  type CitedDocument,
  LIKELY,
  NOT_SURE,
  passagesOf,
  quoteSources,
  SURE,
} from './built-in/index.ts';
import { claimFrom } from './claim.ts';
import type { PendingTurn } from './open-turn.ts';
import { rewordQuestion } from './reword-question.ts';
import { confidenceOfModel } from './second-opinion.ts';
import { describerFor } from './sources/details.ts';
import { TEXTS } from './texts.ts';

/** How an answer came about. Its sentences are in the `AnswerBuilder`. */
export interface ComposedAnswer extends Pick<Answer, 'engine' | 'model' | 'model_failure'> {
  attempt: Attempt;
  /** Missing where nothing is answered. */
  confidence?: number;
  /** At least those that are cited. */
  documents: CitedDocument[];
  modelSteps: string[];
}

interface AnswerContext {
  scope: Scope;
  turn: PendingTurn;
  builder: AnswerBuilder;
  signal: AbortSignal;
}

const NO_MODEL = { model: null, model_failure: null, modelSteps: [] };

const isWorkedOut = ({ draft, reading }: Attempt): boolean => draft !== null && reading?.asks !== 'fact';

async function* writeBuiltIn(
  { scope, turn, builder }: AnswerContext,
  attempt: Attempt,
): AsyncGenerator<AnswerDelta, ComposedAnswer> {
  const texts = TEXTS[turn.language];
  const nothing = { text: attempt.isLimited ? texts.notFoundInChosen : texts.notFound, sources: [] };
  const builtIn = attempt.draft && (await quoteSources(scope, attempt.draft));
  const documents = builtIn?.documents ?? [];
  const describe = await describerFor(scope, documents);
  for (const statement of builtIn?.statements ?? [nothing]) yield builder.add(claimFrom(statement), describe);
  return { ...NO_MODEL, engine: 'built-in', attempt, confidence: builtIn?.confidence, documents };
}

async function* writeByModel(
  context: AnswerContext,
  model: Model,
  attempt: Attempt,
): AsyncGenerator<AnswerDelta, ComposedAnswer> {
  const { scope, turn, builder, signal } = context;
  const { inquiry, language } = turn;
  const passages = passagesOf(attempt.found?.ranking.passages ?? []);
  if (passages.length === 0) return yield* writeBuiltIn(context, attempt);
  const result = isWorkedOut(attempt) ? attempt.draft?.statements.map(({ text }) => text).join('\n') : undefined;
  const documents = [...new Map(passages.map(({ document }) => [document.id, document])).values()];
  const describe = await describerFor(scope, documents);
  const modelSteps: string[] = [];
  const byModel = { engine: 'model', model: model.name, attempt, documents, modelSteps } as const;
  let failure: Answer['model_failure'] = null;
  try {
    for await (const checked of askModel(model, { inquiry, language, signal, passages, result })) {
      if ('claim' in checked) yield builder.add(checked.claim, describe);
      else if ('step' in checked) modelSteps.push(checked.step);
      else if ('takesResult' in checked) return { ...(yield* writeBuiltIn(context, attempt)), model: model.name };
      else return { ...(yield* writeBuiltIn(context, { ...attempt, draft: null })), ...byModel };
    }
  } catch (error) {
    if (!(error instanceof ModelFailure)) throw error;
    failure = { reason: error.reason, message: error.explain(scope.language) };
  }
  if (builder.text) return { ...byModel, model_failure: failure, confidence: confidenceOfModel(builder, attempt) };

  failure ??= { reason: 'unsupported', message: TEXTS[scope.language].nothingSupported };
  return { ...(yield* writeBuiltIn(context, attempt)), model: model.name, model_failure: failure };
}

/** A second attempt, with the question as the model understands it. That is a guess, so its answer is never sure. */
async function tryReworded({ scope, turn, signal }: AnswerContext, model: Model, first: Attempt): Promise<Attempt> {
  const reworded = await rewordQuestion(model, turn.inquiry, turn.household.today, signal);
  if (!reworded) return first;
  const second = await answerBuiltIn({ ...scope, language: turn.language }, reworded, turn.household);
  const { draft } = second;
  if (draft && draft.confidence > (first.draft?.confidence ?? 0))
    return { ...second, draft: { ...draft, confidence: Math.min(draft.confidence, NOT_SURE) } };
  return first.draft || !second.found?.ranking.passages.length ? first : second;
}

/** Writes the answer. Days and sums are worked out by code. A model, if there is one, words all else. */
export async function* compose(context: AnswerContext): AsyncGenerator<AnswerDelta, ComposedAnswer> {
  const { scope, turn } = context;
  const [first, model] = await Promise.all([answerBuiltIn(scope, turn.inquiry, turn.household), modelFor(scope)]);
  const confidence = first.draft?.confidence ?? 0;
  if (!model || (isWorkedOut(first) && confidence >= SURE)) return yield* writeBuiltIn(context, first);
  const isUnderstood = confidence >= LIKELY || turn.inquiry.correction !== undefined || first.isLimited;
  return yield* writeByModel(context, model, isUnderstood ? first : await tryReworded(context, model, first));
}
