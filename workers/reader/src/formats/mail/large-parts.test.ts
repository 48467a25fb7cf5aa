import PostalMime from 'postal-mime';
import { afterEach, expect, test, vi } from 'vitest';
import { emlOf, mimePart, multipart } from '../testing/make-mail.ts';
import { toBytes } from '../testing/read-flow.ts';
import { parseMime } from './mime.ts';

const TEXT = mimePart('Content-Type: text/plain', 'Anbei');

function scan(size = 300_000) {
  const content = Uint8Array.from({ length: size }, (_, at) => (at * at) >> 3);
  return mimePart('Content-Type: application/pdf; name=a.pdf', content).replace(/[\w+/]{76}/g, '$&\r\n');
}

const forwarding = (part, fields = '') =>
  emlOf(multipart('mixed', TEXT, `Content-Type: message/rfc822${fields}\r\n\r\n${emlOf(part)}`));

const contents = (attachments) => attachments.map((bytes) => Buffer.from(bytes).toString('base64'));

/** The attachments as the parser gives them for the whole mail, as we give them, and the most that it got from us. */
async function bothWays(mail) {
  const whole = await PostalMime.parse(mail, { forceRfc822Attachments: true });
  const parse = vi.spyOn(PostalMime, 'parse');
  const { attachments } = await parseMime(toBytes(mail));
  return {
    expected: contents(whole.attachments.map(({ content }) => content)),
    actual: contents(attachments.map(({ read }) => read())),
    bytesParsed: Math.max(...parse.mock.calls.map(([source]) => source.byteLength)),
  };
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['attached', emlOf(multipart('mixed', TEXT, scan(), scan(300_001), scan(300_002)))],
  ['inside a forwarded mail', forwarding(multipart('related', scan(), TEXT, scan(300_001)))],
  ['the whole of a forwarded mail', forwarding(scan())],
  ['forwarded with bare line feeds', forwarding(multipart('related', TEXT, scan())).replaceAll('\r\n', '\n')],
])('a large part that is %s comes out byte for byte, and the parser never sees it', async (_, mail) => {
  const { expected, actual, bytesParsed } = await bothWays(mail);
  expect(actual).toEqual(expected);
  expect(bytesParsed).toBeLessThan(2000);
});

test('a mail that was forwarded as quoted-printable is decoded all the same', async () => {
  const part = multipart('related', TEXT, scan(300_001)).replaceAll('=', '=3D');
  const { expected, actual } = await bothWays(forwarding(part, '\r\nContent-Transfer-Encoding: quoted-printable'));
  expect(actual).toEqual(expected);
});
