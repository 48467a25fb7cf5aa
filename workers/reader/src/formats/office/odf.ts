import { Package, packageWith } from '../archive/package.ts';
import type { FlowFormat } from '../format.ts';
import { joinLines } from '../text/clean.ts';
import { OdfNumbering } from './odf-numbering.ts';
import { BLOCKS, OdfText } from './odf-text.ts';
import { picturesIn, textOrPictures } from './pictures.ts';
import { missingPart } from './refusals.ts';

const CONTENT = 'content.xml';
const STYLES = 'styles.xml';

function* bodyLines(parts: Package, text: OdfText): Generator<string> {
  if (!parts.has(CONTENT)) throw missingPart(CONTENT);
  for (const block of parts.elements(CONTENT, ...BLOCKS)) yield* text.lines(block);
}

function* documentLines(parts: Package): Generator<string> {
  const listStyles = [STYLES, CONTENT].flatMap((path) => parts.table(path, 'list-style', 'outline-style'));
  const text = new OdfText(new OdfNumbering(listStyles));
  const margin = (name: string) => {
    const shown = parts
      .table(STYLES, name, `${name}-first`, `${name}-left`)
      .filter((one) => one.attributes.display !== 'false');
    return new Set(shown.map((one) => `\n${text.linesInside(one).join('\n')}\n`));
  };
  yield* margin('header');
  yield* bodyLines(parts, text);
  yield* margin('footer');
}

function openDocument(name: string, kind: string): Pick<FlowFormat, 'name' | 'mimeType' | 'matches'> {
  const mimeType = `application/vnd.oasis.opendocument.${kind}`;
  return { name, mimeType, matches: packageWith((parts) => parts.text('mimetype').startsWith(mimeType)) };
}

export const ODT: FlowFormat = {
  ...openDocument('odt', 'text'),
  read: (bytes) => textOrPictures(joinLines(documentLines(new Package(bytes))), bytes),
  children: picturesIn,
};

/** Its cells hold their values as they were displayed. */
export const ODS: FlowFormat = {
  ...openDocument('ods', 'spreadsheet'),
  read: (bytes) => ({ text: joinLines(bodyLines(new Package(bytes), new OdfText(new OdfNumbering([])))) }),
};
