/** Limits that keep the reader within a Worker's 128 MB. docs/reference/limits.md lists them. */
export const READER_LIMITS = {
  pageCharacters: 100_000,
  /** Of images that are decoded a few rows at a time. */
  streamedPixels: 110_000_000,
  /** Of images that are decoded whole. */
  wholePixels: 9_000_000,
  /** Of images that are decoded whole, but to a byte a pixel. */
  indexedPixels: 36_000_000,
  /** Of a WebP photo. */
  webpPixels: 13_000_000,
  /** Of a HEIC that is not divided into tiles. */
  heicTilePixels: 13_000_000,
  imageSide: 30_000,
  codesOnPage: 12,
  /** In characters. A Swiss QR-bill has at most 997. */
  codeLength: 1000,
  composedBytes: 20 * 2 ** 20,
} as const;
