import type { z } from 'zod';

export interface Prompt {
  instructions: string;
  prompt: string;
}

export interface ModelCall extends Prompt {
  /** For all tries and the pauses between them. Default: two minutes. */
  timeoutMs?: number;
  /** Further tries after a failure that may pass. Default: 2. */
  retries?: number;
  /** What the reply itself needs. Room for reasoning is added, so a reply may be longer. Default: 1024. */
  maxOutputTokens?: number;
  /** Default: 0. */
  temperature?: number;
  topP?: number;
  seed?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  /** Ends the call; it then throws the signal's reason. */
  signal?: AbortSignal;
}

export interface StreamCall extends ModelCall {
  /** How long the model may send nothing, before its first word or after it. Default: one minute. */
  silenceMs?: number;
}

/** A call that fails throws a `ModelFailure`. Reasoning is removed from every reply. */
export interface Model {
  name: string;
  contextTokens(): Promise<number>;
  /** How many characters of instructions and prompt fit beside a reply of that many tokens. */
  promptBudget(maxOutputTokens?: number): Promise<number>;
  /** Strict servers take `.nullable()` in the schema, but not `.optional()`. */
  json<Value>(call: ModelCall & { schema: z.ZodType<Value> }): Promise<Value>;
  stream(call: StreamCall): AsyncIterable<string>;
}
