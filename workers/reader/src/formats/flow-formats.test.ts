import fc from 'fast-check';
import { expect, test } from 'vitest';
import { zipOf } from '#archive/testing/zip.ts';
import { FLOW_SAMPLES } from './testing/flow-samples.ts';
import { compoundFileOf } from './testing/make-mail.ts';
import { docxFiles, odfFiles } from './testing/make-office.ts';
import { filesOf, readFlow, refusalOf, toBytes } from './testing/read-flow.ts';

const binary = (text) => Buffer.from(text, 'latin1');
const stream = toBytes('x');

test.each(FLOW_SAMPLES)('$filename is read as $format', async ({ bytes, filename, format, says, children }) => {
  const document = await readFlow(bytes, filename);
  expect(document).toMatchObject({ format, text: expect.stringContaining(says) });
  expect(document.children).toHaveLength(children);
});

test.each(FLOW_SAMPLES.filter(({ format }) => !['csv', 'markdown'].includes(format)))(
  '$filename is told by its content, whatever its name',
  async ({ bytes, format }) => {
    expect((await readFlow(bytes, 'scan.pdf')).format).toBe(format);
  },
);

test.each([
  ['an encrypted Word or Excel file', compoundFileOf({ EncryptedPackage: stream }), /^encrypted: .*password/],
  [
    'an encrypted ODT',
    await zipOf({ ...odfFiles('text', ''), 'META-INF/manifest.xml': '<manifest:encryption-data/>' }),
    /^encrypted/,
  ],
  ['a Word 95 file', compoundFileOf({ WordDocument: binary('\xdc\xa5\x68\0') }), /^old_office: .*Word 95/],
  [
    'an encrypted Word 97 file',
    compoundFileOf({ WordDocument: binary('\xec\xa5\xc1\0\0\0\0\0\0\0\0\x01') }),
    /^encrypted/,
  ],
  ['an Excel file without its end', compoundFileOf({ Workbook: stream }), /^damaged/],
  ['an old presentation', compoundFileOf({ 'PowerPoint Document': stream }), /^other_office/],
  ['a presentation', await zipOf(odfFiles('presentation', '')), /^other_office: Presentations/],
  ['a Windows program', Buffer.concat([binary('MZ'), Buffer.alloc(4000)]), /^program/],
  ['a Linux program', binary('\x7fELF\x02\x01'), /^program/],
  ['a Java program', await zipOf({ 'META-INF/MANIFEST.MF': 'Manifest-Version: 1.0' }), /^program/],
  ['a RAR archive', binary('Rar!\x1a\x07\0'), /^other_archive: .*RAR/],
  ['an empty winmail.dat', binary('\x78\x9f\x3e\x22\0\0'), /^damaged/],
  ['half a DOCX', (await zipOf(docxFiles(''))).subarray(0, 300), /^damaged: .*cut off/],
  ['half an Outlook file', compoundFileOf({ WordDocument: stream }).subarray(0, 600), /^damaged: .*cut off/],
])('%s is refused with its cause', async (_, bytes, cause) => {
  expect(await refusalOf(bytes)).toMatch(cause);
});

test('a file with any byte changed, or cut off anywhere, is read or refused but never crashes', async () => {
  const change = fc.record({
    sample: fc.constantFrom(...FLOW_SAMPLES),
    at: fc.nat(),
    byte: fc.nat(255),
    cut: fc.boolean(),
  });
  const property = fc.asyncProperty(change, async ({ sample, at, byte, cut }) => {
    const place = at % sample.bytes.length;
    const bytes = cut ? sample.bytes.subarray(0, place + 1) : sample.bytes.with(place, byte);
    const readAll = async () => filesOf((await readFlow(bytes, sample.filename)).children);
    expect(await refusalOf(readAll)).toMatch(/^(read$|[a-z_]+: )/);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
