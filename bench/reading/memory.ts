import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { zipOf } from '#archive/testing/zip.ts';
import { emlOf, mimePart, multipart } from '../../workers/reader/src/formats/testing/make-mail.ts';
import { encodeJpeg } from '../../workers/reader/src/picture/jpeg/encode.ts';
import { createPlane, limitToPixels, type Plane, scaled } from '../../workers/reader/src/picture/plane.ts';
import { FULL_QUAD } from '../../workers/reader/src/picture/quad.ts';
import { warp } from '../../workers/reader/src/picture/warp.ts';
import { makePdf } from '../../workers/reader/src/testing/make-pdf.ts';
import { type ReaderClient, startReaderClient } from '../../workers/reader/src/testing/reader-client.ts';
import { WEAR } from '../../workers/reader/src/testing/wear.ts';
import { childrenOf, kilobytesOf } from '../processes.ts';
import type { FigureTable } from '../timing.ts';
import { convert, isInstalled, popplerDraw } from './peers.ts';
import { savedLetter } from './speed.ts';

type Work = (reader: ReaderClient) => Promise<unknown>;

function colourPhoto(photo: Plane, pixels: number): Uint8Array {
  const colour = createPlane(2, 2, 124);
  return encodeJpeg({
    luma: warp(photo, FULL_QUAD, limitToPixels(scaled(photo, 3), pixels)),
    chroma: [colour, colour],
  });
}

/**
 * By how much a fresh workerd's resident memory grows at most while it reads. That is more than a Worker's limit
 * counts, since it takes in compiled code and garbage that nothing forces to be collected. Linux only.
 */
async function peakGrowth(work: Work): Promise<string> {
  const others = childrenOf(process.pid);
  const reader = await startReaderClient();
  try {
    const pid = childrenOf(process.pid).find((child) => !others.includes(child)) ?? '';
    // This sets the high-water mark back to the present size.
    writeFileSync(`/proc/${pid}/clear_refs`, '5');
    const before = kilobytesOf(pid, 'status', 'VmRSS');
    await work(reader);
    return `${Math.round((kilobytesOf(pid, 'status', 'VmHWM') - before) / 1024)} MB`;
  } finally {
    await reader.stop();
  }
}

async function drain(reply: Response): Promise<void> {
  if (!reply.ok) throw new Error(`The reader answered ${reply.status}: ${await reply.text()}`);
  await reply.arrayBuffer();
}

const reading =
  (file: Uint8Array): Work =>
  (reader) =>
    reader.read(file);

const unpacking =
  (file: Uint8Array): Work =>
  async (reader) => {
    await reader.open(file);
    await drain(await reader.send('unpack', file, { from: 0 }));
  };

/** The pages are read elsewhere, so that only the writing is measured. */
async function composing(photo: Uint8Array, count: number): Promise<Work> {
  const other = await startReaderClient();
  const pages = await other.read(photo).finally(other.stop);
  const wanted = Array.from({ length: count }, (_, index) => pages.map((page) => ({ file: `${index}`, page }))).flat();
  const files = Object.fromEntries(wanted.map(({ file }) => [file, photo]));
  return async (reader) => drain(await reader.compose(files, wanted));
}

function mailOf(attachments: Uint8Array[]): Uint8Array {
  const parts = attachments.map((bytes) =>
    mimePart('Content-Type: application/pdf', bytes).replace(/[\w+/]{76}/g, '$&\r\n'),
  );
  return Buffer.from(emlOf(multipart('mixed', ...parts)));
}

export async function measureMemory(folder: string): Promise<FigureTable> {
  const { file } = savedLetter(folder, 0);
  const [photo, scan] = [WEAR.photo(popplerDraw(file, 300)), popplerDraw(file, 600)];
  const usualPhoto = colourPhoto(photo, 12e6);
  const attachments = Array.from({ length: 3 }, () => randomBytes(6 * 2 ** 20));
  const works: Record<string, Work> = {
    '12-megapixel photo': reading(usualPhoto),
    '50-megapixel photo': reading(colourPhoto(photo, 50e6)),
    '600 dpi scan in a PDF': reading(makePdf([{ scan: { ...scan, jpeg: encodeJpeg({ luma: scan }) } }])),
    '500 pages of text': reading(savedLetter(folder, 0, 500).pdf),
    '25 MB mail': unpacking(mailOf(attachments)),
    '18 MB ZIP': unpacking(await zipOf(Object.fromEntries(attachments.map((bytes, index) => [`${index}.pdf`, bytes])))),
    'PDF of ten 12-megapixel photos': await composing(usualPhoto, 10),
    ...(isInstalled('convert') && {
      '12-megapixel HEIC in one piece': reading(convert(usualPhoto, 'heic')),
      '12-megapixel WebP': reading(convert(usualPhoto, 'webp')),
    }),
  };
  const table: FigureTable = {};
  for (const [name, work] of Object.entries(works)) table[name] = { 'peak growth': await peakGrowth(work) };
  return table;
}
