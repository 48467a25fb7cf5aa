import type { Language } from '#schema/language/language.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { type OfficePackage, openPackage, packageWith } from '../archive/package.ts';
import { textTooLong } from '../errors.ts';
import type { FlowFormat } from '../format.ts';
import { joinBlocks, rowOf } from '../text/clean.ts';
import { type TextWithParts, withParts } from '../with-parts.ts';
import { contentOf, elementsIn, find, findAll, outermost, valueAt, type XmlElement } from '../xml/element.ts';
import { missingPart } from './errors.ts';
import { packageParts } from './package-parts.ts';
import { mainPart, pathsOf, relationshipsOf } from './relationships.ts';
import { marginLines } from './sheet-margins.ts';
import { BOOLEANS, BUILT_IN_PATTERNS, numberFormatter } from './xlsx-numbers.ts';

const LAST_COLUMN = 16_383;

interface Workbook {
  language: Language;
  strings: string[];
  show(value: number, style: number): string;
}

/** The language of the program that saved a workbook, since it does not say how it was shown. */
const languageOf = async (parts: OfficePackage): Promise<Language> =>
  (await parts.text('docProps/app.xml')).includes('>Worksheets<') ||
  (await parts.text('docProps/core.xml')).includes(':language>en')
    ? 'en'
    : 'de';

const stringOf = (item: XmlElement | undefined): string =>
  [...findAll(item, 't'), ...findAll(item, 'r/t')]
    .map(contentOf)
    .join('')
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

async function sharedStrings(items: AsyncIterable<XmlElement>): Promise<string[]> {
  const strings: string[] = [];
  let length = 0;
  for await (const item of items) {
    const text = stringOf(item);
    if ((length += text.length + 1) > LIMITS.textLength) throw textTooLong();
    strings.push(text);
  }
  return strings;
}

function numberStyles(styles: XmlElement[], language: Language, countsFrom1904: boolean): Workbook['show'] {
  const own = styles.flatMap((list) => findAll(list, 'numFmt'));
  const patterns = new Map(own.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  const ids = styles.flatMap((list) => findAll(list, 'xf')).map(({ attributes }) => attributes.numFmtId);
  const formatters = new Map<string, (value: number) => string>();
  return (value, style) => {
    const id = ids[style] ?? '0';
    const show =
      formatters.get(id) ??
      numberFormatter(patterns.get(id) ?? BUILT_IN_PATTERNS.get(id) ?? '', language, countsFrom1904);
    formatters.set(id, show);
    return show(value);
  };
}

function cellText(cell: XmlElement, { language, strings, show }: Workbook): string {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  if (type === 'inlineStr') return stringOf(find(cell, 'is'));
  const value = contentOf(find(cell, 'v') ?? '');
  // Programs that write formulas without computing them leave no value.
  if (!value) return type !== 'str' && valueAt(cell, 'f') ? `=${valueAt(cell, 'f')}` : '';
  if (type === 'b') return BOOLEANS[language][value === '1' ? 1 : 0];
  if (type !== 's') return type === 'n' && Number.isFinite(Number(value)) ? show(Number(value), Number(style)) : value;
  const shared = strings[Number(value)];
  if (shared === undefined) throw missingPart('sharedStrings');
  return shared;
}

function columnOf({ attributes }: XmlElement): number {
  const letters = /^[A-Z]{1,3}/.exec(attributes.r ?? '')?.[0] ?? '';
  return Math.min(
    Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
    LAST_COLUMN,
  );
}

function rowText(row: XmlElement, workbook: Workbook): string {
  const cells: string[] = [];
  let column = -1;
  let length = 0;
  for (const cell of findAll(row, 'c')) {
    column = Math.max(columnOf(cell), column + 1);
    const text = cellText(cell, workbook);
    if ((length += text.length) > LIMITS.textLength) throw textTooLong();
    if (text) cells[column] = text;
  }
  return rowOf(Array.from(cells, (text: string | undefined) => text ?? ''));
}

async function* workbookBlocks(parts: OfficePackage, unread: { comments: number }): AsyncGenerator<Iterable<string>> {
  const main = await mainPart(parts);
  const related = await relationshipsOf(parts, main);
  const listed = await parts.table(main, 'sheet', 'workbookPr');
  const language = await languageOf(parts);
  const countsFrom1904 = listed.some(({ attributes }) => /^(1|true)$/.test(attributes.date1904 ?? ''));
  const workbook = {
    language,
    strings: await sharedStrings(parts.elements(pathsOf(related, 'sharedStrings')[0], 'si')),
    show: numberStyles(
      await parts.table(pathsOf(related, 'styles')[0], 'numFmts', 'cellXfs'),
      language,
      countsFrom1904,
    ),
  };
  const paths = new Map(related.map(({ id, path }) => [id, path]));
  const sheets = new Map<string, string>();
  for (const { id = '', name = '' } of listed.filter((one) => one.name === 'sheet').map((one) => one.attributes)) {
    const path = paths.get(id);
    if (!path) throw missingPart(name);
    sheets.set(path.toLowerCase(), name);
  }
  const asides = new Set<string>();
  for (const [path, name] of sheets) {
    let heading = sheets.size > 1 ? `\n${name}\n` : '';
    for await (const row of parts.elements(path, 'row', 'headerFooter')) {
      if (row.name !== 'row')
        for (const margin of elementsIn(row)) asides.add(marginLines(contentOf(margin)).join('\n'));
      const text = rowText(row, workbook);
      yield [text && heading + text];
      if (text) heading = '';
    }
    const own = await relationshipsOf(parts, path);
    for await (const box of parts.elements(pathsOf(own, 'drawing')[0], 'txBody'))
      asides.add(
        findAll(box, 'p')
          .map((line) => outermost(line, 't').map(contentOf).join(''))
          .join('\n'),
      );
    unread.comments += await parts.count(pathsOf(own, 'comments')[0], 'comment');
  }
  yield ['', ...asides];
}

async function readXlsx(bytes: Uint8Array): Promise<TextWithParts> {
  const unread = { comments: 0 };
  const text = await joinBlocks(workbookBlocks(await openPackage(bytes), unread));
  return { text, ...(await packageParts(bytes, unread.comments)) };
}

export const XLSX: FlowFormat = {
  name: 'xlsx',
  mimeType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  matches: packageWith(async (parts) => /^xl\/.*\.xml$/.test(await mainPart(parts))),
  ...withParts(readXlsx),
};
