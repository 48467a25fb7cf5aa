import { createHash } from 'node:crypto';
import type { Size } from '../picture/plane.ts';

export interface PdfPage {
  content?: string;
  /** Further entries of the page's dictionary. */
  entries?: string;
  /** A grey JPEG that fills the page, under the content. */
  scan?: Size & { jpeg: Uint8Array };
  /** Where it lies instead: width, height, left and bottom. */
  place?: number[];
}

interface Options {
  /** Further entries of the catalog. */
  catalog?: string;
  /** Further entries of the font. */
  font?: string;
  /** Further streams, which get the object numbers from 4 on. */
  streams?: string[];
  password?: string;
}

/** Draws a line in Helvetica, `top` points below the upper edge of a page of A4. */
export function textAt(left: number, top: number, text: string, size = 11, settings = ''): string {
  const encoded = text.replace(/[()\\]/g, '\\$&').replaceAll('€', '\x80');
  return `BT /F ${size} Tf ${settings} ${left} ${842 - top} Td (${encoded}) Tj ET\n`;
}

export const linesAt = (left: number, top: number, lines: string[], size = 11): string =>
  lines.map((line, index) => textAt(left, top + 1.4 * size * index, line, size)).join('');

export function makePdf(
  pages: PdfPage[],
  { catalog = '', font = '', streams = [], password }: Options = {},
): Uint8Array {
  const lock = password === undefined ? undefined : lockOf(password);
  const objects = ['', '', `<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding ${font}>>`];
  const add = (object: string): string => `${objects.push(object)} 0 R`;
  const addStream = (data: Uint8Array, entries = ''): string => {
    const stored = Buffer.from(lock?.encrypt(objects.length + 1, data) ?? data).toString('latin1');
    return add(`<< ${entries} /Length ${stored.length} >>\nstream\n${stored}\nendstream`);
  };
  for (const stream of streams) addStream(Buffer.from(stream));
  const kids = pages.map(
    ({ content = '', entries = '', place: [width, height, left, bottom] = [595, 842, 0, 0], scan }) => {
      const image =
        scan &&
        addStream(
          scan.jpeg,
          `/Subtype /Image /Width ${scan.width} /Height ${scan.height} /ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /DCTDecode`,
        );
      const contents = addStream(
        Buffer.from((image ? `q ${width} 0 0 ${height} ${left} ${bottom} cm /I Do Q\n` : '') + content, 'latin1'),
      );
      const resources = `/Font << /F 3 0 R >> ${image ? `/XObject << /I ${image} >>` : ''}`;
      return add(
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << ${resources} >> /Contents ${contents} ${entries} >>`,
      );
    },
  );
  objects[0] = `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`;
  objects[1] = `<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`;
  const trailer = lock ? `/Encrypt ${add(lock.dictionary)} /ID [(id) (id)]` : '';
  return fileOf(objects, trailer);
}

function fileOf(objects: string[], trailer: string): Uint8Array {
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, index) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  });
  file += `${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return new Uint8Array(Buffer.from(file, 'latin1'));
}

/** The standard security handler, revision 2 (ISO 32000-1, 7.6.3). */
function lockOf(password: string): { dictionary: string; encrypt(object: number, data: Uint8Array): Uint8Array } {
  const padding = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');
  const md5 = (...parts: Uint8Array[]): Buffer => createHash('md5').update(Buffer.concat(parts)).digest();
  const owner = Buffer.alloc(32, 7);
  const padded = Buffer.concat([Buffer.from(password, 'latin1'), padding]).subarray(0, 32);
  const key = md5(padded, owner, Buffer.from('c0ffffff', 'hex'), Buffer.from('id')).subarray(0, 5);
  const user = Buffer.from(rc4(key, padding)).toString('hex');
  return {
    dictionary: `<< /Filter /Standard /V 1 /R 2 /P -64 /O <${owner.toString('hex')}> /U <${user}> >>`,
    encrypt: (object, data) => rc4(md5(key, Uint8Array.of(object, object >> 8, 0, 0, 0)).subarray(0, 10), data),
  };
}

function rc4(key: Uint8Array, data: Uint8Array): Uint8Array {
  const state = Buffer.from(Array.from({ length: 256 }, (_, index) => index));
  let other = 0;
  const swap = (at: number, extra: number): number => {
    const value = state.readUint8(at);
    other = (other + value + extra) & 255;
    state[at] = state.readUint8(other);
    state[other] = value;
    return state.readUint8((state.readUint8(at) + value) & 255);
  };
  for (let at = 0; at < 256; at++) swap(at, key[at % key.length] ?? 0);
  other = 0;
  return data.map((byte, at) => byte ^ swap((at + 1) & 255, 0));
}
