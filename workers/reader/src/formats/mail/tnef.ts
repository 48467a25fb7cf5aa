// Outlook's `winmail.dat` [MS-OXTNEF]: a message's properties as a row of attributes.
import { decodeAs, decodeText } from '#schema/platform/decode-text.ts';
import { LIMITS } from '#schema/platform/limits.ts';
import { ByteReader, dataViewOf, hasAscii } from '../bytes.ts';
import { tooManyChildren, withinBounds } from '../errors.ts';
import type { FlowFormat } from '../format.ts';
import { charsetOf } from '../text/code-pages.ts';
import { childrenOf, documentOf, type MailMessage } from './message.ts';
import { dateOfFileTime, idOf, type MsgProperty, type OutlookProperties } from './msg-properties.ts';
import { messageOf } from './outlook-message.ts';

const SIGNATURE = '\x78\x9f\x3e\x22';
const ATTRIBUTE = {
  attachment: 0x9002,
  properties: 0x9003,
  recipients: 0x9004,
  ofAttachment: 0x9005,
  codePage: 0x9007,
};
const TYPE = { object: 0x0d, ansi: 0x1e, unicode: 0x1f, guid: 0x48, binary: 0x102 };
const EIGHT_BYTE_TYPES = [0x05, 0x06, 0x07, 0x14, 0x40];
const [SEVERAL_VALUES, FIRST_NAMED_ID, GUID_BYTES] = [0x1000, 0x8000, 16];

/** The attributes from before there were properties. */
const OLD_ATTRIBUTES: ReadonlyMap<number, [MsgProperty, number]> = new Map([
  [0x8004, ['subject', TYPE.ansi]],
  [0x800c, ['body', TYPE.ansi]],
  [0x800f, ['attachmentData', TYPE.binary]],
  [0x8010, ['shortFilename', TYPE.ansi]],
]);

const padded = (reader: ByteReader, length: number): Uint8Array => {
  const bytes = reader.take(length);
  reader.at += -length & 3;
  return bytes;
};

class TnefProperties implements OutlookProperties {
  readonly values = new Map<number, { type: number; bytes: Uint8Array }>();
  readonly lists: Record<'ATTACH' | 'RECIP', TnefProperties[]> = { ATTACH: [], RECIP: [] };
  charset: string | undefined;

  add(kind: 'ATTACH' | 'RECIP'): TnefProperties {
    const item = Object.assign(new TnefProperties(), { charset: this.charset });
    if (this.lists[kind].push(item) > 2 * LIMITS.children) throw tooManyChildren();
    return item;
  }

  read(reader: ByteReader): void {
    for (let count = reader.u32(); count > 0; count--) {
      const [tag, id] = [reader.u16(), reader.u16()];
      const type = tag & ~SEVERAL_VALUES;
      if (id >= FIRST_NAMED_ID) {
        reader.take(GUID_BYTES);
        const [hasName, length] = [reader.u32(), reader.u32()];
        if (hasName) padded(reader, length);
      }
      const varies = [TYPE.object, TYPE.ansi, TYPE.unicode, TYPE.binary].includes(type);
      const size = type === TYPE.guid ? GUID_BYTES : EIGHT_BYTE_TYPES.includes(type) ? 8 : 4;
      for (let left = varies || type !== tag ? reader.u32() : 1; left > 0; left--)
        this.values.set(id, { type, bytes: padded(reader, varies ? reader.u32() : size) });
    }
  }

  #bytes(property: MsgProperty, type: number): Uint8Array | undefined {
    const value = this.values.get(idOf(property));
    return value?.type === type ? value.bytes : undefined;
  }

  integer(property: MsgProperty): number | undefined {
    const bytes = this.#bytes(property, 0x03);
    return bytes && dataViewOf(bytes).getUint32(0, true);
  }

  time(property: MsgProperty): Date | undefined {
    const bytes = this.#bytes(property, 0x40);
    return bytes && dateOfFileTime(dataViewOf(bytes).getBigUint64(0, true));
  }

  binary(property: MsgProperty): Uint8Array | undefined {
    // An object that is no message is a compound file, such as a pasted table.
    return this.#bytes(property, TYPE.binary) ?? this.#bytes(property, TYPE.object)?.subarray(GUID_BYTES);
  }

  has(property: MsgProperty): boolean {
    return this.#bytes(property, TYPE.binary) !== undefined;
  }

  text(property: MsgProperty): string | undefined {
    const [unicode, ansi] = [this.#bytes(property, TYPE.unicode), this.#bytes(property, TYPE.ansi)?.filter(Boolean)];
    const text = unicode ? decodeAs(unicode, 'utf-16le') : ansi && decodeText(ansi, this.charset);
    return text?.replaceAll('\0', '') || undefined;
  }

  object(property: MsgProperty): TnefProperties | undefined {
    const inner = this.#bytes(property, TYPE.object)?.subarray(GUID_BYTES);
    return inner && isTnef(inner) ? parseTnef(inner) : undefined;
  }

  list(kind: 'ATTACH' | 'RECIP'): TnefProperties[] {
    return this.lists[kind];
  }
}

export const isTnef = (bytes: Uint8Array): boolean => hasAscii(bytes, SIGNATURE);

function parseTnef(bytes: Uint8Array): TnefProperties {
  const [message, reader] = [new TnefProperties(), new ByteReader(bytes, SIGNATURE.length + 2)];
  message.values.set(idOf('messageClass'), { type: TYPE.ansi, bytes: new TextEncoder().encode('IPM.Note') });
  withinBounds('winmail.dat', () => {
    // Gateways leave a line break after the last attribute.
    do readAttribute(reader, message);
    while (reader.left > 2);
  });
  return message;
}

function readAttribute(reader: ByteReader, message: TnefProperties): void {
  const [level, id] = [reader.u8(), reader.u32() & 0xffff];
  const data = reader.take(reader.u32());
  if (data.reduce((sum, byte) => (sum + byte) & 0xffff, 0) !== reader.u16() && id === 0x800f)
    throw new RangeError('The checksum of an attachment is wrong.');
  const content = new ByteReader(data);
  if (id === ATTRIBUTE.attachment) message.add('ATTACH');
  const owner = level === 1 ? message : (message.lists.ATTACH.at(-1) ?? message.add('ATTACH'));
  const old = OLD_ATTRIBUTES.get(id);
  if (old && !owner.values.has(idOf(old[0]))) owner.values.set(idOf(old[0]), { type: old[1], bytes: data });
  else if (id === ATTRIBUTE.codePage) message.charset = charsetOf(content.u32());
  else if (id === ATTRIBUTE.properties || id === ATTRIBUTE.ofAttachment) owner.read(content);
  else if (id === ATTRIBUTE.recipients)
    for (let rows = content.u32(); rows > 0; rows--) message.add('RECIP').read(content);
}

export const readTnef = (bytes: Uint8Array): MailMessage => messageOf(parseTnef(bytes));

export const TNEF: FlowFormat = {
  name: 'tnef',
  mimeType: 'application/vnd.ms-tnef',
  matches: isTnef,
  read: (bytes) => documentOf(readTnef(bytes)),
  children: (bytes) => childrenOf(readTnef(bytes)),
};
