import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { zipOf } from './testing/zip.ts';
import { BadFile } from './bad-archive.ts';
import { readFile } from './folder.ts';
import { openZip } from './open-zip.ts';
import { exportIn, loadRecord, planImport } from './plan.ts';
import { folderOf } from './testing/folder-of.ts';
import { zipStream } from './zip-stream.ts';

const seekable = (bytes) => ({
  size: bytes.length,
  read: async (offset, length) => bytes.slice(offset, offset + length),
});
const manifest = (more) => ({
  format: 'zettelwirtschaft',
  version: 1,
  exported_at: '',
  records: ['a.json'],
  missing: [],
  ...more,
});

describe('a ZIP', () => {
  test('gives back whatever was written into it', async () => {
    const files = fc.array(fc.record({ bytes: fc.uint8Array({ size: 'medium' }), compress: fc.boolean() }), {
      maxLength: 4,
    });
    const property = fc.asyncProperty(files, async (given) => {
      async function* entries() {
        for (const [index, { bytes, compress }] of given.entries())
          yield { path: `Größe/${index}`, content: new Blob([bytes]).stream(), compress };
      }
      const zip = new Uint8Array(await new Response(zipStream(entries())).arrayBuffer());
      const folder = await openZip(seekable(zip));
      for (const [index, { bytes }] of given.entries())
        expect(await readFile(folder, `Größe/${index}`.normalize('NFD'), Infinity)).toEqual(bytes);
    });
    await fc.assert(property, { seed: 6, numRuns: 25 });
  });

  test('with any one byte changed gives the right file or a clear refusal', async () => {
    const content = new TextEncoder().encode('Der Abschlag beträgt 87,00 € im Monat.');
    const zip = await zipOf({ 'a.txt': content });
    const outcomes = new Set();
    for (const place of zip.keys()) {
      const read = openZip(seekable(zip.with(place, zip[place] ^ 0x41))).then((folder) =>
        readFile(folder, 'a.txt', 1000),
      );
      outcomes.add(await read.then(String, (error) => error.reason ?? (error instanceof BadFile && 'bad_file')));
    }
    outcomes.delete('encrypted_zip');
    expect([...outcomes].sort()).toEqual([String(content), 'bad_file', 'not_a_zip']);
  });

  test('on a medium that fails is not called damaged', async () => {
    await expect(openZip({ size: 100, read: () => Promise.reject(new Error('unplugged')) })).rejects.toThrow(
      'unplugged',
    );
  });

  test('with more files than allowed is refused', async () => {
    const zip = await zipOf({ a: 'a', b: 'b' });
    await expect(openZip(seekable(zip), 1)).rejects.toMatchObject({ reason: 'archive_too_large' });
  });
});

describe('an export', () => {
  test('is found in the folder that packing it again has put around it', async () => {
    const record = { kind: 'tasks', data: [], files: {} };
    const folder = exportIn(
      folderOf({
        'Umzug/zettelwirtschaft.json': manifest(),
        'Umzug/a.json': record,
        'Umzug/documents/manifest.json': '',
      }),
    );
    const { source, records } = await planImport(folder);
    expect([source, await loadRecord(folder, records[0])]).toEqual(['zettelwirtschaft', record]);
  });

  test.each([
    ['newer_version', { format: 'zettelwirtschaft', version: 99, contents: {} }],
    ['damaged_manifest', manifest({ records: 'a.json' })],
    ['damaged_manifest', '{"format": "zettelwirt'],
  ])('is refused as %s', async (reason, content) => {
    await expect(planImport(folderOf({ 'zettelwirtschaft.json': content }))).rejects.toMatchObject({ reason });
  });
});
