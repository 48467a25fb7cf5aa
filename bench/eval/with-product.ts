import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { READER_OPTIONS, type ReaderOptions } from '#schema/documents/reader.ts';
import { withInstallation } from '../with-installation.ts';
import { buildWorkers } from './build-workers.ts';
import type { CachedReader } from './cached-reader.ts';

async function answer(reader: CachedReader, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  try {
    const operation = incoming.url?.split('/').at(-1) as keyof ReaderOptions;
    const options = JSON.parse(decodeURIComponent(String(incoming.headers[READER_OPTIONS])));
    const reply = await reader.call(operation, options, await buffer(incoming));
    const body = Buffer.from(await reply.arrayBuffer());
    outgoing
      .writeHead(reply.status, {
        'content-type': reply.headers.get('content-type') ?? '',
        'content-length': body.length,
      })
      .end(body);
  } catch (error) {
    outgoing.writeHead(502).end(String(error));
  }
}

/** An empty installation of the present source, which gets its pages from the cache. */
export async function withProduct<Result>(
  reader: CachedReader,
  use: Parameters<typeof withInstallation<Result>>[0],
): Promise<Result> {
  await buildWorkers();
  return withInstallation(use, { aroundReader: () => (incoming, outgoing) => void answer(reader, incoming, outgoing) });
}
