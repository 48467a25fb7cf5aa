import { afterAll, beforeAll, expect, test } from 'vitest';
import { quartersOf, shown } from '../../testing/pictures.ts';
import { startReaderClient } from '../../testing/reader-client.ts';
import { TINY_IMAGES } from '../../testing/tiny-images.ts';

let reader;
beforeAll(async () => void (reader = await startReaderClient()));
afterAll(() => reader.stop());

const { 'fax.tif': fax, ...colourful } = TINY_IMAGES;

test.each(Object.keys(colourful))('%s is shown upright and in its colours', async (name) => {
  expect(quartersOf(await shown(reader, colourful[name]))).toEqual(['red', 'blue', 'black', 'white']);
});

test('each page of a fax is a page', async () => {
  expect(await reader.open(fax)).toMatchObject({ format: 'tiff', page_count: 2, scanned: [1, 2] });
  expect(quartersOf(await shown(reader, fax, { number: 2 }))).toEqual(['black', 'white', 'black', 'black']);
});

test.each(Object.keys(TINY_IMAGES))('%s is called damaged when it is cut off', async (name) => {
  await expect(reader.read(TINY_IMAGES[name].subarray(0, 0.6 * TINY_IMAGES[name].length))).rejects.toThrow(
    /422.*damaged/,
  );
});

test('too many pixels are refused before any is decoded', async () => {
  const huge = TINY_IMAGES['palette.png'].slice();
  for (const at of [16, 20]) new DataView(huge.buffer).setUint32(at, 20_000);
  await expect(reader.open(huge)).rejects.toThrow(/TOO_LARGE.*400 megapixels; the limit .* is 110/);
});
