import { emptyFile, unknownFormat } from '../refusals.ts';
import { FLOW_FORMATS } from './flow-formats.ts';
import type { Format } from './format.ts';
import { IMAGE_FORMATS } from './image/image-formats.ts';
import { PDF } from './pdf/pdf-format.ts';

const FORMATS: Format[] = [...IMAGE_FORMATS, PDF, ...FLOW_FORMATS];

export function formatOf(bytes: Uint8Array, filename = ''): Format {
  if (!bytes.length) throw emptyFile();
  const format = FORMATS.find((candidate) => candidate.matches(bytes, filename));
  if (!format) throw unknownFormat();
  return format;
}
