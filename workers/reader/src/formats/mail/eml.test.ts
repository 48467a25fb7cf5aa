import { expect, test } from 'vitest';
import { emlOf, mimePart, multipart } from '../testing/make-mail.ts';
import { filesOf, readFlow, refusalOf, textOf } from '../testing/read-flow.ts';
import { sentOn } from './sent-on.ts';

const HEAD =
  'Von: Gartenbau Löwe <post@loewe.example>\nAn: Ida Brandt <ida@brandt.example>\nDatum: 03.03.2026\nBetreff: Ihre Rechnung';
const SIMPLE = emlOf('Content-Type: text/plain; charset=utf-8\r\n\r\nGrüße');
const binary = (text) => Buffer.from(text, 'latin1');
const plain = (text) => mimePart('Content-Type: text/plain', text);
const attached = (name, content, type = 'text/plain') =>
  mimePart(`Content-Type: ${type}\r\nContent-Disposition: attachment; ${name}`, content);

const entry = (body) => `From post@loewe.example Tue Mar  3 00:30:00 2026\n${emlOf(`\r\n${body}`)}\n\n`;

function png(height) {
  const bytes = Buffer.concat([binary('\x89PNG'), Buffer.alloc(40)]);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.each([
  ['as it came', SIMPLE],
  ['by an editor', `\ufeff\n${SIMPLE}`],
  ['in UTF-16', Buffer.from(`\ufeff${SIMPLE}`, 'utf16le')],
  ['with old Mac line ends', SIMPLE.replaceAll('\r\n', '\r')],
  ['from a mailbox', `From post@loewe.example Tue Mar  3 00:30:00 2026\n${SIMPLE}`],
])('a mail saved %s gives its header and its text', async (_, content) => {
  expect(await readFlow(content)).toMatchObject({
    text: `${HEAD}\n\nGrüße`,
    title: 'Ihre Rechnung',
    mail: { sender: 'Gartenbau Löwe', date: '2026-03-03' },
    hasChildren: false,
  });
});

test.each([
  ['; charset=iso-8859-15', binary('5 \xa4'), '5 €'],
  ['; charset=koi8-r', binary('\xd3\xde\xc5\xd4'), 'счет'],
  ['; charset=no-such', binary('Gr\xfc\xdfe'), 'Grüße'],
  ['', binary('Gr\xfc\xdfe'), 'Grüße'],
  ['', 'Grüße', 'Grüße'],
  ['; charset=us-ascii', 'Grüße', 'Grüße'],
  ['; charset=iso-8859-1', 'Grüße für 5 €', 'Grüße für 5 €'],
  ['; charset=utf-8', binary('Gr\xfc\xdfe'), 'Grüße'],
])('a body declared as "text/plain%s" is read as it was meant (%#)', async (charset, body, text) => {
  expect(await textOf(emlOf(mimePart(`Content-Type: text/plain${charset}`, body)))).toBe(`${HEAD}\n\n${text}`);
});

test('of two versions the one that the recipient saw is read, unless it has no words', async () => {
  const read = (html) =>
    textOf(emlOf(multipart('alternative', plain('Nur Text'), mimePart('Content-Type: text/html', html))));
  expect(await read('<table><tr><td>Summe<td>5</table>')).toBe(`${HEAD}\n\nSumme\t5`);
  expect(await read('<img src="cid:a">')).toBe(`${HEAD}\n\nNur Text`);
});

test('attachments and forwarded mails are children; logos and signatures are not', async () => {
  const inline = (name, bytes) => mimePart(`Content-Type: image/png; name=${name}\r\nContent-ID: <${name}>`, bytes);
  const mail = multipart(
    'mixed',
    multipart(
      'related',
      plain('Anbei'),
      inline('logo.png', png(80)),
      inline('icon.jpg', 'tiny'),
      inline('foto.png', png(1200)),
    ),
    attached("filename*=utf-8''Geb%C3%BChr.txt", '12,50'),
    attached('filename="../klein.png"', png(80), 'image/png'),
    attached('filename=smime.p7s', 'x', 'application/pkcs7-signature'),
    `Content-Type: message/rfc822\r\n\r\n${SIMPLE}`,
  );
  const { text, children } = await readFlow(emlOf(mail));
  expect(text).toContain(
    'Anhänge: foto.png, Gebühr.txt, klein.png, Anhang 4.eml\nNicht gelesen: kleine Bilder\n\nAnbei',
  );
  expect(await filesOf(children)).toMatchObject({ 'Gebühr.txt': '12,50', 'Anhang 4.eml': SIMPLE });
});

test('each mail of a mailbox is a child, and a sentence that begins with "From" ends none', async () => {
  const { children } = await readFlow(entry('Eins\n\nFrom Monday at 10:30 on\nwe are open') + entry('Zwei'));
  expect(await Promise.all(children.map((child) => textOf(child.bytes())))).toEqual([
    `${HEAD}\n\nEins\n\nFrom Monday at 10:30 on\nwe are open`,
    `${HEAD}\n\nZwei`,
  ]);
});

test('a mailbox may hold 1000 mails', async () => {
  expect((await readFlow(entry('Hallo').repeat(1000))).children).toHaveLength(1000);
  expect(await refusalOf(entry('Hallo').repeat(1001))).toMatch(/^too_many_children: .*1000/);
});

test.each([
  [
    'is encrypted',
    mimePart('Content-Type: application/pkcs7-mime; smime-type=enveloped-data', 'x'),
    /^encrypted: .*S\/MIME/,
  ],
  ['has too many parts', multipart('mixed', ...Array(1001).fill(plain('x'))), /^mail_too_intricate: .*1000/],
])('a mail that %s is refused', async (_, part, cause) => {
  expect(await refusalOf(emlOf(part))).toMatch(cause);
});

test.each([
  ['Tue, 31 Mar 2026 23:59:00 -0800', '2026-03-31'],
  ['3 mar 26 00:30 GMT', '2026-03-03'],
  ['2026-03-03T00:30:00+01:00', '2026-03-03'],
  ['Mon, 30 Feb 2026 10:00:00 +0100', undefined],
  ['gestern', undefined],
])('a mail dated %j was sent on %s', (header, date) => {
  expect(sentOn(header)).toBe(date);
});

test('a mail that breaks off is said to, and a whole one is not', async () => {
  const whole = emlOf(multipart('mixed', plain('Anbei'), attached('filename=a.txt', 'Rechnung')));
  expect((await readFlow(`${whole}\r\nAuf Viren geprüft`)).caution).toBeUndefined();
  expect((await readFlow(Buffer.from(`\ufeff${whole}`, 'utf16le'))).caution).toBeUndefined();
  expect((await readFlow(whole.slice(0, -16))).caution.en).toContain('breaks off');
});
