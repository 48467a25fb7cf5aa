// Servers count a model's reasoning towards the length of its reply, and few say beforehand whether it reasons.
import type { Prompt } from './model.ts';

/** Low on purpose: German compounds and rows of figures take more tokens than English prose. */
const CHARACTERS_PER_TOKEN = 2.5;
const CHAT_TEMPLATE_TOKENS = 64;
/** Some hosted models refuse a limit above the first, so the second is asked for only once a reply was cut off. */
const LIMITS_WITH_REASONING = [4096, 16_384];

/** How many characters of instructions and prompt fit beside a reply. */
export const charactersBeside = (replyTokens: number, contextTokens: number): number =>
  Math.max(0, Math.floor((contextTokens - replyTokens - CHAT_TEMPLATE_TOKENS) * CHARACTERS_PER_TOKEN));

/** The limits to try in turn: what the reply needs, and room to reason as far as the context has any. */
export function outputLimits({ instructions, prompt }: Prompt, replyTokens: number, contextTokens: number): number[] {
  const free =
    contextTokens - CHAT_TEMPLATE_TOKENS - Math.ceil((instructions.length + prompt.length) / CHARACTERS_PER_TOKEN);
  return [...new Set(LIMITS_WITH_REASONING.map((limit) => Math.max(replyTokens, Math.min(limit, free))))];
}
