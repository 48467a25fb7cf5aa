import { afterAll, beforeAll, expect, test } from 'vitest';
import { zipOf } from '#archive/testing/zip.ts';
import { borrowInstallation } from '../../../../e2e/support/installation-pool.ts';
import { FLOW_SAMPLES } from './testing/flow-samples.ts';
import { compoundFileOf, emlOf, mimePart, multipart } from './testing/make-mail.ts';
import { toBytes } from './testing/read-flow.ts';

let product;
beforeAll(async () => {
  product = await borrowInstallation();
});
afterAll(() => product.stop());

const textOf = ({ id }) => product.call(`/api/documents/${id}/text`);

test.each(FLOW_SAMPLES)('$filename is read inside the Worker', async ({ filename, bytes, format, says, children }) => {
  const document = await product.add(filename, bytes);
  expect(document).toMatchObject({ status: 'READY', format, has_images: false });
  expect(await textOf(document)).toContain(says);
  const inside = await Promise.all(document.children.map(product.settled));
  expect(inside.map(({ status }) => status)).toEqual(Array(children).fill('READY'));
});

test('a letter in a ZIP in a Windows-1252 mail becomes a document', async () => {
  const body = mimePart(
    'Content-Type: text/plain; charset=windows-1252',
    Buffer.from('\x84Anbei\x93: 5 \x80', 'latin1'),
  );
  const zip = mimePart('Content-Type: application/zip; name=Post.zip', await zipOf({ 'Brief.txt': 'Ganz innen' }));
  const mail = await product.add('post', emlOf(multipart('mixed', body, zip)));
  const archive = await product.settled(mail.children[0]);
  const letter = await product.settled(archive.children[0]);
  expect(await textOf(mail)).toContain('„Anbei“: 5 €');
  expect([letter.filename, await textOf(letter)]).toEqual(['Brief.txt', 'Ganz innen']);
});

test("the names in a ZIP are no paper's sender, day or demand", async () => {
  const names = ['Stadtwerke Holm GmbH.txt', 'Rechnung vom 03.03.2026, zahlbar bis 03.03.2036.txt'];
  const archive = await product.add('Post.zip', await zipOf(Object.fromEntries(names.map((name) => [name, name]))));
  expect(archive).toMatchObject({ title: 'Post', demands: [], review_status: 'OK' });
  expect(Object.values(archive.fields).filter((field) => field?.value)).toEqual([]);
});

test('a refusal reaches the user with its cause', async () => {
  const { status, error } = await product.add('geheim.docx', compoundFileOf({ EncryptedPackage: toBytes('x') }));
  expect(status).toBe('FAILED');
  expect(error).toMatchObject({ code: 'UNSUPPORTED_FORMAT', message: expect.stringContaining('Passwort') });
});
