import type { DocumentNote } from '#schema/documents/filing.ts';
import type { OwnField } from '#schema/library/own-kinds.ts';
import { stemOf } from '../../documents/index.ts';
import { presentValue } from './custom-fields.ts';
import { idOf, INBOX_TAG, OWN_USER } from './ids.ts';
import type { Paper } from './store.ts';

const NOBODY = { users: [], groups: [] };

export const idOrNull = (name: string | null): number | null => (name === null ? null : idOf(name));

/** A joined or split document has no file of its own, and comes as a PDF. */
const mimeTypeOf = (paper: Paper): string =>
  paper.mimeType ?? (paper.fileId ? 'application/octet-stream' : 'application/pdf');

/** Whether the PDF of its pages is of more use than the original: it opens anywhere, and its scans can be searched. */
export const hasArchiveVersion = (paper: Paper): boolean =>
  paper.status === 'READY' &&
  paper.hasImages &&
  (paper.hasScans || paper.isLocked === true || paper.mimeType !== 'application/pdf');

export const presentNotes = (notes: DocumentNote[]): object[] =>
  notes.map(({ id, text, author, created_at: created }) => ({
    id: idOf(id),
    note: text,
    created,
    user: author === null ? null : { id: idOf(author), username: author },
  }));

export const presentPaper = (paper: Paper, mayChange: boolean, fields: OwnField[]): object => ({
  id: paper.seq,
  title: paper.title,
  content: paper.content,
  correspondent: idOrNull(paper.issuer),
  document_type: idOrNull(paper.ownType ?? paper.type),
  storage_path: null,
  tags: [...(paper.reviewStatus === 'NEEDS_REVIEW' ? [INBOX_TAG] : []), ...paper.tags.map(idOf)],
  created: paper.created,
  created_date: paper.created,
  added: paper.createdAt,
  modified: paper.modified,
  archive_serial_number: paper.filingNumber,
  original_file_name: paper.filename,
  archived_file_name: hasArchiveVersion(paper) ? `${stemOf(paper.filename)}.pdf` : null,
  mime_type: mimeTypeOf(paper),
  page_count: paper.pageCount,
  // In paperless-ngx too, everyone sees a document that has no owner.
  owner: paper.visibility === 'private' ? OWN_USER : null,
  permissions: { view: NOBODY, change: NOBODY },
  user_can_change: mayChange,
  notes: presentNotes(paper.notes),
  custom_fields: paper.ownValues.map((own) => presentValue(own, fields)),
});

export const presentMetadata = (paper: Paper, lang: string): object => ({
  original_checksum: paper.sha256,
  original_size: paper.size,
  original_mime_type: mimeTypeOf(paper),
  original_filename: paper.filename,
  media_filename: paper.filename,
  has_archive_version: hasArchiveVersion(paper),
  original_metadata: [],
  lang,
});
