import { emptyFile, unknownFormat } from '../errors.ts';
import { FLOW_FORMATS } from './flow-formats.ts';
import { type IdentifiedFile, identifyAmong, type Format } from './format.ts';
import { IMAGE_FORMATS } from './image/image-formats.ts';
import { PDF } from './pdf/pdf-format.ts';

const FORMATS: Format[] = [...IMAGE_FORMATS, PDF, ...FLOW_FORMATS];

export async function identify(bytes: Uint8Array, filename = ''): Promise<IdentifiedFile<Format>> {
  if (!bytes.length) throw emptyFile();
  const file = await identifyAmong(FORMATS, bytes, filename);
  if (!file) throw unknownFormat();
  return file;
}
