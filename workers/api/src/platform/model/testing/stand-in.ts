// A model server on the loopback address that speaks each provider's format and misbehaves on demand.
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Reply {
  text?: string;
  /** An error instead of text. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  hang?: boolean;
  finish?: string | null;
  /** Events of a stream, sent as they are after the text. */
  events?: unknown[];
  /** What happens after the text, instead of a proper end. */
  after?: 'drop' | 'hang';
}

const MISTRAL_KEYS = new Set(
  'model messages stream max_tokens temperature top_p random_seed response_format presence_penalty frequency_penalty'.split(
    ' ',
  ),
);

const sendJson = (response, status, body, headers = {}) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

const chatFormat = {
  type: 'text/event-stream',
  line: (event) => `data: ${JSON.stringify(event)}\n\n`,
  whole: (content, finish_reason) => ({
    choices: [{ index: 0, message: { role: 'assistant', content }, finish_reason }],
  }),
  piece: (content, finish_reason = null) => ({ choices: [{ index: 0, delta: { content }, finish_reason }] }),
  end: 'data: [DONE]\n\n',
};

const ollamaPiece = (content, reason?) => ({
  message: { role: 'assistant', content },
  done: !!reason,
  done_reason: reason,
});
const ollamaFormat = {
  type: 'application/x-ndjson',
  line: (event) => `${JSON.stringify(event)}\n`,
  whole: ollamaPiece,
  piece: ollamaPiece,
  end: '',
};

async function stream(response, format, { text = '', finish = 'stop', events = [], after }: Reply) {
  response.writeHead(200, { 'content-type': format.type });
  // Three characters a piece, so that markers and tags are split.
  for (const piece of text.match(/.{1,3}/gsu) ?? []) response.write(format.line(format.piece(piece)));
  for (const event of events) response.write(format.line(event));
  if (after === 'drop') await sleep(50).then(() => response.destroy());
  if (!after) response.end(format.line(format.piece('', finish)) + format.end);
}

/** Set `reply` to choose what it says; `requests` holds the calls for completions; `env` points the product at it. */
export async function startStandIn({
  provider = 'compatible',
  contextTokens = 4096,
  architecture = 'x',
  shown = {},
} = {}) {
  const server = createServer(async (request, response) => {
    const path = request.url;
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString() || '{}');
    if (provider === 'llama.cpp' && path === '/props') {
      return sendJson(response, 200, { default_generation_settings: { n_ctx: contextTokens } });
    }
    if (provider === 'ollama' && path === '/api/show') {
      return sendJson(response, 200, {
        model_info: { 'general.architecture': architecture, [`${architecture}.context_length`]: contextTokens },
        ...shown,
      });
    }
    if (path !== (provider === 'ollama' ? '/api/chat' : '/v1/chat/completions')) return sendJson(response, 404, {});

    const call = { body, authorization: request.headers.authorization, isOpen: true };
    response.on('close', () => (call.isOpen = false));
    standIn.requests.push(call);
    if (provider === 'mistral' && Object.keys(body).some((key) => !MISTRAL_KEYS.has(key))) {
      return sendJson(response, 422, {
        object: 'error',
        message: { detail: [{ msg: 'Extra inputs are not permitted' }] },
      });
    }
    const reply = standIn.reply(body);
    const format = provider === 'ollama' ? ollamaFormat : chatFormat;
    if (reply.hang) return;
    if (reply.status)
      return sendJson(response, reply.status, reply.body ?? { error: { message: 'Out of order' } }, reply.headers);
    if (body.stream) return stream(response, format, reply);
    sendJson(response, 200, format.whole(reply.text, reply.finish ?? 'stop'));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  const baseUrl = `http://127.0.0.1:${server.address().port}/v1`;
  const standIn = {
    baseUrl,
    env: { ZETTEL_AI_BASE_URL: baseUrl, ZETTEL_AI_MODEL: 'stand-in', ZETTEL_AI_PROVIDER: provider },
    requests: [],
    reply: (_body): Reply => ({ status: 503 }),
    stop() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}
