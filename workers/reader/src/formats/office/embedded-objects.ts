// Files that were put into an Office document as OLE objects [MS-OLEDS].
import { decodeAs } from '#schema/platform/decode-text.ts';
import { ReaderError } from '../../reader-error.ts';
import type { CompoundEntry } from '../archive/compound-file.ts';
import { ByteReader, hasAscii } from '../bytes.ts';
import { embeddedFileName } from '../embedded-file-name.ts';
import { withinBounds } from '../errors.ts';
import type { EmbeddedFile } from '../format.ts';

/** Windows' packager puts a file's name and two paths before it. */
function packagedFile(stream: Uint8Array): { name: string; content: Uint8Array } {
  const reader = new ByteReader(stream, 6);
  const text = (): string => decodeAs(reader.take(stream.indexOf(0, reader.at) + 1 - reader.at), 'windows-1252');
  const [name] = [text(), text(), reader.u32(), reader.take(reader.u32())];
  return { name, content: reader.take(reader.u32()) };
}

/** The file that an object holds. A formula, a control or an object that is damaged holds none. */
export function fileInObject(open: () => CompoundEntry, name: string): EmbeddedFile | undefined {
  const file = (filename: string, content: Uint8Array): EmbeddedFile => ({ filename, bytes: () => content });
  try {
    for (const entry of open().entries()) {
      const stream = entry.name.toLowerCase();
      if (/^(package|package_stream|embeddedodf)$/.test(stream)) return file(name, entry.bytes());
      if (/^(workbook|book)$/.test(stream)) return file(`${name}.xls`, entry.bytes());
      if (stream === '\x01ole10native') {
        const packaged = withinBounds('OLE', () => packagedFile(entry.bytes()));
        return file(embeddedFileName(packaged.name, name), packaged.content);
      }
      const content = stream === 'contents' ? entry.bytes() : undefined;
      if (content && hasAscii(content, '%PDF')) return file(`${name}.pdf`, content);
    }
  } catch (error) {
    if (!(error instanceof ReaderError)) throw error;
  }
  return undefined;
}

/** Of the objects that a Word or Excel 97 file holds as storages. */
export function objectsAmong(storages: CompoundEntry[]): { files: EmbeddedFile[]; objects: number } {
  const files = storages.flatMap((storage, index) => fileInObject(() => storage, `Objekt ${index + 1}`) ?? []);
  return { files, objects: storages.length - files.length };
}
