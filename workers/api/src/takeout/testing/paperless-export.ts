import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dayAfter } from '#schema/language/wall-clock.ts';
import { unclearNote } from '../../documents/testing/papers.ts';
import { digest, item, paperlessDocument } from './archives.ts';
import { billOf, CONTRACT } from './lived-in.ts';

const papers = (today) => ({
  'originals/alt.txt': billOf(1, '2021-05-04', '2021-05-18'),
  'originals/Zähler.txt': unclearNote(2),
  'originals/handy.txt': CONTRACT,
  'originals/neu.txt': billOf(2, today, dayAfter(today, 10)),
});

/** The files of an export of paperless-ngx: three old letters, one of today, and one in the trash. */
export function paperlessExport(today) {
  const files = papers(today);
  const documents = (...all) =>
    Object.entries(files).map(([path, text], index) => paperlessDocument(index + 1, path, text, all[index]));
  const [old, unclear, ...others] = documents(
    { title: 'Alt', correspondent: 1, document_type: 1, tags: [1], archive_serial_number: 42 },
    { title: 'Zähler', document_type: 2, created: '2023-01-02T23:00:00Z', checksum: digest('md5', unclearNote(2)) },
    { title: 'Handy' },
    { title: 'Neu', created: today, added: `${today}T00:00:00Z` },
  );
  const manifest = [
    { model: 'paperless_mail.mailaccount', pk: 1, fields: { password: 'erfundenes-kennwort' } },
    item('correspondent', 1, { name: 'Glaser' }),
    item('documenttype', 1, { name: 'Rechnung' }),
    item('documenttype', 2, { name: 'Ablesung' }),
    item('documenttype', 3, { name: 'Urkunde' }),
    item('tag', 1, { name: 'Haus & Hof' }),
    item('customfield', 1, { name: 'Geprüft' }),
    item('customfieldinstance', 1, { document: 1, field: 1, value_bool: false }),
    item('customfield', 2, { name: 'Stock', data_type: 'select', extra_data: { select_options: ['Oben', 'Unten'] } }),
    item('customfieldinstance', 2, { document: 1, field: 2, value_select: 0 }),
    item('note', 1, { document: 1, note: 'Bar bezahlt', created: '2021-05-07T10:00:00Z' }),
    old,
    ...others,
    paperlessDocument(9, 'originals/weg.txt', 'weg', { title: 'Weg', deleted_at: '2022-01-01T00:00:00Z' }),
  ];
  return { ...files, 'manifest.json': manifest, 'json/Zähler-manifest.json': [unclear] };
}

/** With umlauts taken apart in the files' names. */
export function writeAsMacOs(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const target = join(folder, path.normalize('NFD'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, typeof content === 'string' ? content : JSON.stringify(content));
  }
}
