// Measures the built product beside its peers, on papers that it makes itself.
//   npm run bench -- [scans] [text] [hard] [memory] [archive] [matching] [storage] [start] [workers] [--pages N] [--documents N]
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findChromium } from '../scripts/find-chromium.ts';
import { type ReaderClient, startReaderClient } from '../workers/reader/src/testing/reader-client.ts';
import { measureGrowth } from './archive/growth.ts';
import { measureMatching } from './archive/matching.ts';
import { measureStorage } from './archive/storage.ts';
import { measureHardPages } from './reading/hard-pages/measure.ts';
import { measureMemory } from './reading/memory.ts';
import { isInstalled } from './reading/peers.ts';
import { measureScans, measureTextPdfs } from './reading/speed.ts';
import { measureStartUp } from './start-up.ts';
import type { FigureTable } from './timing.ts';
import { measureWorkerStart } from './worker-start.ts';

/** Each of the 120 things that the questions name must be in the smaller archive. */
const FEWEST_DOCUMENTS = 1200;

interface Part {
  title: string;
  needs: (keyof typeof NEEDS)[];
  measure(folder: string): Promise<FigureTable>;
}

const NEEDS = {
  'Poppler (poppler-utils)': () => isInstalled('pdftoppm'),
  Chromium: () => Boolean(findChromium()),
  Linux: () => process.platform === 'linux',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pages: { type: 'string', default: '3' }, documents: { type: 'string', default: '2000' } },
});
const [pages, documents] = [Number(values.pages), Number(values.documents)];

async function withReader(use: (reader: ReaderClient) => Promise<FigureTable>): Promise<FigureTable> {
  const reader = await startReaderClient();
  try {
    return await use(reader);
  } finally {
    await reader.stop();
  }
}

const PARTS: Record<string, Part> = {
  scans: {
    title: 'Scans, one page at a time: time for a page, and words read right',
    needs: ['Poppler (poppler-utils)'],
    measure: (folder) => withReader((reader) => measureScans(reader, folder, pages)),
  },
  text: {
    title: 'Text PDFs: word boxes and a thumbnail',
    needs: ['Poppler (poppler-utils)'],
    measure: (folder) => withReader((reader) => measureTextPdfs(reader, folder)),
  },
  hard: {
    title: 'Codes, and print that is out of the ordinary',
    needs: ['Poppler (poppler-utils)', 'Chromium'],
    measure: (folder) => withReader((reader) => measureHardPages(reader, folder, pages)),
  },
  memory: { title: 'Memory while reading', needs: ['Poppler (poppler-utils)', 'Linux'], measure: measureMemory },
  archive: { title: 'The archive as it grows', needs: [], measure: (folder) => measureGrowth(folder, documents) },
  matching: { title: 'Matching 3,000 bookings and 24 bills a year', needs: [], measure: measureMatching },
  storage: { title: 'Bytes written and stored', needs: ['Linux'], measure: measureStorage },
  start: { title: 'Start-up', needs: ['Linux'], measure: measureStartUp },
  workers: { title: 'CPU time for starting a Worker', needs: ['Linux'], measure: measureWorkerStart },
};

const fault =
  (positionals.some((name) => !(name in PARTS)) && `The parts are: ${Object.keys(PARTS).join(', ')}.`) ||
  (!(Number.isInteger(pages) && pages >= 1) && '--pages takes a whole number from 1.') ||
  (!(Number.isInteger(documents) && documents >= FEWEST_DOCUMENTS) &&
    `--documents takes a whole number from ${FEWEST_DOCUMENTS}.`);
if (fault) {
  console.error(fault);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'zettel-bench-'));
try {
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores`);
  for (const [name, { title, needs, measure }] of Object.entries(PARTS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const missing = needs.filter((need) => !NEEDS[need]());
    console.log(`\n${title}`);
    if (missing.length > 0) console.log(`Left out: it needs ${missing.join(' and ')}.`);
    else console.table(await measure(folder));
  }
} finally {
  rmSync(folder, { recursive: true });
}
