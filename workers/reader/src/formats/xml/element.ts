import { cleanText, oneLine } from '../text/clean.ts';

/** Names carry no namespace prefix, since every program picks its own. */
export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  children: (XmlElement | string)[];
}

export const elementsIn = (element: XmlElement): XmlElement[] =>
  element.children.filter((child) => typeof child !== 'string');

/** `A|B/C` finds each `C` inside a child named `A` or `B`. */
export function findAll(element: XmlElement | undefined, path: string): XmlElement[] {
  return path.split('/').reduce(
    (found, step) => {
      const names = step.split('|');
      return found.flatMap((parent) => elementsIn(parent).filter((child) => names.includes(child.name)));
    },
    element ? [element] : [],
  );
}

export const find = (element: XmlElement | undefined, path: string): XmlElement | undefined =>
  findAll(element, path)[0];

export const contentOf = (node: XmlElement | string): string =>
  typeof node === 'string' ? node : node.children.map(contentOf).join('');

/** What the elements at a path hold, with their line breaks; empty ones are left out. */
export const textsAt = (element: XmlElement | undefined, path: string): string[] =>
  findAll(element, path)
    .map((found) => cleanText(contentOf(found)).trim())
    .filter(Boolean);

/** The first value that any of the paths leads to, on one line. */
export function valueAt(element: XmlElement | undefined, ...paths: string[]): string | undefined {
  const [first] = paths.flatMap((path) => textsAt(element, path));
  return first && oneLine(first);
}

/** The elements of these names at any depth, without those inside them. */
export const outermost = (element: XmlElement, ...names: string[]): XmlElement[] =>
  elementsIn(element).flatMap((child) => (names.includes(child.name) ? [child] : outermost(child, ...names)));
