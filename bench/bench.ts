// Measures the built reader beside OCRmyPDF, Tesseract and Poppler, on pages that it makes itself.
//   npm run bench -- [scans] [text] [memory] [--pages N]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startReaderClient } from '../workers/reader/src/testing/reader-client.ts';
import { measureMemory } from './reading/memory.ts';
import { isInstalled } from './reading/peers.ts';
import { measureScans, measureTextPdfs, type Table } from './reading/speed.ts';

const PARTS = ['scans', 'text', 'memory'];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: 'string', default: '3' } },
});
const fault =
  (positionals.some((part) => !PARTS.includes(part)) && `The parts are: ${PARTS.join(', ')}.`) ||
  (!/^[1-9]\d*$/.test(values.pages) && '--pages takes a whole number from 1.') ||
  (!isInstalled('pdftoppm') && 'The benchmark draws its pages with Poppler. Please install poppler-utils.');
if (fault) {
  console.error(fault);
  process.exit(2);
}

async function report(part: string, title: string, measure: () => Promise<Table>): Promise<void> {
  if (positionals.length && !positionals.includes(part)) return;
  console.log(`\n${title}`);
  console.table(await measure());
}

const folder = mkdtempSync(join(tmpdir(), 'zettel-bench-'));
const reader = await startReaderClient();
try {
  console.log(`${cpus()[0]?.model}, one page at a time`);
  await report('scans', 'Scans: time for a page, and words read right', () =>
    measureScans(reader, folder, Number(values.pages)),
  );
  await report('text', 'Text PDFs: word boxes and a thumbnail', () => measureTextPdfs(reader, folder));
  if (process.platform === 'linux') await report('memory', 'Memory', () => measureMemory(folder));
} finally {
  await reader.stop();
  rmSync(folder, { recursive: true });
}
