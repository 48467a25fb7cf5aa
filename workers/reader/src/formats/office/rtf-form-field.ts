import { decodeAs } from '#schema/platform/decode-text.ts';

const [CHECK_BOX, DROP_DOWN, AS_DEFAULT] = [1, 2, 25];

/** A check box or a list, whose value is among its settings and not in the text. */
export class RtfFormField {
  readonly #settings = new Map<string, number | undefined>();
  readonly #entries: string[] = [];
  #isInEntry = false;

  word(word: string, value: number | undefined): void {
    if (!word.startsWith('ff')) return;
    this.#isInEntry = word === 'ffl' && this.#entries.push('') <= AS_DEFAULT;
    this.#settings.set(word, value);
  }

  text(bytes: Uint8Array, charset: string): void {
    if (this.#isInEntry) this.#entries.push(this.#entries.pop() + decodeAs(bytes, charset));
  }

  get value(): string {
    const [kind, entered = AS_DEFAULT, byDefault = 0] = ['fftype', 'ffres', 'ffdefres'].map((word) =>
      this.#settings.get(word),
    );
    const value = entered === AS_DEFAULT ? byDefault : entered;
    if (kind === CHECK_BOX) return value ? '☒' : '☐';
    return (kind === DROP_DOWN && this.#entries[value]) || '';
  }
}
