import type { Correction } from '#schema/ask/ask.ts';
import type { Fields } from '#schema/documents/fields.ts';
import type { FieldName } from '#schema/documents/vocabulary.ts';
import type { SearchPassage } from '#schema/library/search.ts';

/** A verbatim stretch of a page: `quote` is the page's text from `start` to `end`. */
export interface QuotedSource {
  document_id: string;
  page: number;
  start: number;
  end: number;
  quote: string;
  section: string | null;
  confidence: number;
}

/** A sentence or line of an answer, without markers. One that has no sources is a remark, not a fact. */
export interface BuiltInStatement<Source = QuotedSource> {
  text: string;
  sources: Source[];
  /** How it is set: running on in the paragraph (the default), as a list item, or as a paragraph of its own. */
  layout?: 'item' | 'paragraph';
}

/** A stretch of a page; or where the first of some fields stands, or else the paper's first line. */
export type Citation =
  | { documentId: string; page: number; start: number; end: number; text?: string; section?: string | null }
  | { documentId: string; fields: FieldName[] };

/** A statement whose sources have not been looked up yet. */
export type DraftStatement = BuiltInStatement<Citation>;

export interface CitedDocument {
  id: string;
  title: string;
  fields: Fields;
}

export interface DraftAnswer {
  statements: DraftStatement[];
  confidence: number;
}

export interface BuiltInAnswer extends Omit<DraftAnswer, 'statements'> {
  statements: BuiltInStatement[];
  /** Every document that a statement cites. */
  documents: CitedDocument[];
}

export interface RankedPassage extends SearchPassage {
  document: CitedDocument;
}

export interface Household {
  /** In its own time zone. */
  today: string;
  /** Of its people and their businesses. */
  names: readonly string[];
}

/** A question with what it is asked about: the earlier questions and the chosen documents. */
export interface Inquiry {
  question: string;
  /** Of the same conversation, oldest first. */
  earlierQuestions?: readonly string[];
  /** The papers that the conversation's last answer cited. */
  atHand?: readonly string[];
  /** The questions since that answer. */
  unanswered?: readonly string[];
  documentIds?: readonly string[];
  correction?: Correction;
}
