import { expect, test } from 'vitest';
import { envelopeOf } from '../testing/make-envelopes.ts';
import { compoundFileOf, mimePart, msgList, msgProperties, multipart } from '../testing/make-mail.ts';
import { filesOf, readFlow, refusalOf, textOf, toBytes } from '../testing/read-flow.ts';

const binary = (text) => Buffer.from(text, 'latin1');
const fileTime = (instant) => (BigInt(Date.parse(instant)) + 11_644_473_600_000n) * 10_000n;
const file = (name, content, rest = {}) => msgProperties({ '3707001F': name, '37010102': toBytes(content), ...rest });
const message = (properties, ...attachments) => ({
  ...msgProperties({ '001A001F': 'IPM.Note', ...properties }),
  ...msgList('attach', ...attachments),
});

/** LZFu in which every byte is a literal. */
function compressed(rtf, statedLength) {
  const body = binary(rtf.replace(/[^]{1,8}/g, '\0$&'));
  const head = binary('\0\0\0\0\0\0\0\0LZFu\0\0\0\0');
  head.writeUInt32LE(statedLength ?? body.length + 12);
  return Buffer.concat([head, body]);
}

test('an Outlook mail gives its header, text and attachments', async () => {
  const long = 'Seite '.repeat(2000);
  const properties = {
    '0037001F': 'Angebot',
    '0C1A001F': 'Ole Löwe',
    '0C1F001F': '/O=FIRMA/CN=OLE',
    '5D01001F': 'ole@loewe.example',
    '1000001F': 'Grüße\r\n',
    '00390040': fileTime('2026-03-02T23:30Z'),
  };
  const logo = file('image001.jpg', 'tiny', { '3712001F': 'image001' });
  const recipients = msgList(
    'recip',
    msgProperties({ '3001001F': 'Ida', '0C150003': 1n }),
    msgProperties({ '39FE001F': 'jan@b.example', '0C150003': 2n }),
  );
  const read = await readFlow(
    compoundFileOf({ ...message(properties, file('kurz.txt', 'kurz'), logo, file('lang.txt', long)), ...recipients }),
  );
  expect(read.text).toBe(
    'Von: Ole Löwe <ole@loewe.example>\nAn: Ida\nKopie: jan@b.example\nDatum: 03.03.2026\nBetreff: Angebot\nAnhänge: kurz.txt, lang.txt\nNicht gelesen: ein kleines Bild\n\nGrüße',
  );
  expect(await filesOf(read.children)).toEqual({ 'kurz.txt': 'kurz', 'lang.txt': long });
});

test.each([
  ['a code page', { '1000001E': binary('\xf1\xf7\xe5\xf2\0'), '3FFD0003': 1251n }, 'счет'],
  ['HTML', { '10130102': binary('<p>\xa3\xf3d\xbc'), '3FDE0003': 28592n }, 'Łódź'],
  ['compressed RTF', { '10090102': compressed("{\\rtf1{\\*\\htmltag <p>}Gr\\'fc\\'dfe}") }, 'Grüße'],
])('a body in %s is read', async (_, properties, text) => {
  expect(await textOf(compoundFileOf(message(properties)))).toBe(text);
});

test('a mail inside a mail becomes a mail of its own', async () => {
  const properties = {
    '0037001F': 'Frage 1/2',
    '0C1A001F': 'Brandt, Ida',
    '0C1F001F': 'ida@b.example',
    '1000001F': 'Wie groß?',
    '007D001F': 'Date: 1 Mar 2026 23:00 -0800',
  };
  const inner = message(properties, file('Maße "neu".txt', '3 m'));
  const [child] = (await readFlow(compoundFileOf(message({}, msgProperties({ '3701000D': inner }))))).children;
  const read = await readFlow(child.bytes());
  expect(child.filename).toBe('Frage 1-2.eml');
  expect(read).toMatchObject({
    title: 'Frage 1/2',
    mail: { sender: 'Brandt, Ida', date: '2026-03-01' },
    text: expect.stringMatching(/Wie groß\?$/),
  });
  expect(await filesOf(read.children)).toEqual({ 'Maße "neu".txt': '3 m' });
});

test('a signed mail is unwrapped, and an encrypted one refused', async () => {
  const parts = multipart(
    'signed',
    mimePart('Content-Type: text/plain', 'Anbei'),
    mimePart('Content-Type: application/pkcs7-signature', 'x'),
  );
  const ofClass = (name) => compoundFileOf(message({ '001A001F': name }, file('smime.p7m', parts)));
  expect(await readFlow(ofClass('IPM.Note.SMIME.MultipartSigned'))).toMatchObject({ text: 'Anbei', children: [] });
  const sealed = message({ '001A001F': 'IPM.Note.SMIME' }, file('smime.p7m', envelopeOf('x', '03')));
  expect(await refusalOf(compoundFileOf(sealed))).toMatch(/^encrypted/);
});

test('an attachment that is only a link is named and refused', async () => {
  const { children } = await readFlow(compoundFileOf(message({}, msgProperties({ '3707001F': 'Plan.pdf' }))));
  expect([children[0].filename, await refusalOf(children[0].bytes)]).toEqual([
    'Plan.pdf',
    expect.stringMatching(/^attachment_not_a_file/),
  ]);
});

test('RTF that claims gigabytes, and sectors that run in a circle, are refused', async () => {
  expect(await refusalOf(compoundFileOf(message({ '10090102': compressed('{\\rtf1}', 2 ** 31 - 9) })))).toMatch(
    /^damaged/,
  );
  const circular = Buffer.from(compoundFileOf(message({})));
  const directory = circular.readUInt32LE(48);
  circular.writeUInt32LE(directory, (circular.readUInt32LE(76) + 1) * 512 + directory * 4);
  expect(await refusalOf(circular)).toMatch(/^damaged: .*do not fit/);
});

test('a small picture that was attached is a document, though it has a content id', async () => {
  const picture = file('Bon.jpg', 'tiny', { '3712001F': 'f_1', '37140003': 0n });
  expect(await filesOf((await readFlow(compoundFileOf(message({}, picture)))).children)).toEqual({ 'Bon.jpg': 'tiny' });
});

test('a mail with too many attachments is refused', async () => {
  const attachments = Array.from({ length: 1001 }, () => file('a.txt', 'x'));
  expect(await refusalOf(compoundFileOf(message({}, ...attachments)))).toMatch(/^too_many_children: .*1000/);
});
