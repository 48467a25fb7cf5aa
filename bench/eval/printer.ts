import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { findChromium } from '../../scripts/find-chromium.ts';
import { cached, hashOf } from './cache.ts';

const ARRIVES_AS_SCAN = /<meta\s{1,9}name=["']?arrives["']?\s{1,9}content=["']?scan\b/i;
const TILL_PHOTO = new URL('till-photo.html', import.meta.url);
const PHOTO_QUALITY = 70;

export interface HtmlPrinter {
  /**
   * The file as it arrives. A PDF that is not there is printed from the HTML file of its name, and a JPEG
   * is a photo of the till receipt in the text file of its name.
   */
  fileAt(path: string): Promise<Uint8Array>;
  stop(): Promise<void>;
}

export const sourceOf = (path: string): string => path.replace(/\.pdf$/, '.html');

async function launch(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Printing HTML needs Chromium, on PATH or in ZETTEL_CHROMIUM.');
  return (await import('playwright-core')).chromium.launch({ executablePath });
}

/** Chromium starts only if something is not in the cache. */
export function createPrinter(): HtmlPrinter {
  let browser: Promise<Browser> | undefined;

  async function print(source: string): Promise<Uint8Array> {
    const page = await (await (browser ??= launch())).newPage({ offline: true, javaScriptEnabled: false });
    try {
      await page.goto(pathToFileURL(source).href);
      return await page.pdf({ format: 'A4', preferCSSPageSize: true, printBackground: true });
    } finally {
      await page.close();
    }
  }

  async function photograph(text: string): Promise<Uint8Array> {
    const page = await (await (browser ??= launch())).newPage({ offline: true });
    try {
      await page.goto(TILL_PHOTO.href);
      await page.evaluate(
        `photograph(${JSON.stringify(text)}, ${1 + Number.parseInt(hashOf([text]).slice(0, 7), 16)})`,
      );
      return await page.locator('#table').screenshot({ type: 'jpeg', quality: PHOTO_QUALITY });
    } finally {
      await page.close();
    }
  }

  return {
    async fileAt(path) {
      const receipt = path.replace(/\.jpg$/, '.txt');
      if (!existsSync(path) && existsSync(receipt)) {
        const text = await readFile(receipt, 'utf8');
        return cached(['photo', await readFile(TILL_PHOTO), text], () => photograph(text));
      }
      if (existsSync(path) || !existsSync(sourceOf(path))) return readFile(path);
      const html = await readFile(sourceOf(path), 'utf8');
      const pdf = await cached(['print', html], () => print(sourceOf(path)));
      if (!ARRIVES_AS_SCAN.test(html)) return pdf;
      return cached(['scan', html], async () =>
        (await import('./scan.ts')).scan(pdf, Buffer.from(hashOf([html]), 'hex')),
      );
    },
    stop: async () =>
      browser?.then(
        (started) => started.close(),
        () => {},
      ),
  };
}
