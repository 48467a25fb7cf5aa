import type { Box } from '#schema/pages.ts';

export const CROP_ASPECT = 4.5;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

/**
 * The part of a page to show for a spot, in the page's units: a line or two above and below it, and more room to its
 * left, where labels stand. It stays on the page unless the spot is too tall for that.
 */
export function cropWindow([x0, y0, x1, y1]: Box, page: { width: number; height: number }) {
  const spot = {
    x: x0 * page.width,
    y: y0 * page.height,
    width: (x1 - x0) * page.width,
    height: (y1 - y0) * page.height,
  };
  const comfortable = Math.max(spot.width * 1.25, spot.height * 6 * CROP_ASPECT, page.width / 4);
  const width = Math.max(Math.min(comfortable, page.width), spot.height * CROP_ASPECT);
  const height = width / CROP_ASPECT;
  const x = clamp(spot.x - (width - spot.width) * 0.75, 0, page.width - width);
  const y = clamp(spot.y - (height - spot.height) / 2, 0, page.height - height);
  return { spot, window: { x, y, width, height } };
}
