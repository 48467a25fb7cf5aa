// Writes Tesseract's models with only what the reader uses, so that five of them fit into a Worker.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PARTS, parseTraineddata } from '../../workers/reader/src/scan/engine/traineddata.ts';
import { ROOT } from './paths.ts';

/** The others only tell which accents a word has. */
const READS_WORDS = { deu: true, eng: true, fra: false, pol: false, tur: false };
const GRAPH_HEADER = 10;
const FOLDER = join(ROOT, 'workers/reader/src/scan/engine/.models');

/** An edge has 64 bits, of which lists of this size use the lower half. Like bytes compress better side by side. */
function packWordGraph(graph: Buffer): Buffer {
  const count = (graph.length - GRAPH_HEADER) / 8;
  return Buffer.alloc(4 * count).map(
    (_, at) => graph[GRAPH_HEADER + 8 * (at % count) + Math.floor(at / count)] ?? 0,
  ) as Buffer;
}

/** Rounds the weights to six bits, in place. */
function coarsen(file: Buffer): Buffer {
  for (const { weights } of parseTraineddata(file).matrices.slice(1))
    weights.forEach(
      (weight, at) =>
        (weights[at] = Math.sign(weight) * Math.min(124, 4 * Math.round((Math.abs(weight) - (at & 1) / 2) / 4))),
    );
  return file;
}

/** A file begins with the number of its parts, and where each of them begins. */
function pack(file: Buffer, hasWords: boolean): Buffer {
  const count = file.readUInt32LE(0);
  const offsetOf = (part: number): number => (part < count ? file.readUInt32LE(4 + 8 * part) : file.length);
  const head = Buffer.alloc(4 + 8 * count);
  let end = head.length;
  const parts = Array.from({ length: count }, (_, part) => {
    const whole = file.subarray(offsetOf(part), offsetOf(part + 1));
    const isKept = part === PARTS.wordGraph ? hasWords : Object.values(PARTS).includes(part);
    const kept = !isKept ? Buffer.alloc(0) : part === PARTS.wordGraph ? packWordGraph(whole) : whole;
    head.writeUInt32LE(end, 4 + 8 * part);
    end += kept.length;
    return kept;
  });
  head.writeUInt32LE(count, 0);
  return Buffer.concat([head, ...parts]);
}

mkdirSync(FOLDER, { recursive: true });
for (const [name, hasWords] of Object.entries(READS_WORDS)) {
  const source = join(ROOT, `node_modules/@tesseract.js-data/${name}/4.0.0_best_int/${name}.traineddata.gz`);
  const file = gunzipSync(readFileSync(source));
  writeFileSync(join(FOLDER, `${name}.traineddata.gz`), gzipSync(pack(hasWords ? file : coarsen(file), hasWords)));
}
