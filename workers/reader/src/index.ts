import { READER_OPTIONS } from '#schema/documents/reader.ts';
import { describeError } from '#schema/platform/describe-error.ts';
import { stopDecoder } from './codes/decoder.ts';
import { stopPdfium } from './formats/pdf/pdfium.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { compose } from './operations/compose.ts';
import { open } from './operations/open.ts';
import { recognize } from './operations/recognize.ts';
import { render } from './operations/render.ts';
import { unpack } from './operations/unpack.ts';
import { ReaderError } from './reader-error.ts';

type Operation = (request: Request) => Promise<Response>;

/** The request's body, straight into one buffer where the length is known; `arrayBuffer()` holds the file twice. */
async function bytesOf(request: Request): Promise<Uint8Array> {
  const length = Number(request.headers.get('content-length'));
  if (!request.body || !length) return new Uint8Array(await request.arrayBuffer());
  const { value } = await request.body.getReader({ mode: 'byob' }).readAtLeast(length, new Uint8Array(length));
  if (value?.length !== length) throw new Error('The file did not arrive whole.');
  return value;
}

function onFile<Options>(operation: (bytes: Uint8Array, options: Options) => Promise<Response>): Operation {
  return async (request) => {
    const options = JSON.parse(decodeURIComponent(request.headers.get(READER_OPTIONS) ?? '{}')) as Options;
    return operation(await bytesOf(request), options);
  };
}

const OPERATIONS: Record<string, Operation> = {
  '/open': onFile(open),
  '/recognize': onFile(recognize),
  '/render': onFile(render),
  '/unpack': onFile(unpack),
  '/compose': async (request) => compose(await request.formData()),
};

async function answer(operation: Operation, request: Request): Promise<Response> {
  try {
    return await operation(request);
  } catch (error) {
    if (error instanceof ReaderError) return Response.json(error, { status: 422 });
    // An engine that stopped halfway may have left its heap in any state.
    stopPdfium();
    console.error(
      JSON.stringify({ time: new Date().toISOString(), level: 'error', event: 'reader', ...describeError(error) }),
    );
    return new Response(String(error), { status: 500 });
  } finally {
    stopDecoder();
  }
}

export default {
  async fetch(request): Promise<Response> {
    const operation = OPERATIONS[new URL(request.url).pathname];
    if (!operation || request.method !== 'POST') return new Response('No such operation.', { status: 404 });
    return oneAtATime(() => answer(operation, request));
  },
} satisfies ExportedHandler;
