import { decode } from './engine/decode.ts';
import { modelOf, type OcrModelName } from './engine/models.ts';
import { STEP_WIDTH } from './engine/network.ts';
import { findLines } from './lines/find-lines.ts';
import type { ScanLine } from './lines/line.ts';
import { type Framing, LineCutter, type LineImage } from './lines/line-image.ts';
import type { PreparedScan } from './prepare/prepare-scan.ts';
import { type OcrWord, ocrWordOf } from './words/ocr-word.ts';

export interface OcrPass extends Framing {
  model: OcrModelName;
  upsideDown?: boolean;
}

export const FIRST_PASS: OcrPass = { model: 'deu', ascent: 0.58, pitch: 0.75, blur: 1, gamma: 1.6 };

/** Enough lines to keep the network's lanes busy, in about 10 MB. */
const BATCH_COLUMNS = 20_000;

/** Reads the lines of one view of a page. Words are measured on the prepared scan. */
export class PageReader {
  readonly prepared: PreparedScan;
  readonly lines: ScanLine[];
  /** The page has more print than is read. */
  readonly isCutShort: boolean;
  readonly #cutter: LineCutter;
  readonly #firstReadings = new Map<ScanLine, OcrWord[]>();

  constructor(prepared: PreparedScan, isWanted: (line: ScanLine) => boolean = () => true) {
    this.prepared = prepared;
    const { lines, isCutShort } = findLines(prepared);
    [this.lines, this.isCutShort] = [lines.filter(isWanted), isCutShort];
    this.#cutter = new LineCutter(prepared, lines);
  }

  /** What was read to tell up from down is not read again. */
  firstReadings(lines: ScanLine[]): Map<ScanLine, OcrWord[]> {
    const known = this.#firstReadings;
    for (const [line, words] of this.read(
      lines.filter((other) => !known.has(other)),
      FIRST_PASS,
    ))
      known.set(line, words);
    return new Map(lines.map((line) => [line, known.get(line) ?? []]));
  }

  read(lines: ScanLine[], pass: OcrPass): Map<ScanLine, OcrWord[]> {
    const readings = new Map<ScanLine, OcrWord[]>();
    if (!lines.length) return readings;
    const { network } = modelOf(pass.model);
    for (const batch of this.#batchesOf(lines, pass, network.height)) {
      const frames = network.read(batch.map(({ plane }) => plane));
      batch.forEach(({ line, xOf }, index) => {
        const words = decode(frames[index] ?? []).map(({ spellings, first, last }) =>
          ocrWordOf(spellings, xOf(first * STEP_WIDTH), xOf((last + 1) * STEP_WIDTH)),
        );

        readings.set(
          line,
          words.filter(({ text }) => text),
        );
      });
    }
    return readings;
  }

  *#batchesOf(lines: ScanLine[], pass: OcrPass, height: number): Generator<(LineImage & { line: ScanLine })[]> {
    const lengthOf = ({ x0, x1, ascent }: ScanLine): number => (x1 - x0) / ascent;
    let [batch, columns]: [(LineImage & { line: ScanLine })[], number] = [[], 0];
    for (const line of lines.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
      const image = this.#cutter.cut(line, pass, height);
      if (pass.upsideDown) image.plane.data.reverse();
      batch.push({ ...image, line });
      columns += image.plane.width;
      if (columns < BATCH_COLUMNS || batch.length % 4) continue;
      yield batch;
      [batch, columns] = [[], 0];
    }
    yield batch;
  }
}
