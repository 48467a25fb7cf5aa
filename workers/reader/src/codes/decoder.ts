import { prepareZXingModule, purgeZXingModule, readBarcodes, type ReadResult } from 'zxing-wasm/reader';
import wasm from '../../../../node_modules/zxing-wasm/dist/reader/zxing_reader.wasm';
import type { Plane } from '../picture/plane.ts';
import type { Point } from '../picture/quad.ts';
import { loaderFor } from '../wasm.ts';
import type { CodeArea } from './code-area.ts';

export interface DecodedCode {
  text: string;
  corners: Point[];
}

/** By the digit in a GiroCode's third line (EPC069-12). The first stands for UTF-8, which is tried before any. */
const CHARSETS = [1, 1, 2, 4, 5, 7, 10, 15].map((part) => `iso-8859-${part}`);

let isPrepared = false;

/** A GiroCode names its own character set, and often the wrong one. */
function textOf({ text, bytes }: ReadResult): string {
  const digit = /^BCD\s+00\d\s+([1-8])\s/.exec(text)?.[1];
  if (!digit) return text;
  const unicode = new TextDecoder().decode(bytes);
  return unicode.includes('\ufffd') ? new TextDecoder(CHARSETS[Number(digit) - 1]).decode(bytes) : unicode;
}

/** The plane as a file in the portable grey map format, which ZXing takes without a detour through RGBA. */
function greyMapOf({ data, width, height }: Plane): Uint8Array {
  const head = new TextEncoder().encode(`P5 ${width} ${height} 255\n`);
  const file = new Uint8Array(head.length + data.length);
  file.set(head);
  file.set(data, head.length);
  return file;
}

export async function decodeCodes(plane: Plane, kind: CodeArea['kind']): Promise<DecodedCode[]> {
  if (!isPrepared) prepareZXingModule({ overrides: loaderFor(wasm).options });
  isPrepared = true;
  const results = await readBarcodes(greyMapOf(plane), {
    formats: kind === 'square' ? ['QRCode'] : ['Code128', 'Code39'],
    tryInvert: false,
    textMode: 'Plain',
  });
  return results
    .filter(({ isValid }) => isValid)
    .map((result) => {
      const { topLeft, topRight, bottomRight, bottomLeft } = result.position;
      return { text: textOf(result), corners: [topLeft, topRight, bottomRight, bottomLeft].map(({ x, y }) => [x, y]) };
    });
}

/** Lets go of the decoder's heap of 21 MB, which OCR needs. */
export function stopDecoder(): void {
  purgeZXingModule();
  isPrepared = false;
}
