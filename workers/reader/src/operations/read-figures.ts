import type { Box, PageCode } from '#schema/documents/pages.ts';
import type { DecodedCode } from '../codes/decoder.ts';
import { codesOnPage, readCodes } from '../codes/read-codes.ts';
import type { Figure, PagedDocument, TextLayer } from '../formats/format.ts';
import { limitToPixels, scaled } from '../picture/plane.ts';
import { figureShowsText } from '../scan/shows-more-text.ts';

export interface FigureContents {
  codes?: PageCode[];
  /** One of them has text that only OCR can read. */
  hasText: boolean;
}

/** In pixels to the point: 200 dpi gives the modules of a small GiroCode three pixels. */
const DENSITY = 200 / 72;
const MOST_PIXELS = 1_500_000;
/** In points: the blank rim that a code needs. */
const MARGIN = 6;
const MOST_FIGURES = 12;

const areaOf = ({ box }: Figure): number => (box[2] - box[0]) * (box[3] - box[1]);

/** Looks at the figures of a file's text pages. One that said nothing, such as the logo on each page, is drawn only once. */
export class FigureReader {
  readonly #document: PagedDocument;
  readonly #silent = new Set<string>();

  constructor(document: PagedDocument) {
    this.#document = document;
  }

  async read(page: number, layer: TextLayer): Promise<FigureContents> {
    const figures = (this.#document.figures?.(page) ?? []).sort((a, b) => areaOf(b) - areaOf(a));
    const codes: DecodedCode[] = [];
    let hasText = false;
    for (const figure of figures.slice(0, MOST_FIGURES)) {
      const key = `${figure.box.join()} ${figure.signature}`;
      if (this.#silent.has(key)) continue;
      const [across, down, [x0, y0, x1, y1]] = [MARGIN / layer.width, MARGIN / layer.height, figure.box];
      const box: Box = [x0 - across, y0 - down, x1 + across, y1 + down];
      const [width, height] = [box[2] - box[0], box[3] - box[1]];
      const size = scaled({ width: width * layer.width, height: height * layer.height }, DENSITY);
      const drawn = this.#document.detail?.(page, box, limitToPixels(size, MOST_PIXELS));
      if (!drawn) continue;
      const found = await readCodes(drawn);
      for (const { text, corners } of found)
        codes.push({ text, corners: corners.map(([x, y]) => [box[0] + x * width, box[1] + y * height]) });
      const showsText = figure.isImage && layer.quality === 'complete' && figureShowsText(drawn, box, layer, found);
      hasText ||= showsText;
      if (!showsText && found.length === 0 && isInMargin(figure)) this.#silent.add(key);
    }
    return { codes: codesOnPage(codes), hasText };
  }
}

/** In the body, the next page may have another picture of the same size in the same place. */
const isInMargin = ({ box }: Figure): boolean => box[3] < 0.2 || box[1] > 0.9;
