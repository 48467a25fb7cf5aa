import { pack, recordTitled, unpack } from './archives.ts';

/** The export of lived-in.ts with five faults. `tasks` is the path of the record that is no JSON. */
export async function damaged(zip) {
  const files = await unpack(zip);
  files[recordTitled(files, 'Fenster').files.original][0] ^= 1;
  delete files[recordTitled(files, 'Stapel').files.original];
  files[recordTitled(files, 'Handy').files.pages] = '{"number":';
  recordTitled(files, 'Unklar').data.found = 7;
  const tasks = Object.keys(files).find((path) => path.endsWith('-tasks.json'));
  files[tasks] = 'kein JSON';
  return { archive: await pack(files), tasks };
}

/** Each with its name, what makes it of a sound export, and the status and reason of its refusal. */
export const NO_ARCHIVES = [
  ['no ZIP', () => 'Guten Tag', 415, 'not_a_zip'],
  ['an empty body', () => '', 415, 'not_a_zip'],
  ['half a ZIP', (zip) => zip.slice(0, zip.length / 2), 415, 'not_a_zip'],
  ['a ZIP of papers', async () => new Blob([await pack({ 'a.txt': 'a' })]).stream(), 415, 'no_manifest'],
  [
    'a newer version',
    () => pack({ 'zettelwirtschaft.json': { format: 'zettelwirtschaft', version: 99 } }),
    415,
    'newer_version',
  ],
  ['a broken manifest', () => pack({ 'manifest.json': '[{"password": kennwort}]' }), 400, 'damaged_manifest'],
];
