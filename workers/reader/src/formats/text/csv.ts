import Papa from 'papaparse/papaparse.min.js';
import type { FlowFormat } from '../format.ts';
import { joinLines, rowOf } from './clean.ts';
import { isText, readText } from './plain.ts';

/** The comma is last, because German numbers are full of it. */
const DELIMITERS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 100;
const EXCEL_DELIMITER = /^"?sep=(.)"?\n/i;
const DECIMAL_COMMA = /\d,\d{1,2}(?!\d)/g;

/** The share of rows that a delimiter splits into the usual number of cells; titles and sums may differ. */
function fit(text: string, delimiter: string): number {
  const { data } = Papa.parse(text, { delimiter, newline: '\n', preview: SAMPLE_ROWS });
  const widths = data.filter((row) => row.join('').trim()).map((row) => row.length);
  const shares = widths.map((width) => (width > 1 ? widths.filter((other) => other === width).length : 0));
  return Math.max(0, ...shares) / Math.max(1, widths.length);
}

function delimiterOf(text: string): string | undefined {
  const sample = text.slice(0, 2 ** 16);
  // Where every comma could be a decimal one, splitting might cut amounts in two.
  const hasOtherCommas = sample.replace(DECIMAL_COMMA, '').includes(',');
  const fits = DELIMITERS.filter((delimiter) => delimiter !== ',' || hasOtherCommas).map((delimiter) => ({
    delimiter,
    share: fit(sample, delimiter),
  }));
  const best = Math.max(...fits.map(({ share }) => share));
  return fits.find(({ share }) => share >= 0.3 && share >= best / 2)?.delimiter;
}

/** Null where a quote is out of place, since it would swallow the rows after it. */
function rowsOf(text: string, delimiter: string): string[] | null {
  const rows: string[] = [];
  let isSound = true;
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data, errors }, parser) {
      // Banks write ="0123" so that Excel keeps the zero.
      rows.push(rowOf(data.map((cell) => cell.trim().replace(/^=?"([^"]*)"$/, '$1'))));
      if (errors.length === 0) return;
      isSound = false;
      parser.abort();
    },
  });
  return isSound ? rows : null;
}

/** Values are never interpreted. A file that is no clear table stays as it was typed. */
export const CSV: FlowFormat = {
  name: 'csv',
  mimeType: 'text/csv',
  matches: (bytes, filename) => /\.[ct]sv$/i.test(filename) && isText(bytes),
  read(bytes) {
    const text = readText(bytes);
    const table = text.replace(EXCEL_DELIMITER, '');
    const delimiter = EXCEL_DELIMITER.exec(text)?.[1] ?? delimiterOf(table);
    const rows = delimiter && rowsOf(table, delimiter);
    return { text: rows ? joinLines(rows) : text };
  },
};
