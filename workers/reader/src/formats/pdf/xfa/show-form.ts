import { joinLines, oneLine, rowOf } from '../../text/clean.ts';
import { contentOf, elementsIn, find, findAll, type XmlElement } from '../../xml/element.ts';

interface Entry {
  node: XmlElement;
  value: string;
}

const CONTAINERS = new Set(['subform', 'subformSet', 'area', 'pageSet', 'pageArea']);
/** A picture or a signature, as base64. */
const BINARY = /^[\w+/=]{200}/;

const isRichText = (node: XmlElement): boolean => elementsIn(node)[0]?.name === 'body';
const richText = (node: XmlElement | string): string =>
  typeof node === 'string' ? node : node.children.map(richText).join('') + (/^(p|br)$/.test(node.name) ? ' ' : '');

function textOf(node: XmlElement | undefined): string {
  const text = node && !find(node, 'image') ? oneLine(richText(node)) : '';
  return BINARY.test(text.slice(0, 400).replace(/(?<=\S{60}) /g, '')) ? '[Bild]' : text;
}

/** The filled values in a form's data. */
export function entriesIn(node: XmlElement): Entry[] {
  const inner = elementsIn(node);
  if (inner.length > 0 && !isRichText(node)) return inner.flatMap(entriesIn);
  const value = textOf(node);
  return value ? [{ node, value }] : [];
}

/** The data holds a list's key for its words, and numbers with a point and any number of zeros. */
function shownValue(field: XmlElement, value: string): string {
  const lists = findAll(field, 'items');
  const itemsOf = (list?: XmlElement): string[] => (list ? elementsIn(list).map(contentOf) : []);
  if (field.name === 'exclGroup') {
    const chosen = findAll(field, 'field').find((choice) => itemsOf(find(choice, 'items'))[0] === value);
    return textOf(find(chosen, 'caption/value')) || value;
  }
  if (find(field, 'ui/checkButton')) return value === (itemsOf(lists[0])[0] ?? '1') ? '☒' : '☐';
  const keys = lists.find(({ attributes }) => attributes.save === '1');
  const listed = itemsOf(lists.find((list) => list !== keys))[itemsOf(keys).indexOf(value)];
  const [, whole, fraction] = (find(field, 'ui/numericEdit') && /^(-?\d+)\.(\d{1,20})$/.exec(value)) || [];
  return listed ?? (fraction ? `${whole},${fraction.replace(/0{1,20}$/, '').padEnd(2, '0')}` : value);
}

/** Merges data into a template as far as names and plain paths go. Scripts are not run. */
class Merge {
  readonly shown = new Set<XmlElement>();
  readonly #taken = new Set<XmlElement>();
  readonly #record: XmlElement | undefined;
  #steps = 200_000;

  constructor(record: XmlElement | undefined) {
    this.#record = record;
  }

  #dataFor(node: XmlElement, scope: XmlElement | undefined): XmlElement[] {
    const { match, ref } = find(node, 'bind')?.attributes ?? {};
    const path = (ref ?? node.attributes.name ?? '').replace(/^\$(record)?\.|\[[*\d]{1,9}\]/g, '').replaceAll('.', '/');
    const from = ref?.startsWith('$record') ? this.#record : scope;
    this.#steps -= from?.children.length ?? 0;
    return match === 'none' || this.#steps < 0 ? [] : findAll(from, path).filter((one) => ref || !this.#taken.has(one));
  }

  *lines(parent: XmlElement, scope: XmlElement | undefined): Generator<string> {
    for (const node of elementsIn(parent)) {
      // What is left over is listed anyway.
      if (--this.#steps < 0) return;
      if (CONTAINERS.has(node.name)) yield* this.#container(node, scope);
      else if (/^(hidden|invisible|inactive)$/.test(node.attributes.presence ?? '')) continue;
      else if (node.name === 'draw') yield textOf(find(node, 'value'));
      else if (/^(field|exclGroup)$/.test(node.name) && !find(node, 'ui/button'))
        yield this.#field(node, scope, parent);
    }
  }

  *#container(node: XmlElement, scope: XmlElement | undefined): Generator<string> {
    const repeats = (find(node, 'occur')?.attributes.max ?? '1') !== '1';
    const groups = this.#dataFor(node, scope).slice(0, repeats ? undefined : 1);
    // A script shows a hidden part when it applies, and then it has entries.
    const isHidden = (node.attributes.presence ?? 'visible') !== 'visible';
    for (const group of groups.length ? groups : [undefined]) {
      if (group) this.#taken.add(group);
      if (isHidden && !(group && entriesIn(group).length)) continue;
      const lines = [...this.lines(node, group ?? scope)];
      yield* node.attributes.layout === 'row' ? [rowOf(lines)] : lines.filter(Boolean);
    }
  }

  #field(field: XmlElement, scope: XmlElement | undefined, parent: XmlElement): string {
    const [data] = this.#dataFor(field, scope);
    if (data) for (const set of [this.#taken, this.shown]) set.add(data);
    const value = shownValue(field, textOf(data ?? find(field, 'value')));
    const fallback = parent.attributes.layout === 'row' || !value ? '' : (field.attributes.name ?? '');
    return [textOf(find(field, 'caption/value')) || fallback, value].filter(Boolean).join('\t');
  }
}

/** The form's own words with each entry beside its caption, and then the entries for which the template has no place. */
export function showForm(template: XmlElement | undefined, data: XmlElement | undefined): string {
  const records = data ? elementsIn(data) : [];
  const [merge, root] = [new Merge(records[0]), find(template, 'subform')];
  const lines = root ? [...merge.lines(root, records[0])] : [];
  const rest = records.flatMap(entriesIn).filter(({ node }) => !merge.shown.has(node));
  return joinLines([...lines.filter(Boolean), '', ...rest.map(({ node, value }) => `${node.name}\t${value}`)]);
}
