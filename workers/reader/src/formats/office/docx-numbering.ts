import { find, findAll, type XmlElement } from '../xml/element.ts';
import { advance, BULLET, listNumber } from './list-numbers.ts';

const LAST_LEVEL = 8;
const STYLES = new Map(
  Object.entries({ decimalZero: '01', lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' }),
);

const valueOf = (element: XmlElement | undefined, path: string) => find(element, path)?.attributes.val;
const byAttribute = (elements: XmlElement[], attribute: string): ReadonlyMap<string | undefined, XmlElement> =>
  new Map(elements.filter(({ attributes }) => attributes[attribute]).map((one) => [one.attributes[attribute], one]));

/** Word stores no "§ 3" or "(2)" in a paragraph but counts as it shows them, and people cite contracts by them. */
export class DocxNumbering {
  readonly #lists: ReadonlyMap<string | undefined, XmlElement>;
  readonly #definitions: ReadonlyMap<string | undefined, XmlElement>;
  readonly #styles: ReadonlyMap<string | undefined, XmlElement>;
  /** Lists that share a definition count on together, unless one says to begin anew. */
  readonly #counters = new Map<XmlElement, number[]>();
  readonly #begun = new Set<XmlElement>();

  constructor(numbering: XmlElement[], styles: XmlElement[]) {
    this.#lists = byAttribute(numbering, 'numId');
    this.#definitions = byAttribute(numbering, 'abstractNumId');
    this.#styles = byAttribute(styles, 'styleId');
  }

  #property(paragraph: XmlElement, name: string): string | undefined {
    const style = this.#styles.get(valueOf(paragraph, 'pPr/pStyle'));
    const base = this.#styles.get(valueOf(style, 'basedOn'));
    return [paragraph, style, base].map((one) => valueOf(one, `pPr/numPr/${name}`)).find((value) => value);
  }

  /** Counts the paragraph and gives its label, which is empty outside lists. */
  next(paragraph: XmlElement): string {
    const list = this.#lists.get(this.#property(paragraph, 'numId'));
    const definition = this.#definitions.get(valueOf(list, 'abstractNumId'));
    const level = Number(this.#property(paragraph, 'ilvl') ?? 0);
    if (!list || !definition || !(level >= 0 && level <= LAST_LEVEL)) return '';
    const overrides = byAttribute(findAll(list, 'lvlOverride'), 'ilvl');
    const levels = byAttribute([...findAll(definition, 'lvl'), ...findAll(list, 'lvlOverride/lvl')], 'ilvl');
    const setting = (at: number, name: string) => valueOf(levels.get(String(at)), name);
    const restart = (at: number) => valueOf(overrides.get(String(at)), 'startOverride');
    if (setting(level, 'numFmt') === 'bullet') return BULLET;

    const before = this.#counters.get(definition) ?? [];
    const beginsAnew = !this.#begun.has(list) && restart(level) !== undefined;
    const startOf = (at: number) => Number(restart(at) ?? setting(at, 'start')) || 1;
    const numbers = advance(beginsAnew ? before.slice(0, level) : before, level, startOf);
    this.#counters.set(definition, numbers);
    this.#begun.add(list);
    return (setting(level, 'lvlText') ?? '').slice(0, 100).replace(/%([1-9])/g, (_, place: string) => {
      const at = Number(place) - 1;
      const format = setting(at, 'numFmt') ?? '';
      return format === 'none' ? '' : listNumber(numbers[at] ?? startOf(at), STYLES.get(format) ?? '1');
    });
  }
}
