import { decodeText } from '#schema/platform/decode-text.ts';
import { FLOW_LIMITS } from '../flow-limits.ts';
import { elementsIn, type XmlElement } from '../xml/element.ts';
import { tooManyElements } from '../xml/errors.ts';
import { XmlStream } from '../xml/parse.ts';
import { unpacksTooLarge } from './errors.ts';
import { bytesOf, chunksOf, isZip, readZip, type ZippedFile } from './zip-entries.ts';

/** An Office file's XML is UTF-8, or UTF-16 with its mark. */
async function* textOf(entry: ZippedFile): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunksOf(entry)) {
    decoder ??= new TextDecoder(chunk[0] === 0xff ? 'utf-16le' : chunk[0] === 0xfe ? 'utf-16be' : 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

const sizeOf = (element: XmlElement): number => elementsIn(element).reduce((sum, child) => sum + sizeOf(child), 1);

/** A ZIP that is one document, as Office files are. The case of paths does not matter in it. */
export class OfficePackage {
  readonly #byPath: ReadonlyMap<string, ZippedFile>;
  readonly #opened = new Set<ZippedFile>();
  #openedBytes = 0;

  constructor(entries: readonly ZippedFile[]) {
    this.#byPath = new Map(entries.map((entry) => [entry.filename.toLowerCase(), entry]));
  }

  has(path: string): boolean {
    return this.#byPath.has(path.toLowerCase());
  }

  entry(path: string): ZippedFile | undefined {
    return this.#byPath.get(path.toLowerCase());
  }

  /** Of a small part; empty where it is missing or is not small. */
  async text(path: string): Promise<string> {
    const entry = this.#byPath.get(path.toLowerCase());
    return entry && entry.uncompressedSize < 2 ** 20 ? decodeText(await bytesOf(entry)) : '';
  }

  /** A part's outermost elements of these names, one at a time; none where the part is missing. */
  async *elements(path: string | undefined, ...names: string[]): AsyncGenerator<XmlElement> {
    const entry = this.#byPath.get(path?.toLowerCase() ?? '');
    if (!entry) return;
    if (!this.#opened.has(entry)) this.#openedBytes += entry.uncompressedSize;
    this.#opened.add(entry);
    if (this.#openedBytes > FLOW_LIMITS.officeXmlBytes) throw unpacksTooLarge(FLOW_LIMITS.officeXmlBytes);
    const xml = new XmlStream((name) => names.includes(name));
    for await (const text of textOf(entry)) for (const element of xml.write(text)) yield element;
    xml.end();
  }

  async count(path: string | undefined, name: string): Promise<number> {
    let count = 0;
    for await (const _ of this.elements(path, name)) count++;
    return count;
  }

  /** The elements of a part that is looked things up in, and so is held whole. */
  async table(path: string | undefined, ...names: string[]): Promise<XmlElement[]> {
    const table: XmlElement[] = [];
    let held = 0;
    for await (const element of this.elements(path, ...names)) {
      if ((held += sizeOf(element)) > FLOW_LIMITS.xmlElements) throw tooManyElements();
      table.push(element);
    }
    return table;
  }
}

export const openPackage = async (bytes: Uint8Array): Promise<OfficePackage> => new OfficePackage(await readZip(bytes));

/** A signature for `matches`. It refuses a damaged file, which no format can read. */
export const packageWith =
  (test: (parts: OfficePackage) => boolean | Promise<boolean>) =>
  async (bytes: Uint8Array): Promise<boolean> =>
    isZip(bytes) && test(await openPackage(bytes));
