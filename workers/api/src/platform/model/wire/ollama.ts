// Ollama's /v1 cannot set the context and cuts a longer prompt without a word, so this speaks its native API.
import { z } from 'zod';
import { type ChatRequest, type Dialect, type ModelServer, rootOf } from './dialect.ts';
import { asEvent, mapLines } from './event-stream.ts';
import { parseJson } from './parse-json.ts';
import { withSchemaInWords } from './schema-in-words.ts';

const shownSchema = z.object({
  model_info: z.record(z.string(), z.unknown()).catch({}),
  capabilities: z.array(z.string()).catch([]),
  /** The values of `think` that the model takes. Older servers do not say. */
  thinking: z
    .object({ values: z.array(z.union([z.boolean(), z.string()])) })
    .optional()
    .catch(undefined),
});
type Shown = z.infer<typeof shownSchema>;

const replySchema = z.object({
  message: z.object({ content: z.string() }).optional(),
  done: z.boolean(),
  done_reason: z.string().default('stop'),
});

async function show({ endpoint, send }: ModelServer): Promise<Shown> {
  const reply = await send(`${rootOf(endpoint)}/api/show`, { model: endpoint.model });
  return shownSchema.parse(await reply.json());
}

/** As little thinking as the model allows. gpt-oss cannot do without, and gives an empty reply if it is told to. */
function leastThinking({ thinking, model_info: facts }: Shown): boolean | string {
  const values = thinking?.values ?? [facts['general.architecture'] === 'gptoss' ? 'low' : false];
  return values.includes(false) ? false : values.includes('low') ? 'low' : (values[0] ?? false);
}

const toNative = (request: ChatRequest, shown: Shown, contextTokens: number): object => ({
  model: request.model,
  // With thinking turned off, some versions ignore `format`.
  messages: shown.capabilities.includes('thinking') ? withSchemaInWords(request) : request.messages,
  stream: request.stream ?? false,
  format: request.response_format?.json_schema?.schema,
  think: leastThinking(shown),
  truncate: false,
  shift: false,
  options: {
    num_ctx: contextTokens,
    num_predict: request.max_tokens,
    temperature: request.temperature,
    top_p: request.top_p,
    seed: request.seed,
    presence_penalty: request.presence_penalty,
    frequency_penalty: request.frequency_penalty,
  },
});

/** What is no reply, such as `{"error": "…"}`, is passed on as it is. */
function toCompletion(text: string): object {
  const json = parseJson(text);
  const reply = replySchema.safeParse(json).data;
  if (!reply) return json ?? {};
  return { choices: [{ message: reply.message, finish_reason: reply.done ? reply.done_reason : null }] };
}

export const ollama: Dialect = {
  contextTokens: 8192,
  choosesContext: true,

  async askContext(server) {
    const facts = (await show(server)).model_info;
    const length = facts[`${String(facts['general.architecture'])}.context_length`];
    return typeof length === 'number' ? length : undefined;
  },

  async complete(request, server, contextTokens) {
    // The call that follows names what is wrong with a server that cannot say.
    const shown = await show(server).catch(() => shownSchema.parse({}));
    const reply = await server.send(`${rootOf(server.endpoint)}/api/chat`, toNative(request, shown, contextTokens));
    if (!request.stream) return Response.json(toCompletion(await reply.text()));
    return mapLines(reply, (line) => (line ? asEvent(toCompletion(line)) : ''));
  },
};
