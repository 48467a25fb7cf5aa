import { createHash } from 'node:crypto';

/** What ISO 32000 pads a password with. */
const PADDING = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');
const FILE_ID = Buffer.alloc(16, 7);

const md5 = (...parts) => createHash('md5').update(Buffer.concat(parts)).digest();

/** Node's OpenSSL no longer offers RC4. */
function rc4(key, data) {
  const state = Array.from({ length: 256 }, (_, index) => index);
  const swap = (a, b) => ([state[a], state[b]] = [state[b], state[a]]);
  for (let i = 0, j = 0; i < 256; i++) swap(i, (j = (j + state[i] + key[i % key.length]) % 256));
  let j = 0;
  return data.map((byte, index) => {
    const i = (index + 1) % 256;
    swap(i, (j = (j + state[i]) % 256));
    return byte ^ state[(state[i] + state[j]) % 256];
  });
}

/** The standard security handler, revision 2. */
function lockWith(password) {
  const padded = Buffer.concat([Buffer.from(password, 'latin1'), PADDING]).subarray(0, 32);
  const owner = rc4(md5(padded).subarray(0, 5), padded);
  const key = md5(padded, owner, Buffer.from('fcffffff', 'hex'), FILE_ID).subarray(0, 5);
  const [o, u, id] = [owner, rc4(key, PADDING), FILE_ID].map((bytes) => `<${bytes.toString('hex')}>`);
  return {
    trailer: `/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O ${o} /U ${u}>> /ID [${id} ${id}]`,
    seal: (bytes, number) => rc4(md5(key, Buffer.from([number, 0, 0, 0, 0])).subarray(0, 10), bytes),
  };
}

/** A PDF of A4 pages, each given as its lines of Latin-1 text without brackets. */
export function makePdf(pages, { password } = {}) {
  const lock = password ? lockWith(password) : { trailer: '', seal: (bytes) => bytes };
  const objects = [
    '<</Type /Catalog /Pages 2 0 R>>',
    `<</Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${4 + 2 * index} 0 R`).join(' ')}]>>`,
    '<</Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding>>',
  ];
  for (const lines of pages) {
    const number = objects.length + 2;
    const text = `BT /F 13 Tf 70 780 Td 28 TL ${lines.map((line) => `(${line}) '`).join(' ')} ET`;
    objects.push(
      `<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources <</Font <</F 3 0 R>>>> /Contents ${number} 0 R>>`,
      `<</Length ${text.length}>>\nstream\n${lock.seal(Buffer.from(text, 'latin1'), number).toString('latin1')}\nendstream`,
    );
  }

  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1} /Root 1 0 R ${lock.trailer}>>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, 'latin1');
}
