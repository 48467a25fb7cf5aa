import type { Fields } from '#schema/documents/fields.ts';
import type { VocabularyProbe } from '../query/probes.ts';
import type { IndexPassage } from '../text/passages.ts';

/**
 * A passage's id is its document's number times this, plus its place in the document. Place 0 is the document's
 * head: its title and field values. The last place is its filing: tags, number, own values and notes; the one before it
 * holds the words for what it is.
 */
export const PLACES = 2 ** 20;
export const FILING_PLACE = PLACES - 1;
export const KINDS_PLACE = PLACES - 2;
export const documentOf = (id: number): number => Math.floor(id / PLACES);

/** A match in what is known about a document brings up its first passage. */
export const passageFor = (id: number): number =>
  id % PLACES === 0 || id % PLACES === KINDS_PLACE ? documentOf(id) * PLACES + 1 : id;

export interface IndexedDocument {
  id: string;
  title: string;
  fields: Fields;
  /** What it is, in people's words. */
  kinds: string;
}

export interface StoredPassage extends IndexPassage {
  id: number;
  document: IndexedDocument;
}

export interface Postings {
  /** The number of passages, counted only as far as it matters for telling rare words from common ones. */
  size: number;
  /** For each alternative, the ids of the newest passages that hold one of its terms. */
  lists: number[][];
  /** For each conjunction, the newest passages that hold a term of every group. */
  together: number[];
}

export const MOST_POSTINGS = 400;

/** What ranking asks of the index. Each call is one round trip. */
export interface PassageIndex {
  words(probes: readonly VocabularyProbe[]): Promise<string[]>;
  postings(alternatives: readonly string[][], conjunctions: readonly string[][][]): Promise<Postings>;
  /** Of the passages that hold a term of every group, the newest of each series: the papers of one issuer and type. */
  oneOfEachSeries(groups: readonly string[][]): Promise<number[]>;
  /**
   * The first `limit` of these that the viewer may see, in the given order or by their documents' dates. Of a series
   * only a few papers keep their turn, and the others go last.
   */
  passages(ids: readonly number[], limit: number, order: 'given' | 'newest'): Promise<StoredPassage[]>;
}
