/** How the pixels of a row are stored, in PNG, TIFF, GIF or BMP. */
export interface SampleLayout {
  bits: number;
  /** Samples in a pixel. */
  channels: number;
  colours: 'grey' | 'rgb' | 'cmyk';
  hasAlpha: boolean;
  /** RGBA for each value of a `grey` sample. Without it, 0 is black. */
  palette?: Uint8Array;
  /** Which byte of a 16-bit sample is the high one. */
  highByte?: 0 | 1;
}

export function greyPalette(bits: number, zeroIsWhite = false): Uint8Array {
  const highest = 2 ** Math.min(8, bits) - 1;
  const palette = new Uint8Array(4 * 256).fill(255);
  for (let value = 0; value <= highest; value++) {
    palette.fill(((zeroIsWhite ? highest - value : value) * 255) / highest, 4 * value, 4 * value + 3);
  }
  return palette;
}

/** From a table whose entries begin with red, green and blue. */
export function paletteOf(table: Uint8Array, entryBytes: number, transparent = -1): Uint8Array {
  const palette = new Uint8Array(4 * 256);
  for (let value = 0; value < 256; value++) {
    palette.set(table.subarray(entryBytes * value, entryBytes * value + 3), 4 * value);
    palette[4 * value + 3] = value === transparent ? 0 : 255;
  }
  return palette;
}

/** Gives a function that turns a stored row into RGBA. The result is overwritten by the next call. */
export function rowConverter(layout: SampleLayout, width: number): (row: Uint8Array) => Uint8Array {
  const { bits, channels, colours, hasAlpha } = layout;
  const palette = new Uint32Array((layout.palette ?? greyPalette(bits)).slice().buffer);
  const unpacked = new Uint8Array(width * channels);
  const rgba = new Uint8Array(4 * width).fill(255);
  const pixels = new Uint32Array(rgba.buffer);
  return (row) => {
    const samples = bits === 8 ? row : unpack(row, layout, unpacked);
    if (colours === 'grey') for (let x = 0; x < width; x++) pixels[x] = palette[samples[x * channels] ?? 0] ?? 0;
    else copyColours(samples, layout, rgba);
    if (hasAlpha) for (let x = 0; x < width; x++) rgba[4 * x + 3] = samples[(x + 1) * channels - 1] ?? 0;
    return rgba;
  };
}

function unpack(row: Uint8Array, { bits, highByte = 0 }: SampleLayout, samples: Uint8Array): Uint8Array {
  if (bits === 16) {
    for (let at = 0; at < samples.length; at++) samples[at] = row[2 * at + highByte] ?? 0;
    return samples;
  }
  const mask = (1 << bits) - 1;
  for (let at = 0, bit = 0; at < samples.length; at++, bit += bits)
    samples[at] = ((row[bit >> 3] ?? 0) >> (8 - bits - (bit & 7))) & mask;
  return samples;
}

function copyColours(samples: Uint8Array, { channels, colours }: SampleLayout, rgba: Uint8Array): void {
  for (let to = 0, from = 0; to < rgba.length; to += 4, from += channels) {
    for (let index = 0; index < 3; index++) {
      const sample = samples[from + index] ?? 0;
      rgba[to + index] = colours === 'rgb' ? sample : ((255 - sample) * (255 - (samples[from + 3] ?? 0))) / 255;
    }
  }
}
