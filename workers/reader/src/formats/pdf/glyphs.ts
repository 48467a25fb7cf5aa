import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { crowdedPage } from '../../errors.ts';
import type { Rect } from '../../layout/rect.ts';
import { READER_LIMITS } from '../../limits.ts';
import { LOST } from './flawed-words.ts';
import { type PageSpace, turnPoint } from './page-space.ts';
import type { Pdfium } from './pdfium.ts';

/** A character, measured with the page turned so that it stands upright. */
export interface Glyph extends Rect {
  text: string;
  /** How many quarters clockwise it lies on the page as shown; 4 for a slant, as of a watermark. */
  direction: number;
  invisible: boolean;
  afterSpace: boolean;
  /** Glyphs that were drawn with one command share this. */
  object: number;
}

export const SLANTED = 4;
const INVISIBLE = 3;
/** PDFium's mark for a hyphen at the end of a line. */
const DIVIDING_HYPHEN = 2;

interface Style {
  size: number;
  direction: number;
  invisible: boolean;
}

export function glyphsOf(pdfium: Pdfium, page: number, space: PageSpace): Glyph[] {
  const text = pdfium.api.FPDFText_LoadPage(page);
  try {
    const count = pdfium.api.FPDFText_CountChars(text);
    if (count > READER_LIMITS.pageCharacters) throw crowdedPage(READER_LIMITS.pageCharacters);
    return readGlyphs(pdfium, text, count, space);
  } finally {
    pdfium.api.FPDFText_ClosePage(text);
  }
}

function readGlyphs(pdfium: Pdfium, text: number, count: number, space: PageSpace): Glyph[] {
  // The wrappers check their arguments on every call, which would take longer than all the rest.
  const direct = pdfium.api.pdfium.wasmExports as unknown as WrappedPdfiumModule;
  const styles = new Map<number, Style>();
  const glyphs: Glyph[] = [];
  let afterSpace = false;
  for (let index = 0; index < count; index++) {
    let character = characterOf(direct.FPDFText_GetUnicode(text, index));
    if (/\s/.test(character)) {
      if (direct.FPDFText_IsGenerated(text, index)) continue;
      if (character !== ' ' || !showsLetter(direct, pdfium, { text, index })) {
        afterSpace = true;
        continue;
      }
      character = LOST;
    }
    const object = direct.FPDFText_GetTextObject(text, index);
    const style = styles.get(object) ?? styleOf(direct, pdfium, { text, index, object }, space);
    styles.set(object, style);
    const { x0, y0, x1, y1 } = rectOf(direct, pdfium, { text, index }, style, space);
    // A control character that takes room is a letter whose font has no table.
    if (character < ' ' && x1 - x0 > 0.2 * style.size) character = LOST;
    glyphs.push({
      x0,
      y0,
      x1,
      y1,
      text: character,
      direction: style.direction,
      invisible: style.invisible,
      afterSpace,
      object,
    });
    afterSpace = false;
  }
  return glyphs;
}

function characterOf(code: number): string {
  if (code === DIVIDING_HYPHEN || code === 0xad || code === 0xfffe) return '-';
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : LOST;
}

type GlyphPosition = { text: number; index: number };

/** Whether what is said to be a space is drawn as a letter. The box of a real one is flat, or exactly one size of the font high. */
function showsLetter(direct: WrappedPdfiumModule, { heap }: Pdfium, { text, index }: GlyphPosition): boolean {
  const at = heap.scratch;
  direct.FPDFText_GetCharBox(text, index, at, at + 8, at + 16, at + 24);
  const [width, height] = [heap.double(at + 8) - heap.double(at), heap.double(at + 24) - heap.double(at + 16)];
  if (height < 0.5 * width || width < 0.35 * height) return false;
  direct.FPDFText_GetMatrix(text, index, at);
  const size = Math.abs(direct.FPDFText_GetFontSize(text, index) * heap.float(at + 12));
  const isHidden = direct.FPDFTextObj_GetTextRenderMode(direct.FPDFText_GetTextObject(text, index)) === INVISIBLE;
  return height > 0.4 * size && height < 0.97 * size && !isHidden;
}

function styleOf(
  direct: WrappedPdfiumModule,
  { heap }: Pdfium,
  { text, index, object }: GlyphPosition & { object: number },
  space: PageSpace,
): Style {
  direct.FPDFText_GetMatrix(text, index, heap.scratch);
  const [a = 1, b = 0, c = 0, d = 1] = [0, 4, 8, 12].map((offset) => heap.float(heap.scratch + offset));
  const fontSize = direct.FPDFText_GetFontSize(text, index);
  const quarters = -Math.atan2(b * fontSize, a * fontSize) / (Math.PI / 2) + space.quarters + 4;
  return {
    size: Math.abs((fontSize * (a * d - b * c)) / (Math.hypot(a, b) || 1)),
    direction: Math.abs(quarters - Math.round(quarters)) > 0.15 ? SLANTED : Math.round(quarters) % 4,
    invisible: direct.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE,
  };
}

function rectOf(
  direct: WrappedPdfiumModule,
  { heap }: Pdfium,
  { text, index }: GlyphPosition,
  style: Style,
  space: PageSpace,
): Rect {
  const at = heap.scratch;
  const upright = (x: number, y: number): [number, number] =>
    turnPoint(space.toShown([x, y]), space, 4 - (style.direction % 4));
  direct.FPDFText_GetLooseCharBox(text, index, at);
  direct.FPDFText_GetCharOrigin(text, index, at + 16, at + 24);
  const [ax, ay] = upright(heap.float(at), heap.float(at + 4));
  const [bx, by] = upright(heap.float(at + 8), heap.float(at + 12));
  const [, baseline] = upright(heap.double(at + 16), heap.double(at + 24));
  const [x0, x1, height] = [Math.min(ax, bx), Math.max(ax, bx), Math.abs(by - ay)];
  if (style.direction === SLANTED) return { x0, x1, y0: Math.min(ay, by), y1: Math.max(ay, by) };
  // Fonts state their ascent freely, and Type 3 fonts their size; each is held against the other.
  const size = height > 4 * style.size || style.size > 12 * Math.max(height, x1 - x0) ? 1.2 * height : style.size;
  return { x0, x1, y0: baseline - 0.8 * size, y1: baseline + 0.22 * size };
}
