// Files that are told apart only to say why they are not read, and what to do instead.
import type { Localized } from '#schema/language/language.ts';
import { ReaderError } from '../reader-error.ts';
import { compoundFileWith } from './archive/compound-file.ts';
import { type OfficePackage, packageWith } from './archive/package.ts';
import { hasAscii } from './bytes.ts';
import type { FlowFormat } from './format.ts';
import { ENCRYPTED_OFFICE_FILE, OLD_OFFICE_FILE } from './office/errors.ts';
import { mainPart } from './office/relationships.ts';

type Signature = (bytes: Uint8Array) => boolean | Promise<boolean>;

const beginsWith =
  (...signatures: string[]): Signature =>
  (bytes) =>
    signatures.some((signature) => hasAscii(bytes, signature));

function unsupported(reason: string, signatures: Signature[], message: Localized): FlowFormat {
  return {
    name: reason,
    mimeType: 'application/octet-stream',
    async matches(bytes) {
      for (const matches of signatures) if (await matches(bytes)) return true;
      return false;
    },
    read() {
      throw new ReaderError('UNSUPPORTED_FORMAT', reason, message);
    },
  };
}

const isLockedOpenDocument = async (parts: OfficePackage): Promise<boolean> =>
  parts.has('mimetype') && (await parts.text('META-INF/manifest.xml')).includes(':encryption-data');

const isOtherOfficeFile = async (parts: OfficePackage): Promise<boolean> =>
  (await mainPart(parts)) !== '' ||
  parts.has('Index/Document.iwa') ||
  parts.has('FixedDocumentSequence.fdseq') ||
  /^application\/(vnd\.oasis\.opendocument|vnd\.sun\.xml|epub)/.test(await parts.text('mimetype'));

export const ENCRYPTED_OFFICE = unsupported(
  'encrypted',
  [compoundFileWith(/^EncryptedPackage$/), packageWith(isLockedOpenDocument)],
  ENCRYPTED_OFFICE_FILE,
);

export const UNSUPPORTED_FORMATS: readonly FlowFormat[] = [
  unsupported(
    'old_office',
    [beginsWith('\x09\0\x04\0', '\x09\x02\x06\0', '\x09\x04\x06\0', '\xdb\xa5-\0')],
    OLD_OFFICE_FILE,
  ),
  unsupported('other_office', [packageWith(isOtherOfficeFile), compoundFileWith(/^PowerPoint Document$/i)], {
    de: 'Präsentationen, Zeichnungen, E-Books sowie XPS-, XLSB-, Pages- und Numbers-Dateien werden nicht gelesen. Bitte speichern Sie die Datei als PDF.',
    en: 'Presentations, drawings, e-books and XPS, XLSB, Pages or Numbers files are not read. Please save the file as a PDF.',
  }),
  unsupported(
    'program',
    [
      // A letter may begin with "MZ" too, but has no zero after it.
      (bytes) => hasAscii(bytes, 'MZ') && bytes.subarray(0, 64).includes(0),
      beginsWith('\x7fELF', '\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe', '\xca\xfe\xba\xbe', '\0asm'),
      packageWith((parts) => parts.has('META-INF/MANIFEST.MF') || parts.has('AndroidManifest.xml')),
    ],
    {
      de: 'Diese Datei ist ein Programm und kein Dokument. Falls sie als Rechnung kam, öffnen Sie sie bitte nicht.',
      en: 'This file is a program, not a document. If it came as an invoice, please do not open it.',
    },
  ),
  unsupported(
    'other_archive',
    [
      beginsWith('Rar!\x1a', '7z\xbc\xaf', '\x1f\x8b', '\xfd7zXZ'),
      (bytes) => hasAscii(bytes, 'ustar', 257) && bytes[99] === 0,
    ],
    {
      de: 'Von den Archiven wird nur ZIP gelesen, nicht RAR, 7z, gzip oder tar. Bitte entpacken Sie die Datei vor dem Hochladen.',
      en: 'Of all archives only ZIP is read, not RAR, 7z, gzip or tar. Please unpack the file before uploading.',
    },
  ),
];
