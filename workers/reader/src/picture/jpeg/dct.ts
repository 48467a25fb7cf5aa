// The fast cosine transform of Arai, Agui and Nakajima on blocks of 8 by 8. It leaves each coefficient scaled by
// `dctScale`, which the quantisation step takes out again.

/** For each place in JPEG's zigzag order, the coefficient's place in the block. */
export const ZIGZAG = Uint8Array.from({ length: 64 }, (_, at) => at).sort((a, b) => {
  const [first, second] = [(a >> 3) + (a & 7), (b >> 3) + (b & 7)];
  return first - second || (first % 2 ? a - b : b - a);
});

export function dctScale(place: number): number {
  const along = (frequency: number): number => (frequency ? Math.SQRT2 * Math.cos((frequency * Math.PI) / 16) : 1);
  return along(place >> 3) * along(place & 7);
}

export function forwardDct(block: Float32Array): void {
  for (let row = 0; row < 64; row += 8) forwardPass(block, row, 1);
  for (let column = 0; column < 8; column++) forwardPass(block, column, 8);
}

export function inverseDct(block: Float32Array): void {
  for (let column = 0; column < 8; column++) inversePass(block, column, 8);
  for (let row = 0; row < 64; row += 8) inversePass(block, row, 1);
}

function forwardPass(block: Float32Array, at: number, step: number): void {
  const v0 = block[at] ?? 0,
    v1 = block[at + step] ?? 0,
    v2 = block[at + 2 * step] ?? 0,
    v3 = block[at + 3 * step] ?? 0;
  const v4 = block[at + 4 * step] ?? 0,
    v5 = block[at + 5 * step] ?? 0,
    v6 = block[at + 6 * step] ?? 0,
    v7 = block[at + 7 * step] ?? 0;
  const outer = v0 + v7 - v3 - v4;
  const turn = (v1 + v6 - v2 - v5 + outer) * Math.SQRT1_2;
  block[at] = v0 + v7 + v3 + v4 + (v1 + v6 + v2 + v5);
  block[at + 4 * step] = v0 + v7 + v3 + v4 - (v1 + v6 + v2 + v5);
  block[at + 2 * step] = outer + turn;
  block[at + 6 * step] = outer - turn;
  const low = v3 - v4 + v2 - v5;
  const high = v1 - v6 + v0 - v7;
  const middle = (v2 - v5 + v1 - v6) * Math.SQRT1_2;
  const lowTurned = 0.923879533 * low - 0.382683433 * high;
  const highTurned = 0.382683433 * low + 0.923879533 * high;
  block[at + step] = v0 - v7 + middle + highTurned;
  block[at + 7 * step] = v0 - v7 + middle - highTurned;
  block[at + 5 * step] = v0 - v7 - middle + lowTurned;
  block[at + 3 * step] = v0 - v7 - middle - lowTurned;
}

function inversePass(block: Float32Array, at: number, step: number): void {
  const v0 = block[at] ?? 0,
    v1 = block[at + step] ?? 0,
    v2 = block[at + 2 * step] ?? 0,
    v3 = block[at + 3 * step] ?? 0;
  const v4 = block[at + 4 * step] ?? 0,
    v5 = block[at + 5 * step] ?? 0,
    v6 = block[at + 6 * step] ?? 0,
    v7 = block[at + 7 * step] ?? 0;
  const outer = v2 + v6;
  const inner = (v2 - v6) * Math.SQRT2 - outer;
  const odd0 = v1 + v7 + v5 + v3;
  const odd1 = 1.847759065 * (v1 - v7) - 0.765366865 * (v5 - v3) - odd0;
  const odd2 = (v1 + v7 - v5 - v3) * Math.SQRT2 - odd1;
  const odd3 = 0.765366865 * (v1 - v7) + 1.847759065 * (v5 - v3) - odd2;
  block[at] = v0 + v4 + outer + odd0;
  block[at + 7 * step] = v0 + v4 + outer - odd0;
  block[at + step] = v0 - v4 + inner + odd1;
  block[at + 6 * step] = v0 - v4 + inner - odd1;
  block[at + 2 * step] = v0 - v4 - inner + odd2;
  block[at + 5 * step] = v0 - v4 - inner - odd2;
  block[at + 3 * step] = v0 + v4 - outer + odd3;
  block[at + 4 * step] = v0 + v4 - outer - odd3;
}
