import type { Traineddata } from './traineddata.ts';

const HEADER = 10;
const [LAST_EDGE, WORD_END] = [1, 4];

/** A model's words, which it holds as a graph: each edge has a letter, three flags and the place of its successors. */
export class WordList {
  readonly #edges: DataView;
  readonly #numbers: Map<string, number>;
  readonly #letterBits: number;

  constructor({ wordGraph, alphabet }: Pick<Traineddata, 'wordGraph' | 'alphabet'>) {
    this.#edges = new DataView(wordGraph.buffer, wordGraph.byteOffset + HEADER);
    this.#numbers = new Map(alphabet.map((letter, number) => [letter, number]));
    this.#letterBits = Math.ceil(Math.log2(alphabet.length + 1));
  }

  has(word: string): boolean {
    let edge: number | undefined;
    for (const letter of word) {
      const node = edge === undefined ? 0 : edge >>> (this.#letterBits + 3);
      if (edge !== undefined && node === 0) return false;
      edge = this.#edgeOf(node, this.#numbers.get(letter));
      if (edge === undefined) return false;
    }
    return edge !== undefined && ((edge >>> this.#letterBits) & WORD_END) !== 0;
  }

  #edgeOf(node: number, letter: number | undefined): number | undefined {
    for (let at = node; ; at++) {
      // An edge has 64 bits, of which a list of this size uses the lower half.
      const edge = this.#edges.getUint32(8 * at, true);
      if ((edge & ((1 << this.#letterBits) - 1)) === letter) return edge;
      if ((edge >>> this.#letterBits) & LAST_EDGE) return undefined;
    }
  }
}
