import { generateText, type LanguageModel, Output, streamText } from 'ai';
import type { z } from 'zod';
import { retry } from '#schema/platform/retry.ts';
import { CallAttempt } from './attempt.ts';
import { pauseAfter } from './backoff.ts';
import type { Endpoint } from './endpoint.ts';
import { ModelFailure } from './errors.ts';
import type { Model, ModelCall, StreamCall } from './model.ts';
import { charactersBeside, outputLimits } from './output-tokens.ts';
import { contextSize } from './wire/context-size.ts';
import { languageModel } from './wire/language-model.ts';
import { serverAt } from './wire/server.ts';

const DEFAULTS = { timeoutMs: 120_000, silenceMs: 60_000, retries: 2, maxOutputTokens: 1024, temperature: 0 };

// The SDK would log each setting that a reasoning model ignores, on every call.
globalThis.AI_SDK_LOG_WARNINGS = false;

const settingsOf = (call: ModelCall, model: LanguageModel, attempt: CallAttempt) => ({
  model,
  instructions: call.instructions,
  prompt: call.prompt,
  maxOutputTokens: call.maxOutputTokens,
  temperature: call.temperature ?? DEFAULTS.temperature,
  topP: call.topP,
  seed: call.seed,
  presencePenalty: call.presencePenalty,
  frequencyPenalty: call.frequencyPenalty,
  abortSignal: attempt.signal,
  // The SDK's own retries know no time budget, and ignore a long Retry-After.
  maxRetries: 0,
});

/** Runs tries until one ends well. A try that has handed out anything is not repeated. */
async function* withRetries<Piece>(
  call: StreamCall,
  run: (attempt: CallAttempt) => AsyncIterable<Piece>,
): AsyncGenerator<Piece> {
  const deadline = Date.now() + (call.timeoutMs ?? DEFAULTS.timeoutMs);
  const retries = call.retries ?? DEFAULTS.retries;
  async function* tryOnce(): AsyncGenerator<Piece, void> {
    const attempt = new CallAttempt(deadline - Date.now(), call.silenceMs ?? DEFAULTS.silenceMs, call.signal);
    try {
      yield* run(attempt);
    } catch (error) {
      throw attempt.failureFrom(error);
    } finally {
      attempt.end();
    }
  }
  const { first, rest } = await retry(
    async () => {
      const pieces = tryOnce();
      return { first: await pieces.next(), rest: pieces };
    },
    (error, failed) =>
      error instanceof ModelFailure ? pauseAfter(error, { failed, retries, remainingMs: deadline - Date.now() }) : null,
  );
  try {
    if (!first.done) yield first.value;
    yield* rest;
  } finally {
    await rest.return();
  }
}

export function createModel(endpoint: Endpoint): Model {
  let size: Promise<number> | undefined;
  const contextTokens = (): Promise<number> => (size ??= contextSize(endpoint));

  async function connect(
    attempt: CallAttempt,
    output: 'json' | 'text',
    onStreamFailure: (failure: unknown) => void = () => {},
  ): Promise<LanguageModel> {
    const server = serverAt(endpoint, attempt.signal, () => attempt.heard());
    return languageModel({ server, contextTokens: await contextTokens(), output, onStreamFailure });
  }

  async function* streamOnce(call: ModelCall, attempt: CallAttempt): AsyncGenerator<string> {
    let failure: unknown;
    const model = await connect(attempt, 'text', (found) => (failure = found));
    for await (const part of streamText({ ...settingsOf(call, model, attempt), onError() {} }).stream) {
      if (part.type === 'text-delta' && part.text) yield part.text;
      if (part.type === 'error') throw failure ?? part.error;
      if (part.type !== 'finish') continue;
      if (failure) throw failure;
      if (part.finishReason === 'length') throw new ModelFailure('cut_off');
      if (part.finishReason === 'content-filter') throw new ModelFailure('rejected');
      if (part.rawFinishReason) return;
    }
    throw new ModelFailure('unreachable');
  }

  /** A reply that is cut off before it has handed out anything is asked for again, with more room. */
  async function* withRoomToReason<Piece>(
    call: StreamCall,
    run: (call: ModelCall, attempt: CallAttempt) => AsyncIterable<Piece>,
  ): AsyncGenerator<Piece> {
    const deadline = Date.now() + (call.timeoutMs ?? DEFAULTS.timeoutMs);
    const limits = outputLimits(call, call.maxOutputTokens ?? DEFAULTS.maxOutputTokens, await contextTokens());
    for (const maxOutputTokens of limits) {
      const sized = { ...call, maxOutputTokens, timeoutMs: deadline - Date.now() };
      let hasYielded = false;
      try {
        for await (const piece of withRetries(sized, (attempt) => run(sized, attempt))) {
          hasYielded = true;
          yield piece;
        }
        return;
      } catch (error) {
        const isCutOff = error instanceof ModelFailure && error.reason === 'cut_off';
        if (!isCutOff || hasYielded || maxOutputTokens === limits.at(-1)) throw error;
      }
    }
  }

  async function json<Value>(call: ModelCall & { schema: z.ZodType<Value> }): Promise<Value> {
    // A reply that is not streamed is silent until it is whole.
    const patient = { ...call, silenceMs: call.timeoutMs ?? DEFAULTS.timeoutMs };
    const replies = withRoomToReason(patient, async function* (sized, attempt) {
      const settings = settingsOf(sized, await connect(attempt, 'json'), attempt);
      const result = await generateText({ ...settings, output: Output.object({ schema: call.schema }) });
      if (result.finishReason === 'length') throw new ModelFailure('cut_off');
      yield result.output;
    });
    for await (const reply of replies) return reply;
    throw new ModelFailure('invalid_reply');
  }

  return {
    name: endpoint.model,
    contextTokens,
    promptBudget: async (tokens = DEFAULTS.maxOutputTokens) => charactersBeside(tokens, await contextTokens()),
    json,
    stream: (call) => withRoomToReason(call, streamOnce),
  };
}
