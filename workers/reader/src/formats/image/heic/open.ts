import { READER_LIMITS } from '../../../limits.ts';
import { chromaFactor, type Picture, workingFactor } from '../../../picture/picture.ts';
import { createPlane, rowOf, type Size } from '../../../picture/plane.ts';
import { Shrinker } from '../../../picture/shrink.ts';
import type { PagedDocument } from '../../format.ts';
import { unreadParts } from '../../unread-parts.ts';
import { checkSize } from '../check-size.ts';
import { HeifImage } from './libheif.ts';

export function openHeic(bytes: Uint8Array): PagedDocument {
  const image = new HeifImage(bytes);
  const { tile, columns } = image.tiling;
  checkSize('HEIC', image.tiling, READER_LIMITS.streamedPixels);
  checkSize('HEIC', { width: columns * tile.width, height: tile.height }, READER_LIMITS.heicTilePixels);
  return {
    pageCount: 1,
    picture: () => decodeHeic(image),
    extras: () => ({ caution: unreadParts({ frames: image.others }) }),
  };
}

const halved = ({ width, height }: Size): Size => ({ width: Math.ceil(width / 2), height: Math.ceil(height / 2) });

function decodeHeic(image: HeifImage): Picture {
  const { tiling } = image;
  const luma = new Shrinker(tiling, workingFactor(tiling));
  const colour = (): Shrinker => new Shrinker(halved(tiling), chromaFactor(tiling) / 2);
  const [blue, red] = [colour(), colour()];
  if (tiling.columns > 1) decodeGrid(image, [luma, blue, red]);
  else
    for (let row = 0; row < tiling.rows; row++)
      image.readTile(0, row, (channel, _y, samples) => [luma, blue, red][channel]?.add(samples));
  return { luma: luma.plane, chroma: [blue.plane, red.plane] };
}

/** One row of tiles at a time. */
function decodeGrid(image: HeifImage, shrinkers: Shrinker[]): void {
  const { tile, columns, rows, left, top } = image.tiling;
  const channels = shrinkers.map((shrinker, channel) => {
    const { width, height } = channel ? halved(tile) : tile;
    return { shrinker, width, band: createPlane(columns * width, height), shift: channel ? 1 : 0 };
  });
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      image.readTile(column, row, (channel, y, samples) => {
        const target = channels[channel];
        if (target && y < target.band.height)
          rowOf(target.band, y).set(samples.subarray(0, target.width), column * target.width);
      });
    }
    for (const { shrinker, band, shift } of channels) {
      for (let y = row ? 0 : top >> shift; y < band.height; y++) shrinker.add(rowOf(band, y).subarray(left >> shift));
    }
  }
}
