// The envelope of a signed file or mail: `.p7m`, after RFC 5652. The signature is not verified.
import type { BaseBlock } from 'asn1js';
import { ReaderError } from '../../reader-error.ts';
import { asciiOf, joinBytes } from '../bytes.ts';
import { cutOff } from '../errors.ts';
import { decodeBase64 } from '../mail/large-parts.ts';

/** A sequence that begins with a content type of PKCS #7 or S/MIME, in hex. */
const ENVELOPE = /^30(?:[0-7].|80|81..|82.{4}|83.{6}|84.{8})06(?:092a864886f70d0107|0b2a864886f70d01091001)(..)/;
const SIGNED_DATA = '02';
const ARMOUR = /^-----BEGIN (?:PKCS7|CMS)-----\s+/;
/** A streamed file holds its content in pieces, of 1,000 bytes with some programs. */
const MOST_PIECES = 100_000;

export const encryptedContent = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'encrypted', {
    de: 'Der Inhalt ist mit S/MIME oder PGP verschlüsselt. Bitte öffnen Sie ihn in Ihrem Mailprogramm und speichern Sie Text und Anhänge einzeln.',
    en: 'The content is encrypted with S/MIME or PGP. Please open it in your mail program and save the text and the attachments themselves.',
  });

const onlySignature = (): ReaderError =>
  new ReaderError('UNSUPPORTED_FORMAT', 'signature_only', {
    de: 'Diese Datei enthält nur eine Signatur oder ein Zertifikat. Bitte laden Sie das Dokument hoch, zu dem sie gehört.',
    en: 'This file holds only a signature or a certificate. Please upload the document that it belongs to.',
  });

const contentTypeOf = (bytes: Uint8Array): string | undefined =>
  ENVELOPE.exec(Array.from(bytes.subarray(0, 20), (byte) => byte.toString(16).padStart(2, '0')).join(''))?.[1];

/** The envelope's bytes, also where it was saved as base64. */
function envelopeIn(bytes: Uint8Array): Uint8Array | undefined {
  if (bytes[0] === 0x30) return contentTypeOf(bytes) ? bytes : undefined;
  const text = bytes.subarray(ARMOUR.exec(asciiOf(bytes, 0, 32))?.[0].length ?? 0);
  if (text[0] !== 0x4d || !contentTypeOf(decodeBase64(text.subarray(0, 28)))) return undefined;
  const end = text.indexOf(0x2d);
  return decodeBase64(end < 0 ? text : text.subarray(0, end));
}

async function contentOf(envelope: Uint8Array): Promise<Uint8Array> {
  if (contentTypeOf(envelope) !== SIGNED_DATA) throw encryptedContent();
  const { fromBER, Constructed, OctetString } = await import('asn1js');
  const inside = (block?: BaseBlock): BaseBlock[] => (block instanceof Constructed ? block.valueBlock.value : []);
  const piecesOf = (block?: BaseBlock): Uint8Array[] => {
    if (!(block instanceof OctetString)) throw cutOff('P7M');
    return block.idBlock.isConstructed ? block.valueBlock.value.flatMap(piecesOf) : [block.valueBlock.valueHexView];
  };
  let root: BaseBlock;
  try {
    const { offset, result } = fromBER(envelope, { maxNodes: MOST_PIECES, maxContentLength: envelope.length });
    if (offset < 0) throw cutOff('P7M');
    root = result;
  } catch {
    throw cutOff('P7M');
  }
  const [, , encapsulated] = inside(inside(inside(root)[1])[0]);
  if (inside(encapsulated).length === 1) throw onlySignature();
  return joinBytes(piecesOf(inside(inside(encapsulated)[1])[0]));
}

/** Each who signs may add an envelope. */
const MOST_ENVELOPES = 5;

/** What was signed, or the same bytes if they are no envelope. */
export async function withoutSignatures(bytes: Uint8Array): Promise<Uint8Array> {
  let content = bytes;
  for (let envelope, count = 0; count < MOST_ENVELOPES && (envelope = envelopeIn(content)); count++)
    content = await contentOf(envelope);
  return content;
}
