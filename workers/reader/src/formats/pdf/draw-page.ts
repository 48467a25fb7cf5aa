import type { Box } from '#schema/documents/pages.ts';
import { maxBy } from '../../layout/statistics.ts';
import { type Picture, PictureBuilder } from '../../picture/picture.ts';
import { fitToLength, limitToPixels, type Plane, scaled, type Size } from '../../picture/plane.ts';
import { graphicsOf } from './graphics.ts';
import type { Pdfium } from './pdfium.ts';

const [GREY, BGRX, WHITE] = [1, 3, 0xffffffff];
const [WITH_ANNOTATIONS, RGB_ORDER] = [0x01, 0x10];
/** A page is drawn in bands, so that its RGBA is never held whole. */
const BAND_PIXELS = 1_500_000;
const [WORKING_PIXELS, LONGEST_SIDE] = [9_000_000, 16_000];
/** In pixels to the point: 200 and 300 dpi. */
const [LOWEST_DENSITY, USUAL_DENSITY] = [200 / 72, 300 / 72];

export function drawPage(pdfium: Pdfium, page: number, length?: number): Picture {
  const points = { width: pdfium.api.FPDF_GetPageWidthF(page), height: pdfium.api.FPDF_GetPageHeightF(page) };
  return drawAt(pdfium, page, length ? fitToLength(points, length) : workingSize(pdfium, page, points));
}

/** A scan is drawn pixel for pixel, whatever size its page claims to have. */
function workingSize(pdfium: Pdfium, page: number, points: Size): Size {
  const scans = graphicsOf(pdfium, page).images.filter(
    ({ width, height }) => width * height > 0.3 * points.width * points.height,
  );
  const density = maxBy(scans, (scan) => scan.density)?.density ?? USUAL_DENSITY;
  const longer = Math.max(points.width, points.height);
  const least = LOWEST_DENSITY * Math.min(1, 842 / longer);
  return limitToPixels(scaled(points, Math.min(Math.max(density, least), LONGEST_SIDE / longer)), WORKING_PIXELS);
}

function drawAt({ api, heap }: Pdfium, page: number, size: Size): Picture {
  const { width, height } = size;
  const builder = new PictureBuilder(size);
  const rows = Math.min(height, Math.ceil(BAND_PIXELS / width));
  heap.withBuffer(4 * width * rows, (pixels) => {
    const bitmap = api.FPDFBitmap_CreateEx(width, rows, BGRX, pixels, 4 * width);
    for (let top = 0; top < height; top += rows) {
      api.FPDFBitmap_FillRect(bitmap, 0, 0, width, rows, WHITE);
      api.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, WITH_ANNOTATIONS | RGB_ORDER);
      for (let row = 0; row < Math.min(rows, height - top); row++) {
        builder.add(heap.bytes.subarray(pixels + 4 * width * row, pixels + 4 * width * (row + 1)));
      }
    }
    api.FPDFBitmap_Destroy(bitmap);
  });
  return builder.picture;
}

export function drawDetail({ api, heap }: Pdfium, page: number, [x0, y0, x1, y1]: Box, size: Size): Plane {
  const { width, height } = size;
  const [across, down] = [width / (x1 - x0), height / (y1 - y0)];
  const data = heap.read(width * height, (pixels) => {
    const bitmap = api.FPDFBitmap_CreateEx(width, height, GREY, pixels, width);
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page, -x0 * across, -y0 * down, across, down, 0, WITH_ANNOTATIONS);
    api.FPDFBitmap_Destroy(bitmap);
  });
  return { width, height, data };
}
