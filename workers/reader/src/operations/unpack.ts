import type { ReaderOptions, Unpacked } from '#schema/documents/reader.ts';
import type { EmbeddedFile } from '../formats/format.ts';
import { identify } from '../formats/formats.ts';
import { ReaderError } from '../reader-error.ts';
import { formReply } from './reply.ts';

const BATCH = { children: 25, bytes: 4 * 2 ** 20 };

async function* childrenOf(bytes: Uint8Array): AsyncGenerator<EmbeddedFile> {
  const { format, content } = await identify(bytes);
  if ('read' in format) return yield* format.children?.(content) ?? [];
  const document = await format.open(content);
  try {
    yield* document.extras?.().children ?? [];
  } finally {
    document.close?.();
  }
}

/** `from` and `next` count the entries of the file from 0. */
export async function unpack(bytes: Uint8Array, { from }: ReaderOptions['unpack']): Promise<Response> {
  const unpacked: Unpacked = { next: null, refused: [] };
  const parts: [string, Uint8Array, string][] = [];
  let [index, size] = [-1, 0];
  for await (const child of childrenOf(bytes)) {
    if (++index < from) continue;
    if (parts.length >= BATCH.children || size >= BATCH.bytes) {
      unpacked.next = index;
      break;
    }
    try {
      const content = await child.bytes();
      parts.push(['child', content, child.filename]);
      size += content.length;
    } catch (error) {
      if (!(error instanceof ReaderError)) throw error;
      unpacked.refused.push({ filename: child.filename, message: error.localized });
    }
  }
  return formReply(unpacked, ...parts);
}
