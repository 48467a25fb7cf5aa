import { z } from 'zod';
import type { Provider } from '#schema/platform/model-providers.ts';
import { ModelFailure } from '../errors.ts';
import { type ChatRequest, type Dialect, type ModelServer, rootOf } from './dialect.ts';
import { ollama } from './ollama.ts';
import { withSchemaInWords } from './schema-in-words.ts';

const post = (request: ChatRequest, server: ModelServer): Promise<Response> =>
  server.send(`${server.endpoint.baseUrl}/chat/completions`, request);

const llamaProps = z.object({ default_generation_settings: z.object({ n_ctx: z.number().positive() }) });

export const DIALECTS: Record<Provider, Dialect> = {
  compatible: { contextTokens: 8192, complete: post },
  ollama,
  'llama.cpp': {
    contextTokens: 4096,
    async askContext(server) {
      const reply = await server.send(`${rootOf(server.endpoint)}/props`);
      return llamaProps.safeParse(await reply.json()).data?.default_generation_settings.n_ctx;
    },
    complete: post,
  },
  openai: {
    contextTokens: 32_768,
    complete: ({ max_tokens: length, ...request }, server) =>
      post({ max_completion_tokens: length, ...request, store: false }, server),
  },
  mistral: {
    contextTokens: 32_768,
    // Mistral answers 422 to any key that it does not know.
    complete: ({ seed, ...request }, server) => post({ ...request, random_seed: seed }, server),
  },
  openrouter: {
    contextTokens: 16_384,
    // No transforms: OpenRouter would otherwise cut the middle out of a prompt that is too long.
    complete: (request, server) => post({ ...request, transforms: [], provider: { data_collection: 'deny' } }, server),
  },
  'workers-ai': {
    contextTokens: 7168,
    // Only some of its models have a JSON mode.
    complete: (request, server) =>
      post(request, server).catch((failure: unknown) => {
        const isRefused = failure instanceof ModelFailure && failure.reason === 'rejected';
        if (!isRefused || !request.response_format) throw failure;
        return post({ ...request, response_format: undefined, messages: withSchemaInWords(request) }, server);
      }),
  },
};
