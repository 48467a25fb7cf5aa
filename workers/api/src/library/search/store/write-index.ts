import { between, eq, type SQL, sql } from 'drizzle-orm';
import type { Fields } from '#schema/documents/fields.ts';
import type { Page } from '#schema/documents/pages.ts';
import type { DocumentRow, Filing } from '../../../documents/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { isAmong, jsonChunks, type Statement } from '../../../platform/storage/index.ts';
import { FILING_PLACE, KINDS_PLACE, PLACES } from '../ranking/passage-index.ts';
import { passages, words } from '../tables.ts';
import { filingAsText, headOf } from '../text/head.ts';
import { indexTerms } from '../text/index-terms.ts';
import { kindsOf } from '../text/kinds.ts';
import { type IndexPassage, splitPassages } from '../text/passages.ts';
import { LONGEST_TERM } from '../text/terms.ts';
import { termPrefixOf } from './fts-queries.ts';
import { inFull, type StoredText, storingFor } from './passage-text.ts';

interface DocumentToIndex {
  stored: Pick<DocumentRow, 'seq' | 'filename'> & Filing;
  title: string;
  fields: Fields;
}

type IndexEntry = IndexPassage & { id: number; stored: StoredText };

/** Where a word's pieces begin, counted from 1. No part of a compound is a single letter, so 2 is left out. */
const STARTS = JSON.stringify([1, ...Array.from({ length: LONGEST_TERM - 4 }, (_, step) => step + 3)]);

/** Selects as `term` the terms that these passages own (see `passages.terms`). */
const termsOwnedBy = (range: SQL) =>
  sql`select distinct value as term from ${passages}, json_each(${passages.terms}) where ${range}`;

/** The vocabulary's rows for some terms. Dates, amounts and short numbers are only stored whole. */
const vocabularyRowsOf = (prefix: string, terms: SQL) => sql`
  with chosen as materialized (${terms})
  select ${prefix}, substr(term, value), term from chosen cross join json_each(${STARTS})
  where value = 1 or (
    value <= length(term) - 2 and instr(term, '_') = 0 and (length(term) >= 7 or term not glob '*[0-9]*'))`;

/** Removes passages. Each term that they own goes to another passage that holds it, or else out of the vocabulary. */
function remove(prefix: string, range: SQL): Statement[] {
  const successors = sql`select term, (
      select rowid from search_index where search_index match '"' || ${prefix} || term || '"' limit 1) as successor
    from (${termsOwnedBy(range)})`;
  return [
    sql`delete from search_index where rowid in (select id from ${passages} where ${range})`,
    sql`with successors as materialized (${successors})
      update ${passages} set terms = (
        select json_group_array(value) from (select value from json_each(terms) union select value from json_each(inherited)))
      from (select successor, json_group_array(term) as inherited from successors group by successor) where id = successor`,
    sql`delete from ${words} where (shelf, piece, word) in (${vocabularyRowsOf(prefix, sql`select term from (${successors}) where successor is null`)})`,
    sql`delete from ${passages} where ${range}`,
  ];
}

/** Replaces the passages in a range. A new passage owns those of its terms that the vocabulary lacks. */
function replace(prefix: string, range: SQL, entries: IndexEntry[]): Statement[] {
  const indexed = entries.map((entry) => ({ ...entry, terms: indexTerms(entry) }));
  const rows = indexed.map(({ id, page, start, section, stored, terms }) => [
    id,
    page,
    start,
    section,
    stored.text,
    stored.length,
    [...new Set(terms.words)],
  ]);
  const lines = indexed.map(({ id, terms }) => [id, [...terms.words, ...terms.stated].join(' ') || null]);
  return [
    ...remove(prefix, range),
    ...jsonChunks(rows).map(
      (chunk) => sql`insert into ${passages} (id, page, start, section, text, length, terms)
        select entry.value ->> 0, entry.value ->> 1, entry.value ->> 2, entry.value ->> 3, entry.value ->> 4, entry.value ->> 5, (
          select json_group_array(term.value) from json_each(entry.value, '$[6]') term
          where not exists (select 1 from ${words} where shelf = ${prefix} and piece = term.value and word = term.value))
        from json_each(${chunk}) entry`,
    ),
    ...jsonChunks(lines).map(
      (chunk) => sql`insert into search_index (rowid, terms)
        select value ->> 0, ${prefix} || replace(value ->> 1, ' ', ' ' || ${prefix}) from json_each(${chunk})`,
    ),
    sql`insert or ignore into ${words} (shelf, piece, word) ${vocabularyRowsOf(prefix, termsOwnedBy(range))}`,
  ];
}

const entryWithoutPage = (id: number, text: string): IndexEntry => ({
  id,
  page: 0,
  start: 0,
  section: null,
  text,
  stored: inFull({ text }),
});

function headEntry(document: DocumentToIndex): IndexEntry {
  const name = document.stored.filename.replace(/\.\w{1,5}$/, '');
  return entryWithoutPage(document.stored.seq * PLACES, `${headOf(document)}\n${name}`);
}

function filingEntries(stored: DocumentToIndex['stored']): IndexEntry[] {
  const text = filingAsText(stored);
  return text ? [entryWithoutPage(stored.seq * PLACES + FILING_PLACE, text)] : [];
}

const allPlaces = (seq: number): SQL => between(passages.id, seq * PLACES, (seq + 1) * PLACES - 1);

export function indexDocument(
  { viewer }: Scope,
  document: DocumentToIndex,
  pages: Pick<Page, 'number' | 'text'>[],
): Statement[] {
  const head = headEntry(document);
  const storing = new Map(pages.map(({ number, text }) => [number, storingFor(text)]));
  const body = splitPassages(pages).map((passage, place) => ({
    ...passage,
    id: head.id + 1 + place,
    stored: (storing.get(passage.page) ?? inFull)(passage),
  }));
  const kinds = kindsOf(document, `${pages[0]?.text ?? ''}\n${pages[1]?.text ?? ''}`);
  return replace(termPrefixOf(viewer), allPlaces(document.stored.seq), [
    head,
    ...body,
    ...(kinds ? [entryWithoutPage(head.id + KINDS_PLACE, kinds)] : []),
    ...filingEntries(document.stored),
  ]);
}

export function indexHead({ viewer }: Scope, document: DocumentToIndex): Statement[] {
  const head = headEntry(document);
  return replace(termPrefixOf(viewer), eq(passages.id, head.id), [head]);
}

export function indexFiling({ viewer }: Scope, refiled: DocumentToIndex['stored'][]): Statement[] {
  const ids = refiled.map(({ seq }) => seq * PLACES + FILING_PLACE);
  return replace(termPrefixOf(viewer), isAmong(passages.id, ids), refiled.flatMap(filingEntries));
}

export function unindexDocument({ viewer }: Scope, { seq }: Pick<DocumentRow, 'seq'>): Statement[] {
  return remove(termPrefixOf(viewer), allPlaces(seq));
}
