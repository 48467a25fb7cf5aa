import { z } from 'zod';
import { PROVIDER_NAMES } from './model-providers.ts';

export const providerSchema = z.enum(PROVIDER_NAMES);

export const failureReasonSchema = z.enum([
  'misconfigured',
  'unreachable',
  'timeout',
  'unauthorized',
  'no_credit',
  'not_found',
  'redirected',
  'rate_limited',
  'context_overflow',
  'rejected',
  'server_error',
  'cut_off',
  'invalid_reply',
]);
export type FailureReason = z.infer<typeof failureReasonSchema>;

function isPlainAddress(text: string): boolean {
  if (!z.url({ protocol: /^https?$/ }).safeParse(text).success) return false;
  const { username, password, search, hash } = new URL(text);
  return !(username || password || search || hash);
}

/** People paste the address with a closing slash, or that of the whole route. */
function toBaseUrl(text: string): string {
  const { origin, pathname } = new URL(text);
  const path = pathname.split('/').filter(Boolean).join('/');
  return `${origin}/${path}`.replace(/\/(chat\/completions)?$/, '');
}

export const baseUrlSchema = z
  .string()
  .trim()
  .max(500)
  .refine(isPlainAddress, 'expected an address like https://host/v1, without a password or query')
  .transform(toBaseUrl);

export const contextTokensSchema = z.number().int().min(2048).max(1_000_000);

export const modelChoiceSchema = z.object({
  provider: providerSchema,
  base_url: baseUrlSchema,
  model: z.string().trim().min(1).max(200),
  api_key: z
    .string()
    .trim()
    .max(1000)
    .regex(/^[!-~]*$/, 'a key has no spaces or umlauts')
    .nullish()
    .describe('Left out, the stored key stays as long as `base_url` does. Null removes it.'),
  context_tokens: contextTokensSchema.nullish().describe("The model's context. Left out, it is asked for or assumed."),
});
export type ModelChoice = z.infer<typeof modelChoiceSchema>;

export const modelSettingsSchema = z
  .object({
    origin: z.enum(['none', 'settings', 'environment']).describe('The environment wins over the settings.'),
    endpoint: z
      .object({
        provider: providerSchema,
        base_url: z.string(),
        model: z.string(),
        has_key: z.boolean(),
        context_tokens: z.number().int().nullable(),
        reach: z.enum(['machine', 'network', 'internet']).describe('How far the text of documents travels.'),
      })
      .nullable(),
    problem: z.string().nullable().describe('Why what is set cannot be used.'),
  })
  .meta({ id: 'ModelSettings' });
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const modelTestSchema = z
  .object({
    ok: z.boolean().describe('Whether every call went through, however well the tasks were done.'),
    checks: z.array(
      z.object({
        kind: z.enum(['stream', 'json']),
        failure: z.object({ reason: failureReasonSchema, message: z.string() }).nullable(),
        tasks: z
          .array(
            z.object({ name: z.string(), is_right: z.boolean(), expected: z.string(), given: z.string().nullable() }),
          )
          .describe('Questions about an invented bill for `stream`, and its fields for `json`. Empty after a failure.'),
      }),
    ),
    context_tokens: z.number().int(),
    duration: z.number().describe('Seconds.'),
  })
  .meta({ id: 'ModelTest' });
export type ModelTest = z.infer<typeof modelTestSchema>;
