import { openCompoundFile } from '../archive/compound-file.ts';
import { embeddedFileOf } from '../archive/zip.ts';
import { bytesOf, readZip, type ZippedFile } from '../archive/zip-entries.ts';
import { ReaderError } from '../../reader-error.ts';
import type { EmbeddedFile } from '../format.ts';
import type { DocumentParts } from '../with-parts.ts';
import { fileInObject } from './embedded-objects.ts';

const PATHS = {
  picture: /^((word|xl)\/media|media|Pictures)\/[^/]+\.(jpe?g|png|tiff?|webp|gif|bmp)$/i,
  drawing: /^((word|xl)\/media|media|Pictures)\/[^/]+\.([ew]m[fz]|svm)$/i,
  file: /^(word|xl)\/embeddings\/[^/]+$/i,
  object: /^(word|xl)\/embeddings\/[^/]+\.bin$|^Object \d+$/i,
  chart: /^(word|xl)\/(charts\/chart|diagrams\/data)[^/]*\.xml$/i,
  inner: /^Object \d+\/content\.xml$|^(word|xl)\/activeX\/[^/]+\.xml$/,
};
/** Smaller drawings are logos, or stand for a control. */
const LEAST_DRAWING_BYTES = 32 * 1024;

/** It is unpacked again when it is asked for, so that not all objects are held at once. */
async function fileIn(entry: ZippedFile, name: string): Promise<EmbeddedFile | undefined> {
  const open = async () => {
    const bytes = await bytesOf(entry);
    return fileInObject(() => openCompoundFile(bytes), name);
  };
  try {
    const filename = (await open())?.filename;
    return filename ? { filename, bytes: async () => (await open())?.bytes() ?? new Uint8Array() } : undefined;
  } catch (error) {
    if (error instanceof ReaderError) return undefined;
    throw error;
  }
}

/** What a DOCX, XLSX, ODT or ODS holds beside its text. */
export async function packageParts(bytes: Uint8Array, comments: number): Promise<DocumentParts> {
  const entries = await readZip(bytes);
  const at = (path: RegExp): ZippedFile[] => entries.filter(({ filename }) => path.test(filename));
  const [objects, charts] = [at(PATHS.object), at(PATHS.chart)];
  // A chart keeps its figures in a workbook, which is no paper.
  const isChartData = ({ filename }: ZippedFile): boolean => charts.length > 0 && /\.xls[xb]$/i.test(filename);
  const whole = at(PATHS.file).filter((entry) => !objects.includes(entry) && !isChartData(entry));
  const packed: EmbeddedFile[] = [];
  for (const [index, entry] of objects.entries()) {
    const file = await fileIn(entry, `Objekt ${index + 1}`);
    if (file) packed.push(file);
  }
  // Each object comes with a drawing of itself.
  const drawings = at(PATHS.drawing).filter(({ uncompressedSize }) => uncompressedSize > LEAST_DRAWING_BYTES);
  return {
    pictures: at(PATHS.picture).map(embeddedFileOf),
    files: [...whole.map(embeddedFileOf), ...packed],
    unread: {
      pictures: Math.max(0, drawings.length - objects.length - whole.length),
      charts: charts.length,
      objects: objects.length - packed.length + at(PATHS.inner).length,
      comments,
    },
  };
}
