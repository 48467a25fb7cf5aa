import { LIMITS } from '#schema/platform/limits.ts';
import { textTooLong } from '../errors.ts';
import { rowLines } from '../text/table.ts';
import { elementsIn, findAll, outermost, type XmlElement } from '../xml/element.ts';
import { controlsIn, controlValue, fieldmarkValue } from './odf-controls.ts';
import type { OdfNumbering } from './odf-numbering.ts';

/** Comments and tracked deletions are among them so that the paragraphs inside them are passed over. */
export const BLOCKS = ['p', 'h', 'list', 'table-row', 'annotation', 'tracked-changes', 'forms', 'control'];

const HIDDEN_ELEMENTS = new Set(['annotation', 'tracked-changes', 'binary-data', 'desc', 'ruby-text', 'note-citation']);
const SPECIAL_CHARACTERS = new Map([
  ['tab', '\t'],
  ['line-break', '\n'],
]);
const MAX_SPACES = 100;

interface ListPlace {
  style: string;
  level: number;
}

export class OdfText {
  comments = 0;
  readonly #numbering: OdfNumbering;
  /** The values of form fields, by their ids, until they are shown. */
  readonly #controls = new Map<string | undefined, string>();
  /** A few bytes can ask for a million copies of a cell or row. */
  #copyBudget: number = LIMITS.textLength;

  constructor(numbering: OdfNumbering) {
    this.#numbering = numbering;
  }

  lines(block: XmlElement, place?: ListPlace): string[] {
    if (block.name === 'annotation') this.comments++;
    if (block.name === 'forms') this.#addControls(block);
    if (HIDDEN_ELEMENTS.has(block.name) || block.name === 'forms') return [];
    if (block.name === 'control') return this.#takeControl(block).split('\n');
    if (block.name === 'list') return this.#listLines(block, place);
    if (block.name === 'table-row') return this.#rowLines(block);
    const text = block.children.map((child) => this.#inline(child)).join('');
    const isNumbered = block.name === 'h' && !place && block.attributes['is-list-header'] !== 'true';
    const label = isNumbered ? this.#numbering.next('', (Number(block.attributes['outline-level']) || 1) - 1) : '';
    return (label && text ? `${label} ${text}` : text).split('\n');
  }

  linesInside(element: XmlElement, place?: ListPlace): string[] {
    return outermost(element, ...BLOCKS).flatMap((block) => this.lines(block, place));
  }

  #addControls(forms: XmlElement): void {
    for (const control of controlsIn(forms))
      this.#controls.set(
        control.attributes.id,
        controlValue(control, (area) => this.linesInside(area)),
      );
  }

  #takeControl({ attributes }: XmlElement): string {
    const value = this.#controls.get(attributes.control) ?? '';
    this.#controls.delete(attributes.control);
    return value;
  }

  #inline(node: XmlElement | string): string {
    if (typeof node === 'string') return node.replace(/[ \t\r\n]+/g, ' ');
    if (node.name === 'annotation') this.comments++;
    if (HIDDEN_ELEMENTS.has(node.name)) return '';
    if (node.name === 'control') return ` ${this.#takeControl(node)} `;
    if (/^fieldmark(-start)?$/.test(node.name)) return fieldmarkValue(node);
    if (node.name === 's') return ' '.repeat(Math.min(Math.abs(Number(node.attributes.c)) || 1, MAX_SPACES));
    if (node.name === 'note-body') return ` [${this.linesInside(node).join(' ').trim()}]`;
    if (/^(frame|custom-shape|rect|ellipse|caption|g)$/.test(node.name)) {
      const boxed = this.linesInside(node).join('\n');
      return boxed.trim() && `\n${boxed}\n`;
    }
    return SPECIAL_CHARACTERS.get(node.name) ?? node.children.map((child) => this.#inline(child)).join('');
  }

  #listLines(list: XmlElement, outer?: ListPlace): string[] {
    const place = { style: outer?.style ?? list.attributes['style-name'] ?? '?', level: (outer?.level ?? -1) + 1 };
    const continues = list.attributes['continue-numbering'] === 'true' || list.attributes['continue-list'];
    if (!outer && !continues) this.#numbering.restart(place.style);
    return elementsIn(list).flatMap((item) => {
      const isLabelled = item.name === 'list-item' && elementsIn(item)[0]?.name !== 'list';
      const label =
        isLabelled && this.#numbering.next(place.style, place.level, Number(item.attributes['start-value']));
      return this.linesInside(item, place).map((line, at) => (label && line && at === 0 ? `${label} ${line}` : line));
    });
  }

  #copies(lines: string[], repeated: string | undefined): string[][] {
    const count = Math.max(1, Math.floor(Number(repeated)) || 1);
    if (count === 1) return [lines];
    this.#copyBudget -= (count - 1) * (lines.join('\n').length + 1);
    if (this.#copyBudget < 0) throw textTooLong();
    return Array.from({ length: count }, () => lines);
  }

  #rowLines(row: XmlElement): string[] {
    const cells = findAll(row, 'table-cell|covered-table-cell').map((cell) => ({
      lines: this.linesInside(cell),
      repeated: cell.attributes['number-columns-repeated'],
    }));
    const used = cells.slice(0, cells.findLastIndex(({ lines }) => lines.some(Boolean)) + 1);
    if (used.length === 0) return [''];
    const lines = rowLines(used.flatMap((cell) => this.#copies(cell.lines, cell.repeated)));
    return this.#copies(lines, row.attributes['number-rows-repeated']).flat();
  }
}
