import { sum } from '#schema/language/sum.ts';
import type { PlacedWord } from '../../layout/placed-word.ts';
import { shareOf } from '../../layout/statistics.ts';
import type { Size } from '../../picture/plane.ts';
import type { TextLayer } from '../format.ts';
import { endsWithScan } from './ends-with-scan.ts';
import { isFlawed } from './flawed-words.ts';
import { isGarbled } from './garbled.ts';
import { type Glyph, glyphsOf } from './glyphs.ts';
import { graphicsOf, type PageGraphics } from './graphics.ts';
import { pageSpaceOf } from './page-space.ts';
import type { Pdfium } from './pdfium.ts';
import { wordsOf } from './words.ts';

/** A stamp, a fax header or a scanning app's footer has fewer characters than this. */
const LONGEST_STAMP = 200;

export function textLayerOf(pdfium: Pdfium, page: number): TextLayer {
  const space = pageSpaceOf(pdfium, page);
  const glyphs = glyphsOf(pdfium, page, space);
  const words = wordsOf(glyphs, space);
  const quality = qualityOf(glyphs, words, graphicsOf(pdfium, page), space, endsWithScan(pdfium, page, space));
  return { width: space.width, height: space.height, words, quality };
}

function qualityOf(
  glyphs: Glyph[],
  words: PlacedWord[],
  graphics: PageGraphics,
  page: Size,
  isCovered: boolean,
): TextLayer['quality'] {
  if (!words.length) return graphics.isEmpty ? 'complete' : 'useless';
  if (
    isGarbled(
      glyphs.map(({ text }) => text),
      words.map(({ text }) => text),
    )
  )
    return 'useless';
  const covered = sum(graphics.images.map(({ width, height }) => width * height)) / (page.width * page.height);
  if (isCovered || shareOf(glyphs, (glyph) => glyph.invisible) > 0.5) return 'recognized';
  const isShort = glyphs.length < LONGEST_STAMP;
  if (covered > 0.5 && isShort) return 'useless';
  if (words.some(isFlawed)) return 'flawed';
  if (covered > 0.5) return 'partial';
  const hasBanner = graphics.images.some(
    ({ width, height }) => width > 0.7 * Math.min(page.width, page.height) && height > 20,
  );
  return hasBanner || covered > (isShort ? 0.05 : 0.25) || graphics.outlines > Math.max(150, glyphs.length / 4)
    ? 'partial'
    : 'complete';
}
