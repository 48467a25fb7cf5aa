import { decodeAs, decodeText } from '#schema/platform/decode-text.ts';
import type { CompoundEntry } from '../archive/compound-file.ts';
import { dataViewOf } from '../bytes.ts';
import { charsetOf } from '../text/code-pages.ts';

/** The ids of [MS-OXPROPS]. */
const IDS = {
  messageClass: '001A',
  subject: '0037',
  submitTime: '0039',
  representingName: '0042',
  representingAddress: '0065',
  transportHeaders: '007D',
  recipientType: '0C15',
  senderName: '0C1A',
  senderAddress: '0C1F',
  deliveryTime: '0E06',
  body: '1000',
  compressedRtf: '1009',
  html: '1013',
  displayName: '3001',
  address: '3003',
  attachmentData: '3701',
  shortFilename: '3704',
  filename: '3707',
  mimeType: '370E',
  contentId: '3712',
  attachmentFlags: '3714',
  smtpAddress: '39FE',
  internetCodePage: '3FDE',
  messageCodePage: '3FFD',
  senderSmtpAddress: '5D01',
} as const;
export type MsgProperty = keyof typeof IDS;

const TYPES = { ansi: '001E', unicode: '001F', binary: '0102', object: '000D' };
const RECORD_BYTES = 16;
const MS_FROM_1601_TO_1970 = 11_644_473_600_000;

export const idOf = (property: MsgProperty): number => Number.parseInt(IDS[property], 16);

export function dateOfFileTime(ticks: bigint): Date | undefined {
  const time = Number(ticks / 10_000n) - MS_FROM_1601_TO_1970;
  return time > 0 ? new Date(time) : undefined;
}

/** The properties of a message, a recipient or an attachment. */
export interface OutlookProperties {
  integer(property: MsgProperty): number | undefined;
  time(property: MsgProperty): Date | undefined;
  /** Whether there is a binary value. */
  has(property: MsgProperty): boolean;
  binary(property: MsgProperty): Uint8Array | undefined;
  text(property: MsgProperty): string | undefined;
  object(property: MsgProperty): OutlookProperties | undefined;
  list(kind: 'ATTACH' | 'RECIP'): OutlookProperties[];
}

/** As an Outlook file holds them [MS-OXMSG]. */
export class MsgProperties implements OutlookProperties {
  readonly #entries: ReadonlyMap<string, CompoundEntry>;
  readonly #records: DataView;
  readonly #charset: string | undefined;

  constructor(storage: CompoundEntry, outerCharset?: string) {
    this.#entries = new Map(storage.entries().map((entry) => [entry.name.toUpperCase(), entry]));
    this.#records = dataViewOf(this.#entries.get('__PROPERTIES_VERSION1.0')?.bytes() ?? new Uint8Array());
    this.#charset = charsetOf(this.integer('messageCodePage') ?? this.integer('internetCodePage')) ?? outerCharset;
  }

  #stream(property: MsgProperty, type: string): CompoundEntry | undefined {
    return this.#entries.get(`__SUBSTG1.0_${IDS[property]}${type}`);
  }

  /** Where a fixed-length value stands. The header before the records varies in length, so they count from the end. */
  #valueAt(property: MsgProperty): number | undefined {
    const id = idOf(property);
    for (let at = this.#records.byteLength - RECORD_BYTES; at >= 8; at -= RECORD_BYTES) {
      if (this.#records.getUint16(at + 2, true) === id) return at + 8;
    }
    return undefined;
  }

  integer(property: MsgProperty): number | undefined {
    const at = this.#valueAt(property);
    return at && this.#records.getUint32(at, true);
  }

  time(property: MsgProperty): Date | undefined {
    const at = this.#valueAt(property);
    return at ? dateOfFileTime(this.#records.getBigUint64(at, true)) : undefined;
  }

  has(property: MsgProperty): boolean {
    return this.#stream(property, TYPES.binary) !== undefined;
  }

  binary(property: MsgProperty): Uint8Array | undefined {
    return this.#stream(property, TYPES.binary)?.bytes();
  }

  text(property: MsgProperty): string | undefined {
    const unicode = this.#stream(property, TYPES.unicode)?.bytes();
    const ansi = this.#stream(property, TYPES.ansi)?.bytes().filter(Boolean);
    const text = unicode ? decodeAs(unicode, 'utf-16le') : ansi && decodeText(ansi, this.#charset);
    return text?.replaceAll('\0', '') || undefined;
  }

  object(property: MsgProperty): MsgProperties | undefined {
    const storage = this.#stream(property, TYPES.object);
    return storage && new MsgProperties(storage, this.#charset);
  }

  list(kind: 'ATTACH' | 'RECIP'): MsgProperties[] {
    return [...this.#entries]
      .filter(([name]) => name.startsWith(`__${kind}_VERSION1.0_`))
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([, storage]) => new MsgProperties(storage, this.#charset));
  }
}
