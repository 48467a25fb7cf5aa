import { type OfficePackage, openPackage, packageWith } from '../archive/package.ts';
import { embeddedFileOf } from '../archive/zip.ts';
import type { FlowFormat } from '../format.ts';
import { joinBlocks } from '../text/clean.ts';
import { rowLines } from '../text/table.ts';
import { type TextWithParts, withParts } from '../with-parts.ts';
import { contentOf, elementsIn, find, findAll, outermost, type XmlElement } from '../xml/element.ts';
import { DocxNumbering } from './docx-numbering.ts';
import { missingPart } from './errors.ts';
import { packageParts } from './package-parts.ts';
import { mainPart, pathsOf, relationshipsOf } from './relationships.ts';

/** Properties, tracked deletions, and the second copy of a text box that is kept for old programs. */
const HIDDEN_ELEMENTS = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom', 'Fallback', 'rt']);
const SPECIAL_CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));

const isOn = (flag: XmlElement | undefined): boolean => !!flag && !/^(0|false|off)$/.test(flag.attributes.val ?? '');

function inlineText(element: XmlElement, numbering: DocxNumbering): string {
  const { name } = element;
  if (HIDDEN_ELEMENTS.has(name) || (name === 'r' && isOn(find(element, 'rPr/vanish')))) return '';
  if (name === 't') return contentOf(element).replace(/[\r\n]+/g, ' ');
  if (name === 'txbxContent') return `\n${linesInside(element, numbering).join('\n')}\n`;
  if (name === 'checkBox') return isOn(find(element, 'checked') ?? find(element, 'default')) ? '☒' : '☐';
  if (name === 'ddList') {
    const chosen = (find(element, 'result') ?? find(element, 'default'))?.attributes.val;
    return findAll(element, 'listEntry')[Number(chosen ?? 0)]?.attributes.val ?? '';
  }
  return (
    SPECIAL_CHARACTERS.get(name) ??
    elementsIn(element)
      .map((child) => inlineText(child, numbering))
      .join('')
  );
}

const linesInside = (element: XmlElement, numbering: DocxNumbering): string[] =>
  outermost(element, 'p', 'tr').flatMap((block) => blockLines(block, numbering));

/** Of a paragraph or a table row. */
function blockLines(block: XmlElement, numbering: DocxNumbering): string[] {
  if (block.name === 'tr') return rowLines(outermost(block, 'tc').map((cell) => linesInside(cell, numbering)));
  const label = find(block, 'pPr/rPr/del') ? '' : numbering.next(block);
  const text = inlineText(block, numbering);
  return (label && text ? `${label} ${text}` : text).split('\n');
}

async function* documentBlocks(parts: OfficePackage): AsyncGenerator<Iterable<string>> {
  const main = await mainPart(parts);
  if (!main) throw missingPart('word/document.xml');
  const related = await relationshipsOf(parts, main);
  const numbering = new DocxNumbering(
    await parts.table(pathsOf(related, 'numbering')[0], 'num', 'abstractNum'),
    await parts.table(pathsOf(related, 'styles')[0], 'style'),
  );
  async function* blocksOf(path: string): AsyncGenerator<Iterable<string>> {
    for await (const block of parts.elements(path, 'p', 'tr')) yield blockLines(block, numbering);
  }
  // First, even and odd pages often repeat the same letterhead.
  async function* distinct(...kinds: string[]): AsyncGenerator<Iterable<string>> {
    const seen = new Set<string>();
    for (const path of kinds.flatMap((kind) => pathsOf(related, kind))) {
      const text = await joinBlocks(blocksOf(path));
      if (!seen.has(text)) yield [`\n${text}\n`];
      seen.add(text);
    }
  }
  yield* distinct('header');
  yield* blocksOf(main);
  yield* distinct('footnotes', 'endnotes', 'footer');
}

async function readDocx(bytes: Uint8Array): Promise<TextWithParts> {
  const parts = await openPackage(bytes);
  const text = await joinBlocks(documentBlocks(parts));
  const related = await relationshipsOf(parts, await mainPart(parts));
  const { files, ...rest } = await packageParts(bytes, await parts.count(pathsOf(related, 'comments')[0], 'comment'));
  // Programs that write letters put in whole web pages or other documents, which Word merges as it opens the file.
  const merged = pathsOf(related, 'aFChunk').flatMap((path) => parts.entry(path) ?? []);
  return { text, files: [...merged.map(embeddedFileOf), ...files], ...rest };
}

export const DOCX: FlowFormat = {
  name: 'docx',
  mimeType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  matches: packageWith(
    async (parts) => (await mainPart(parts)).startsWith('word/') || parts.has('word/_rels/document.xml.rels'),
  ),
  ...withParts(readDocx),
};
