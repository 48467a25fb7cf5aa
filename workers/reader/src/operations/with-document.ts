import { noPageImages, noSuchPage } from '../errors.ts';
import type { PagedDocument } from '../formats/format.ts';
import { identify } from '../formats/formats.ts';

/** Opens a file for the sake of one page, and closes it again. */
export async function withDocument<Result>(
  bytes: Uint8Array,
  page: number,
  use: (document: PagedDocument) => Result | Promise<Result>,
): Promise<Result> {
  const { format, content } = await identify(bytes);
  if (!('open' in format)) throw noPageImages();
  const document = await format.open(content);
  try {
    if (!Number.isInteger(page) || page < 1 || page > document.pageCount) throw noSuchPage(page);
    return await use(document);
  } finally {
    document.close?.();
  }
}
