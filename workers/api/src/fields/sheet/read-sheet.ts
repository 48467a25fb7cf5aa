import { enclose, wordsIn } from '#schema/evidence.ts';
import type { Box, Page } from '#schema/pages.ts';
import { keyOf } from '../cues/key.ts';
import { extractsOf } from './extracts.ts';
import type { Cell, Extract, Row, Sheet } from './sheet.ts';

/** A page without boxes is taken as typewritten on a sheet of this many columns and lines. */
const TYPEWRITER = { columns: 100, lines: 60, tabStop: 32 };
/** Cells are parted by a tab or by two spaces and more. */
const CELL = /\S+(?:[^\S\t]\S+)*/g;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const heightOf = ({ box }: { box: Box }): number => box[3] - box[1];

function typewrittenBox(line: number, column: number, length: number): Box {
  const { columns, lines } = TYPEWRITER;
  return [column / columns, line / lines, (column + length) / columns, (line + 0.9) / lines];
}

function addCells(sheet: Sheet, row: Row, line: { text: string; start: number; number: number }, usual: number): void {
  const { page } = row;
  let column = 0;
  let passed = 0;
  for (const { 0: text, index } of line.text.matchAll(CELL)) {
    const gap = line.text.slice(passed, index);
    const tabs = gap.split('\t').length - 1;
    column = tabs ? (Math.floor(column / TYPEWRITER.tabStop) + tabs) * TYPEWRITER.tabStop : column + gap.length;
    const [start, end] = [line.start + index, line.start + index + text.length];
    const words = wordsIn(page, start, end);
    const box = enclose(words.map((word) => word.box)) ?? typewrittenBox(line.number, column, text.length);
    const size = usual ? median(words.map(heightOf)) / usual : 1;
    const cell: Cell = { row, index: sheet.cells.length, start, end, text, key: keyOf(text, page), box, size };
    row.cells.push(cell);
    sheet.cells.push(cell);
    column += text.length;
    passed = index + text.length;
  }
}

function addExtract(sheet: Sheet, extract: Extract): void {
  const { page } = extract;
  const usualHeight = median(page.words.map(heightOf));
  const firstCell = sheet.cells.length;
  const lines = page.text.slice(extract.start, extract.end).split('\n');
  const skipped = extract.start > 0 ? 2 * TYPEWRITER.columns : 0;
  let { start } = extract;
  lines.forEach((text, number) => {
    const row: Row = { page, index: sheet.rows.length, cells: [], key: '', startsBlock: !lines[number - 1]?.trim() };
    addCells(sheet, row, { text, start, number: skipped + number }, usualHeight);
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
