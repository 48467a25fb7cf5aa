import type { Traineddata } from './traineddata.ts';

const [LAST_EDGE, WORD_END] = [1, 4];

/** A model's words, which it holds as a graph: each edge has a letter, three flags and the place of its successors. */
export class WordList {
  readonly #edges: Uint32Array;
  readonly #numbers: Map<string, number>;
  readonly #letterBits: number;

  constructor({ wordGraph, alphabet }: Pick<Traineddata, 'wordGraph' | 'alphabet'>) {
    // scripts/build/pack-models.ts stores the first bytes of all edges, then the second ones, and so on.
    const count = wordGraph.length / 4;
    const bytes = new Uint8Array(wordGraph.length);
    for (let byte = 0, from = 0; byte < 4; byte++)
      for (let edge = 0; edge < count; edge++) bytes[4 * edge + byte] = wordGraph[from++] ?? 0;
    this.#edges = new Uint32Array(bytes.buffer);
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
      const edge = this.#edges[at];
      if (edge === undefined) return undefined;
      if ((edge & ((1 << this.#letterBits) - 1)) === letter) return edge;
      if ((edge >>> this.#letterBits) & LAST_EDGE) return undefined;
    }
  }
}
