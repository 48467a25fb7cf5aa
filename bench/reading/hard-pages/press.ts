// Turns HTML into the files that people bring: PDFs, screenshots, scans and photos.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { findChromium } from '../../../scripts/find-chromium.ts';
import { encodeJpeg } from '../../../workers/reader/src/picture/jpeg/encode.ts';
import type { Size } from '../../../workers/reader/src/picture/plane.ts';
import { WEAR } from '../../../workers/reader/src/testing/wear.ts';
import { cached } from '../../eval/cache.ts';
import { popplerDraw } from '../peers.ts';

export interface HardPage {
  file: Uint8Array;
  /** What must be found in its text, or among its codes. */
  words?: string[];
  code?: string;
}

export type Wear = keyof typeof WEAR;

export const FONTS = ['Liberation Sans', 'Liberation Serif', 'DejaVu Sans', 'Liberation Mono', 'DejaVu Serif'];

export const pick = <Item>(items: readonly Item[], number: number): Item => items[number % items.length] as Item;

export class Press {
  readonly #folder: string;
  #browser: Promise<Browser> | undefined;

  constructor(folder: string) {
    this.#folder = folder;
  }

  pdf(html: string): Promise<Uint8Array> {
    return cached(['pdf', html], () =>
      this.#show(html, {}, (page) => page.pdf({ format: 'A4', printBackground: true })),
    );
  }

  screenshot(html: string, viewport: Size, deviceScaleFactor: number): Promise<Uint8Array> {
    return cached(['screenshot', html, JSON.stringify([viewport, deviceScaleFactor])], () =>
      this.#show(html, { viewport, deviceScaleFactor }, (page) => page.screenshot()),
    );
  }

  scan(html: string, wear: Wear): Promise<Uint8Array> {
    return cached(['scan', html, wear], async () => {
      const file = join(this.#folder, 'page.pdf');
      writeFileSync(file, await this.pdf(html));
      return encodeJpeg({ luma: WEAR[wear](popplerDraw(file, 300)) });
    });
  }

  async stop(): Promise<void> {
    await (await this.#browser)?.close();
  }

  async #show(html: string, options: object, take: (page: Page) => Promise<Uint8Array>): Promise<Uint8Array> {
    const browser = await (this.#browser ??= chromium.launch({ executablePath: findChromium() }));
    const page = await browser.newPage({ offline: true, ...options });
    try {
      await page.setContent(`<!doctype html><meta charset="utf-8">${html}`);
      return await take(page);
    } finally {
      await page.close();
    }
  }
}
