import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unpackLzw } from './lzw.ts';

function pack(codes) {
  const bits = codes.map(([code, width]) => code.toString(2).padStart(width, '0')).join('');
  return Uint8Array.from(bits.match(/.{1,8}/g), (byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
}

/** The encoder of the specification. */
function lzwOf(bytes) {
  const codes = [[256, 9]];
  let [table, run] = [new Map(), []];
  const write = (code) => codes.push([code, Math.max(9, 32 - Math.clz32(258 + table.size))]);
  for (const byte of bytes) {
    if (run.length > 0 && !table.has(`${run},${byte}`)) {
      write(table.get(String(run)) ?? run[0]);
      table.set(`${run},${byte}`, 258 + table.size);
      if (258 + table.size === 4094) {
        write(256);
        table = new Map();
      }
      run = [];
    }
    run.push(byte);
  }
  write(table.get(String(run)) ?? run[0]);
  return pack(codes);
}

test('what was packed comes back, through every width of code and a full table', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 30_000 }),
    fc.integer({ min: 1, max: 256 }),
    (length, kinds) => {
      const bytes = Uint8Array.from({ length }, (_, at) => Math.floor(1e4 * Math.abs(Math.sin(at))) % kinds);
      const out = new Uint8Array(length);
      unpackLzw(lzwOf(bytes), out);
      expect(Buffer.from(out).equals(bytes)).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a code that was never given out is damage', () => {
  const packed = pack([256, 7, 300, 7].map((code) => [code, 9]));
  expect(() => unpackLzw(packed, new Uint8Array(9))).toThrow(/damaged/);
});
