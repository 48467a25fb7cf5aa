import { type Content, toBytes } from './read-flow.ts';

const hex = (text: string): Buffer => Buffer.from(text, 'hex');

export const u16 = (...values: number[]): Buffer => Buffer.from(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);

/** Of BER, with no stated length, as a program writes it that signs while it streams. */
const open = (tag: number, ...inside: Uint8Array[]): Buffer => Buffer.concat([Buffer.of(tag, 0x80), ...inside, u16(0)]);

/** A signed envelope with the content in pieces of 100 bytes, or without content. `03` is the type of encrypted data. */
export function envelopeOf(content?: Content, type = '02'): Uint8Array {
  const bytes = toBytes(content ?? '');
  const pieces = Array.from({ length: Math.ceil(bytes.length / 100) }, (_, index) => {
    const piece = bytes.subarray(100 * index, 100 * (index + 1));
    return Buffer.concat([Buffer.of(4, piece.length), piece]);
  });
  const signed = open(0x30, hex('06092a864886f70d010701'), ...(content ? [open(0xa0, open(0x24, ...pieces))] : []));
  return toBytes(
    open(0x30, hex(`06092a864886f70d0107${type}`), open(0xa0, open(0x30, hex('0201013100'), signed, hex('3100')))),
  );
}

function attribute(level: number, id: number, content: Content): Buffer {
  const data = toBytes(content);
  return Buffer.concat([Buffer.of(level), u32(id, data.length), data, u16(data.reduce((sum, byte) => sum + byte, 0))]);
}

/** By tag. A string is Unicode text. The first is one with a name, such as Outlook always adds. */
function properties(values: Record<string, Content>): Buffer {
  const sized = (bytes: Uint8Array): Buffer =>
    Buffer.concat([u32(bytes.length), bytes, Buffer.alloc(-bytes.length & 3)]);
  const named = Buffer.concat([
    u32(0x8000000b),
    Buffer.alloc(16),
    u32(1),
    sized(Buffer.from('ab\0', 'utf16le')),
    u32(1),
  ]);
  const list = Object.entries(values).flatMap(([tag, value]) => [
    u32(Number.parseInt(tag, 16), 1),
    sized(typeof value === 'string' ? Buffer.from(`${value}\0`, 'utf16le') : value),
  ]);
  return Buffer.concat([u32(1 + list.length / 2), named, ...list]);
}

/** A `winmail.dat`. A file whose name ends in `.dat` is put in as a forwarded mail. */
export function winmailOf(body: string, files: Record<string, Content> = {}): Uint8Array {
  const attachments = Object.entries(files).flatMap(([name, content]) => [
    attribute(2, 0x69002, Buffer.alloc(14)),
    attribute(2, 0x18010, 'KURZ~1\0'),
    ...(name.endsWith('.dat')
      ? [attribute(2, 0x69005, properties({ '3701000D': Buffer.concat([Buffer.alloc(16), toBytes(content)]) }))]
      : [attribute(2, 0x6800f, content), attribute(2, 0x69005, properties({ '3707001F': name }))]),
  ]);
  const message = [attribute(1, 0x69007, u32(1252, 0)), attribute(1, 0x69003, properties({ '1000001F': body }))];
  return toBytes(Buffer.concat([hex('789f3e220100'), ...message, ...attachments]));
}
