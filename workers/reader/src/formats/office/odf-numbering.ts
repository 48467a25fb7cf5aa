import { elementsIn, type XmlElement } from '../xml/element.ts';
import { advance, BULLET, listNumber } from './list-numbers.ts';

/** The labels of list items and numbered headings, which are counted as they are shown. */
export class OdfNumbering {
  /** The levels of each style; the headings' style has the empty name. */
  readonly #styles: ReadonlyMap<string, XmlElement[]>;
  readonly #counters = new Map<string, number[]>();

  constructor(styles: XmlElement[]) {
    const nameOf = (style: XmlElement) => (style.name === 'outline-style' ? '' : (style.attributes.name ?? '?'));
    this.#styles = new Map(styles.map((style) => [nameOf(style), elementsIn(style)]));
  }

  restart(style: string): void {
    this.#counters.delete(style);
  }

  next(style: string, level: number, start?: number): string {
    const levels = this.#styles.get(style) ?? [];
    const definition = levels[level];
    if (!definition || level > 9) return style && BULLET;
    if (/bullet|image/.test(definition.name)) return BULLET;
    const startOf = (at: number) => Number(levels[at]?.attributes['start-value']) || 1;
    const numbers = advance(this.#counters.get(style) ?? [], level, startOf);
    if (start) numbers[level] = start;
    this.#counters.set(style, numbers);

    const { 'num-prefix': prefix = '', 'num-suffix': suffix = '', 'num-format': format } = definition.attributes;
    const shown = numbers.map((number, at) => listNumber(number, levels[at]?.attributes['num-format'] ?? '1'));
    const count = Number(definition.attributes['display-levels']) || 1;
    return format ? prefix.slice(0, 50) + shown.slice(-count).join('.') + suffix.slice(0, 50) : '';
  }
}
