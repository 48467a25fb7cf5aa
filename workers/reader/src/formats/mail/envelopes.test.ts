import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSignatures } from '../signed/signed-data.ts';
import { envelopeOf, winmailOf } from '../testing/make-envelopes.ts';
import { compoundFileOf, emlOf, mimePart, msgList, msgProperties, multipart } from '../testing/make-mail.ts';
import { filesOf, readFlow, refusalOf } from '../testing/read-flow.ts';

const FILES = { 'Rechnung März.txt': 'Die erste', 'Rechnung April.txt': 'Die zweite' };
const plain = (text) => mimePart('Content-Type: text/plain; charset=utf-8', text);
const withDat = (body, dat) =>
  emlOf(multipart('mixed', plain(body), mimePart('Content-Type: application/ms-tnef; name=winmail.dat', dat)));

test("the files in winmail.dat are the mail's attachments, and its text stands once", async () => {
  const { text, children } = await readFlow(withDat('Guten Tag,\nanbei.', winmailOf('Guten Tag, anbei.', FILES)));
  expect(await filesOf(children)).toEqual(FILES);
  expect(text.match(/Guten Tag/g)).toHaveLength(1);
});

test('text that only winmail.dat holds is read, and so is a mail inside it', async () => {
  const dat = winmailOf('Bitte zahlen Sie.', { 'innen.dat': winmailOf('Die Anfrage', FILES) });
  const { text, children } = await readFlow(withDat('Von unterwegs gesendet', dat));
  expect(text).toMatch(/unterwegs gesendet\s+Bitte zahlen Sie/);
  const inner = await readFlow(await children[0].bytes());
  expect([inner.text, await filesOf(inner.children)]).toEqual([expect.stringContaining('Die Anfrage'), FILES]);
});

test('a winmail.dat that is cut off costs the mail nothing, and is refused under its name', async () => {
  const { text, children } = await readFlow(withDat('Anbei.', winmailOf('', FILES).subarray(0, -9)));
  expect([text, children[0].filename]).toEqual([expect.stringContaining('Anbei.'), 'winmail.dat']);
  expect(await refusalOf(await children[0].bytes())).toMatch(/^damaged/);
});

test('whatever was signed comes out whole: signed twice, and as base64', async () => {
  const property = fc.asyncProperty(fc.uint8Array({ minLength: 1, maxLength: 999, size: 'max' }), async (bytes) => {
    const base64 = Buffer.from(envelopeOf(bytes)).toString('base64').replace(/.{64}/g, '$&\n');
    const texts = [base64, `-----BEGIN PKCS7-----\n${base64}\n-----END PKCS7-----\n`].map((text) => Buffer.from(text));
    for (const file of [envelopeOf(bytes), envelopeOf(envelopeOf(bytes)), ...texts])
      expect([...(await withoutSignatures(file))]).toEqual([...bytes]);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each([
  ['cut off', envelopeOf('x'.repeat(900)).subarray(0, 500), /^damaged/],
  ['cut off between two pieces', envelopeOf('x'.repeat(900)).subarray(0, 39 + 2 * 102), /^damaged/],
  ['encrypted', envelopeOf('x', '03'), /^encrypted/],
  ['without content', envelopeOf(), /^signature_only/],
])('an envelope that is %s is refused', async (_, bytes, cause) => {
  expect(await refusalOf(bytes)).toMatch(cause);
});

const signed = envelopeOf(
  multipart('mixed', plain('Größe'), mimePart('Content-Type: application/pdf; name=a.pdf', 'x')),
);

test.each([
  ['EML', emlOf(mimePart('Content-Type: application/pkcs7-mime; name=smime.p7m', signed))],
  [
    'MSG',
    compoundFileOf({
      ...msgProperties({ '001A001F': 'IPM.Note.SMIME' }),
      ...msgList('attach', msgProperties({ '37010102': signed })),
    }),
  ],
  ['smime.p7m', signed],
])('a signed mail is read from its %s', async (_, file) => {
  const { text, children } = await readFlow(file);
  expect([text, await filesOf(children)]).toEqual([expect.stringContaining('Größe'), { 'a.pdf': 'x' }]);
});
