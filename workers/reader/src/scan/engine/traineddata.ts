// Reads Tesseract's model files: a table of parts, of which the network, the alphabet and the word list are used.

/** `rows` outputs, each with `columns` weights followed by a bias, and with a scale. */
export interface Matrix {
  rows: number;
  columns: number;
  weights: Int8Array;
  scales: number[];
}

export interface Traineddata {
  /** Of the images that it reads. */
  height: number;
  /** The convolution's filters, four gates for each of the four LSTMs, and the output layer. */
  matrices: Matrix[];
  /** The character of each output; the last one, which is empty, stands for "no new character". */
  labels: string[];
  /** The letters of the word list, by number. */
  alphabet: string[];
  wordGraph: Uint8Array;
}

export const PARTS = { network: 17, wordGraph: 19, alphabet: 21, codes: 22 };
const SHAPE = /^\[1,(\d+),0,1Ct3,3,16Mp3,3Lfys\d+Lfx\d+Lrx\d+Lfx\d+O1c1\]$/;
const HAS_LEARNING_RATES = 64;

export function parseTraineddata(bytes: Uint8Array): Traineddata {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const offsetOf = (part: number): number => view.getUint32(4 + 8 * part, true);
  const partOf = (part: number): Uint8Array => bytes.subarray(offsetOf(part), offsetOf(part + 1));
  const network = new Cursor(view, offsetOf(PARTS.network));
  const matrices = matricesOf(network);
  const height = SHAPE.exec(network.text())?.[1];
  if (!height) throw new Error('The model has a shape that the engine does not know.');
  const entries = new TextDecoder().decode(partOf(PARTS.alphabet)).split('\n').slice(2, -1);
  const alphabet = [' ', ...entries.map((entry) => entry.slice(0, entry.indexOf(' ')))];
  const labels = labelsOf(new Cursor(view, offsetOf(PARTS.codes)), alphabet);
  return { height: Number(height), matrices, labels, alphabet, wordGraph: partOf(PARTS.wordGraph) };
}

function matricesOf(cursor: Cursor): Matrix[] {
  const kind = cursor.skip(1).text();
  const flags = cursor.skip(2).int();
  cursor.skip(12).text();
  if (kind === 'Tanh' || kind === 'Softmax') return [matrixOf(cursor)];
  if (kind.endsWith('LSTM')) return [matrixOf(cursor.skip(4)), matrixOf(cursor), matrixOf(cursor), matrixOf(cursor)];
  if (['Input', 'Convolve', 'Maxpool'].includes(kind)) {
    cursor.skip(kind === 'Input' ? 20 : 8);
    return [];
  }
  const inside = Array.from({ length: cursor.int() }, () => matricesOf(cursor));
  if (flags & HAS_LEARNING_RATES) cursor.bytes(4 * cursor.int());
  return inside.flat();
}

function matrixOf(cursor: Cursor): Matrix {
  const [rows, width] = [cursor.skip(1).int(), cursor.int()];
  const weights = cursor.skip(1).bytes(rows * width);
  return { rows, columns: width - 1, weights, scales: Array.from({ length: cursor.int() }, () => cursor.double()) };
}

function labelsOf(cursor: Cursor, alphabet: string[]): string[] {
  const labels: string[] = [];
  for (const letter of alphabet.slice(0, cursor.int())) {
    const [code = 0] = Array.from({ length: cursor.skip(1).int() }, () => cursor.int());
    labels[code] ??= letter.length === 1 ? letter : '';
  }
  return labels;
}

class Cursor {
  readonly #view: DataView;
  #at: number;

  constructor(view: DataView, at: number) {
    this.#view = view;
    this.#at = at;
  }

  skip(length: number): this {
    this.#at += length;
    return this;
  }

  int(): number {
    return this.#view.getInt32(this.skip(4).#at - 4, true);
  }

  double(): number {
    return this.#view.getFloat64(this.skip(8).#at - 8, true);
  }

  bytes(length: number): Int8Array {
    return new Int8Array(this.#view.buffer, this.#view.byteOffset + this.skip(length).#at - length, length);
  }

  text(): string {
    return new TextDecoder().decode(this.bytes(this.int()));
  }
}
