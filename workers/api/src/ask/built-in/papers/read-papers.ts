// First the paper, then the place: the few papers that fit a question best are read closely.
import type { Document } from '#schema/documents/documents.ts';
import { showValue } from '#schema/documents/show-value.ts';
import { groupBy } from '#schema/language/group-by.ts';
import { chosenPages, documentStore, withWords } from '../../../documents/index.ts';
import { headOf, type MatchedPassage, type MatchStrengths } from '../../../library/search/index.ts';
import { partyOf } from '../../../money/index.ts';
import type { Scope } from '../../../platform/http/index.ts';
import { isSameParty } from '../../../understanding/fields/index.ts';
import { type Place, placesOn } from './places.ts';
import { anyOf, strengthsIn, type Term } from './terms.ts';

export interface Paper {
  document: Document;
  /** Its issuer, or the client of an own invoice. */
  party: string;
  places: Place[];
  /** Those of its passages that the search found, best first. */
  passages: MatchedPassage[];
  /** How well each term is matched by its party, its title, what it is, any of these or its fields, and anywhere. */
  matched: Record<'party' | 'title' | 'kinds' | 'head' | 'anywhere', MatchStrengths>;
  /** For each term, the number of places that hold it. */
  holders: number[];
}

/** Whether the one paper is a later one of the other's party. */
export const follows = (later: Paper, earlier: Paper): boolean =>
  earlier.party !== '' &&
  isSameParty(later.party, earlier.party) &&
  (later.document.fields.date?.value ?? '') > (earlier.document.fields.date?.value ?? '9999');

const MOST_PAPERS = 7;
const MOST_ALIKE = 3;
/** Of the best paper's score, what another needs to be read. */
const LEAST_SHARE = 0.3;
const MOST_PAGES = { ofOnePaper: 3, inAll: 14 };
/** A longer page is an export or a book without pages, of which only the passages that were found are read. */
const LONGEST_PAGE = 12_000;

function pagesToRead(
  ids: readonly string[],
  byPaper: Map<string, MatchedPassage[]>,
): { documentId: string; page: number }[] {
  const most = ids.length === 1 ? MOST_PAGES.inAll : MOST_PAGES.ofOnePaper;
  return ids
    .flatMap((documentId) => {
      const numbers = new Set([...(byPaper.get(documentId) ?? []).map(({ page }) => page), 1, 2]);
      return [...numbers].slice(0, most).map((page, turn) => ({ documentId, page, turn }));
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_PAGES.inAll);
}

/** Blanks all but the stretches that are wanted, so that offsets stay as they are. */
function shortened(text: string, wanted: readonly MatchedPassage[]): string {
  if (text.length <= LONGEST_PAGE) return text;
  return wanted
    .toSorted((a, b) => a.start - b.start)
    .reduce((kept, { start, text: own }) => kept.padEnd(start, '\n') + own, '');
}

function paperOf(document: Document, places: Place[], passages: MatchedPassage[], terms: readonly Term[]): Paper {
  const { fields, title } = document;
  const party =
    partyOf({ direction: fields.direction?.value, issuer: fields.issuer?.value, recipient: fields.recipient?.value }) ??
    '';
  const type = fields.type ? showValue('type', fields.type.value, 'de') : '';
  const kinds = strengthsIn(`${type}\n${passages[0]?.document.kinds ?? ''}`, terms);
  const head = anyOf(terms, [kinds, strengthsIn(headOf(document), terms)]);
  const elsewhere = passages.map(({ matched }) => matched.document);
  return {
    document,
    party,
    places,
    passages,
    matched: {
      party: strengthsIn(party, terms),
      title: strengthsIn(title, terms),
      kinds,
      head,
      anywhere: anyOf(terms, [head, ...elsewhere, ...places.map(({ strengths }) => strengths)]),
    },
    holders: terms.map((_, at) => places.filter(({ strengths }) => strengths[at]).length),
  };
}

/** The papers of these passages. Those that only say again what a few better ones say go last. */
function withoutRepeats(best: readonly MatchedPassage[]): string[] {
  const wordingOf = ({ sentences, text, document }: MatchedPassage): string =>
    sentences.flatMap(({ matches, start, end }) => (matches.length > 0 ? text.slice(start, end) : [])).join() ||
    document.id;
  const repeats = new Set([...groupBy(best, wordingOf).values()].flatMap((same) => same.slice(MOST_ALIKE)));
  return [...best.filter((one) => !repeats.has(one)), ...repeats].map(({ document }) => document.id);
}

/** Takes the ranked passages. Papers that were chosen are read also if none of their words is asked for. */
export async function readPapers(
  scope: Scope,
  terms: readonly Term[],
  passages: readonly MatchedPassage[],
  chosen: readonly string[] = [],
): Promise<Paper[]> {
  const byPaper = groupBy(passages, ({ document }) => document.id);
  const least = LEAST_SHARE * (passages[0]?.score ?? 0);
  const fitting = withoutRepeats([...byPaper.values()].flatMap(([best]) => (best && best.score >= least ? best : [])));
  const ids = [...new Set([...fitting, ...chosen])].slice(0, MOST_PAPERS);
  if (ids.length === 0) return [];
  const [documents, stored] = await Promise.all([
    documentStore(scope).byIds(ids),
    chosenPages(scope, pagesToRead(ids, byPaper)),
  ]);
  return Promise.all(
    documents.map(async (document) => {
      const found = byPaper.get(document.id) ?? [];
      const pages = await withWords(
        scope,
        stored.filter(({ documentId }) => documentId === document.id),
      );
      const places = pages.flatMap((page) => {
        const text = shortened(
          page.text,
          found.filter((one) => one.page === page.number),
        );
        return placesOn({ ...page, text }, terms);
      });
      return paperOf(document, places, found, terms);
    }),
  );
}
