import { readFileSync, writeFileSync } from 'node:fs';
import { encodeJpeg } from '../../workers/reader/src/picture/jpeg/encode.ts';
import { createPlane, limited, type Plane, scaled } from '../../workers/reader/src/picture/plane.ts';
import { WHOLE } from '../../workers/reader/src/picture/quad.ts';
import { warp } from '../../workers/reader/src/picture/warp.ts';
import { makePdf } from '../../workers/reader/src/testing/make-pdf.ts';
import { startReaderClient } from '../../workers/reader/src/testing/reader-client.ts';
import { WEAR } from '../../workers/reader/src/testing/wear.ts';
import { popplerDraw } from './peers.ts';
import { savedLetter, type Table } from './speed.ts';

function colourPhoto(photo: Plane, pixels: number): Uint8Array {
  const colour = createPlane(2, 2, 124);
  return encodeJpeg({ luma: warp(photo, WHOLE, limited(scaled(photo, 3), pixels)), chroma: [colour, colour] });
}

function kilobytesOf(pid: string, key: string): number {
  return Number(new RegExp(`${key}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

/**
 * By how much a fresh workerd's resident memory grows at most while it reads. That is more than a Worker's limit
 * counts, since it takes in compiled code and garbage that nothing forces to be collected. Linux only.
 */
async function peakGrowth(file: Uint8Array): Promise<string> {
  const children = (): string[] => readFileSync(`/proc/${process.pid}/task/${process.pid}/children`, 'utf8').split(' ');
  const others = children();
  const reader = await startReaderClient();
  try {
    const pid = children().find((child) => !others.includes(child)) ?? '';
    // This sets the high-water mark back to the present size.
    writeFileSync(`/proc/${pid}/clear_refs`, '5');
    const before = kilobytesOf(pid, 'VmRSS');
    await reader.read(file);
    return `${Math.round((kilobytesOf(pid, 'VmHWM') - before) / 1024)} MB`;
  } finally {
    await reader.stop();
  }
}

export async function measureMemory(folder: string): Promise<Table> {
  const { file } = savedLetter(folder, 0);
  const [photo, scan] = [WEAR.photo(popplerDraw(file, 300)), popplerDraw(file, 600)];
  const files = {
    '12-megapixel photo': colourPhoto(photo, 12e6),
    '50-megapixel photo': colourPhoto(photo, 50e6),
    '600 dpi scan in a PDF': makePdf([{ scan: { ...scan, jpeg: encodeJpeg({ luma: scan }) } }]),
    '500 pages of text': savedLetter(folder, 0, 500).pdf,
  };
  const table: Table = {};
  for (const [name, bytes] of Object.entries(files)) table[name] = { 'peak growth': await peakGrowth(bytes) };
  return table;
}
