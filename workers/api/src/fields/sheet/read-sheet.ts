import { enclose, wordsIn } from '#schema/evidence.ts';
import type { Box, Page } from '#schema/pages.ts';
import { keyOf } from '../cues/key.ts';
import { extractsOf } from './extracts.ts';
import { type Cell, type Extract, heightOf, type Row, type Sheet } from './sheet.ts';

/** A page without boxes is taken as typewritten on a sheet of this many columns and lines. */
const TYPEWRITER = { columns: 100, lines: 60, tabStop: 32 };
/** Cells are parted by a tab or by two spaces and more. */
const CELL = /\S+(?:[^\S\t]\S+)*/g;

/** In line heights. */
const WIDEST_SCANNED_SPACE = 2;
const MOST_CELLS_IN_A_ROW = 40;
const LONGEST_PHRASE = 120;

interface Line {
  text: string;
  start: number;
  number: number;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

function typewrittenBox(line: number, column: number, length: number): Box {
  const { columns, lines } = TYPEWRITER;
  return [column / columns, line / lines, (column + length) / columns, (line + 0.9) / lines];
}

/** OCR leaves wide gaps inside a phrase, most of all in a till's type. */
function isOnePhrase(page: Page, left: Cell, text: string, box: Box): boolean {
  if (page.source !== 'ocr' || /[:\d]$/.test(left.text) || !/^[\p{L}&(]/u.test(text)) return false;
  const gap = (box[0] - left.box[2]) * page.width;
  return gap < WIDEST_SCANNED_SPACE * Math.max(heightOf(left), heightOf({ box })) * page.height;
}

function cellAt(row: Row, index: number, [start, end]: [number, number], fallback: Box, usualHeight: number): Cell {
  const { page } = row;
  const text = page.text.slice(start, end).replaceAll('\t', ' ');
  const words = wordsIn(page, start, end);
  const box = enclose(words.map((word) => word.box)) ?? fallback;
  const size = usualHeight ? median(words.map(heightOf)) / usualHeight : 1;
  return { row, index, start, end, text, key: keyOf(text, page), box, size };
}

function cellsOf(row: Row, line: Line, firstIndex: number, usualHeight: number): Cell[] {
  const cells: Cell[] = [];
  let column = 0;
  let passed = 0;
  for (const { 0: text, index } of line.text.matchAll(CELL)) {
    if (cells.length === MOST_CELLS_IN_A_ROW) break;
    const gap = line.text.slice(passed, index);
    const tabs = gap.split('\t').length - 1;
    column = tabs ? (Math.floor(column / TYPEWRITER.tabStop) + tabs) * TYPEWRITER.tabStop : column + gap.length;
    const [start, end] = [line.start + index, line.start + index + text.length];
    const cell = cellAt(
      row,
      firstIndex + cells.length,
      [start, end],
      typewrittenBox(line.number, column, text.length),
      usualHeight,
    );
    const left = cells.at(-1);
    if (left && left.text.length < LONGEST_PHRASE && isOnePhrase(row.page, left, text, cell.box)) {
      cells.splice(-1, 1, cellAt(row, left.index, [left.start, end], left.box, usualHeight));
    } else cells.push(cell);
    column += text.length;
    passed = index + text.length;
  }
  return cells;
}

function addExtract(sheet: Sheet, extract: Extract): void {
  const { page } = extract;
  const usualHeight = median(page.words.map(heightOf));
  const firstCell = sheet.cells.length;
  const lines = page.text.slice(extract.start, extract.end).split('\n');
  const skipped = extract.start > 0 ? lines.length + TYPEWRITER.lines : 0;
  let { start } = extract;
  lines.forEach((text, number) => {
    const row: Row = { page, index: sheet.rows.length, cells: [], key: '', startsBlock: !lines[number - 1]?.trim() };
    row.cells = cellsOf(row, { text, start, number: skipped + number }, sheet.cells.length, usualHeight);
    sheet.cells.push(...row.cells);
    row.key = row.cells
      .map((cell) => cell.key)
      .join(' ')
      .replace(/ +/g, ' ')
      .trim();
    if (row.cells.length > 0) sheet.rows.push(row);
    start += text.length + 1;
  });
  sheet.parts.push({ ...extract, cells: sheet.cells.slice(firstCell) });
}

export function readSheet(pages: readonly Page[]): Sheet {
  const sheet: Sheet = { parts: [], rows: [], cells: [], key: '' };
  for (const extract of extractsOf(pages)) addExtract(sheet, extract);
  sheet.key = sheet.rows.map((row) => row.key).join(' ');
  return sheet;
}
