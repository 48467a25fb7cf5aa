import { ReaderError } from '../../reader-error.ts';
import { FLOW_FORMATS } from '../flow-formats.ts';
import { type EmbeddedFile, type FlowDocument, identifyAmong } from '../format.ts';

export type Content = string | Uint8Array;

export const toBytes = (content: Content): Uint8Array => new Uint8Array(Buffer.from(content));

/** Reads a file as the reader does, but without the formats that need WebAssembly. */
export async function readFlow(
  content: Content,
  filename = '',
): Promise<FlowDocument & { format: string; children: EmbeddedFile[] }> {
  const file = await identifyAmong(FLOW_FORMATS, toBytes(content), filename);
  if (!file) return { format: 'unknown', text: '', children: [] };
  const { format, content: bytes } = file;
  const document = await format.read(bytes, filename);
  const children: EmbeddedFile[] = [];
  for await (const child of (document.hasChildren && format.children?.(bytes)) || []) children.push(child);
  return { ...document, format: format.name, children };
}

export const textOf = async (content: Content, filename = ''): Promise<string> =>
  (await readFlow(content, filename)).text;

/** `reason: English message`, or `read` where nothing was refused. */
export async function refusalOf(read: Content | (() => unknown)): Promise<string> {
  try {
    await (typeof read === 'function' ? read() : readFlow(read));
    return 'read';
  } catch (error) {
    if (error instanceof ReaderError) return `${error.reason}: ${error.message}`;
    throw error;
  }
}

export async function filesOf(children: EmbeddedFile[]): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const child of children) files[child.filename] = Buffer.from(await child.bytes()).toString();
  return files;
}
