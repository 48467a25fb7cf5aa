import { type OfficePackage, openPackage, packageWith } from '../archive/package.ts';
import type { FlowFormat } from '../format.ts';
import { joinBlocks } from '../text/clean.ts';
import { type TextWithParts, withParts } from '../with-parts.ts';
import { outermost } from '../xml/element.ts';
import { missingPart } from './errors.ts';
import { OdfNumbering } from './odf-numbering.ts';
import { BLOCKS, OdfText } from './odf-text.ts';
import { packageParts } from './package-parts.ts';

const CONTENT = 'content.xml';
const STYLES = 'styles.xml';

async function* bodyBlocks(parts: OfficePackage, text: OdfText): AsyncGenerator<Iterable<string>> {
  if (!parts.has(CONTENT)) throw missingPart(CONTENT);
  for await (const block of parts.elements(CONTENT, ...BLOCKS)) yield text.lines(block);
}

async function* documentBlocks(parts: OfficePackage, text: OdfText): AsyncGenerator<Iterable<string>> {
  const margin = async (name: string) => {
    const shown = (await parts.table(STYLES, name, `${name}-first`, `${name}-left`)).filter(
      (one) => one.attributes.display !== 'false',
    );
    return new Set(shown.map((one) => `\n${text.linesInside(one).join('\n')}\n`));
  };
  yield await margin('header');
  yield* bodyBlocks(parts, text);
  yield await margin('footer');
}

/** Its cells hold their values as they were displayed. Every sheet has a header and a footer, mostly with the page's number alone. */
async function* spreadsheetBlocks(parts: OfficePackage, text: OdfText): AsyncGenerator<Iterable<string>> {
  yield* bodyBlocks(parts, text);
  const lines = (await parts.table(STYLES, 'header', 'footer'))
    .filter(({ attributes }) => attributes.display !== 'false')
    .flatMap((margin) => outermost(margin, 'p'))
    .filter((line) => outermost(line, 'page-number', 'sheet-name', 'date', 'title', 'file-name').length === 0);
  yield ['', ...new Set(lines.flatMap((line) => text.lines(line)))];
}

function openDocument(name: string, kind: string, blocksOf: typeof documentBlocks): FlowFormat {
  async function read(bytes: Uint8Array): Promise<TextWithParts> {
    const parts = await openPackage(bytes);
    const listStylesIn = (path: string) => parts.table(path, 'list-style', 'outline-style');
    const listStyles = kind === 'text' ? [...(await listStylesIn(STYLES)), ...(await listStylesIn(CONTENT))] : [];
    const reader = new OdfText(new OdfNumbering(listStyles));
    const text = await joinBlocks(blocksOf(parts, reader));
    return { text, ...(await packageParts(bytes, reader.comments)) };
  }
  const mimeType = `application/vnd.oasis.opendocument.${kind}`;
  return {
    name,
    mimeType,
    matches: packageWith(async (parts) => (await parts.text('mimetype')).startsWith(mimeType)),
    ...withParts(read),
  };
}

export const ODT = openDocument('odt', 'text', documentBlocks);
export const ODS = openDocument('ods', 'spreadsheet', spreadsheetBlocks);
