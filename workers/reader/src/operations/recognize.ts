import type { ReaderOptions, ReadPage } from '#schema/documents/reader.ts';
import { stopDecoder } from '../codes/decoder.ts';
import { codesOnPage, readCodes } from '../codes/read-codes.ts';
import type { TextLayer } from '../formats/format.ts';
import { mendWords } from '../formats/pdf/flawed-words.ts';
import { layOut } from '../layout/lay-out.ts';
import type { Plane } from '../picture/plane.ts';
import { wordsBeside } from '../scan/beside-text.ts';
import { readPicture } from '../scan/read-picture.ts';
import { quadOf, viewOf } from '../scan/view.ts';
import { textPage } from './open.ts';
import { imageOf } from './render.ts';
import { formReply } from './reply.ts';
import { withDocument } from './with-document.ts';

/** Another program's OCR does not say where it guessed, so none of its words counts as sure. */
const FOREIGN_CONFIDENCE = 0.5;

export async function recognize(bytes: Uint8Array, { page: number }: ReaderOptions['recognize']): Promise<Response> {
  const { layer, picture } = await withDocument(bytes, number, async (document) => ({
    layer: document.textLayer?.(number),
    picture: await document.picture(number),
  }));
  const codes = await readCodes(picture.luma);
  stopDecoder();
  const page = readPage(number, picture.luma, layer);
  return formReply({ ...page, codes: codesOnPage(codes, quadOf(page.view)) }, [
    'thumbnail',
    imageOf(picture, 'thumbnail', page.view),
  ]);
}

function readPage(number: number, scan: Plane, layer?: TextLayer): ReadPage {
  if (layer?.quality === 'flawed') {
    const seen = wordsBeside(scan, { ...layer, words: [] });
    return textPage(number, { ...layer, words: mendWords(layer.words, seen) });
  }
  if (layer?.quality === 'partial' || layer?.quality === 'complete') {
    return textPage(number, { ...layer, words: [...layer.words, ...wordsBeside(scan, layer)] });
  }
  const { condition, words, quad, size, factor } = readPicture(scan);
  // Another program may know a script that the models here do not.
  if (condition !== 'ok' && layer?.quality === 'recognized') {
    return textPage(number, {
      ...layer,
      words: layer.words.map((word) => ({ ...word, confidence: FOREIGN_CONFIDENCE })),
    });
  }
  return {
    number,
    source: 'ocr',
    condition,
    width: size.width * factor,
    height: size.height * factor,
    ...layOut(words),
    view: viewOf(quad),
  };
}
