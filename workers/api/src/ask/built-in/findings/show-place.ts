// A sentence or row as it stands in an answer.
import type { Span } from '../../../language/index.ts';
import { evidenceIn, type PassageCell } from '../../../understanding/structure/index.ts';
import { isListItem, type Place } from '../papers/places.ts';
import type { Paper } from '../papers/read-papers.ts';
import { plainText } from '../plain-text.ts';
import type { Citation, DraftStatement } from '../types.ts';

const LONGEST = 440;

export function citePlace({ document, passages }: Paper, { passage }: Place, within?: Span): Citation {
  const { page, start, end, text } = evidenceIn(passage, within);
  const around = passages.find((one) => one.page === page && one.start <= start && start < one.start + one.text.length);
  return { documentId: document.id, page, start, end, text, section: around?.section };
}

/** Of a very long sentence, the stretch that holds most of the question's words. */
function excerptOf({ passage: { text }, matches }: Place): Span {
  const within = (from: number): number =>
    new Set(
      matches.filter(({ start, end }) => start >= from && end <= from + LONGEST).map(({ termIndex }) => termIndex),
    ).size;
  const starts = [0, ...matches.map(({ start }) => Math.max(0, Math.min(start - LONGEST / 4, text.length - LONGEST)))];
  const from = starts.reduce((best, next) => (within(next) > within(best) ? next : best));
  const start = from > 0 ? text.indexOf(' ', from) + 1 || from : 0;
  const space = text.lastIndexOf(' ', start + LONGEST);
  return { start, end: start + LONGEST >= text.length ? text.length : space > start ? space : start + LONGEST };
}

/** The row's label and that cell, and after them the other cells that have a heading: "Beitrag: neu 61,80 (bisher 56,00)". */
function aroundCell({ passage: { text, cells } }: Place, cell: PassageCell): string {
  const shown = ({ heading, start, end }: PassageCell): string => text.slice(heading?.start ?? start, end);
  const others = cells.filter((one) => one !== cell);
  const label = others.filter((one, at) => at === 0 || !one.heading).map(shown);
  const rest = others.filter((one, at) => at > 0 && one.heading).map(shown);
  return `${label.join(', ')}: ${shown(cell)}${rest.length > 0 ? ` (${rest.join(', ')})` : ''}`;
}

function asSentence(text: string, { next, ...place }: Place): string {
  const tidy = plainText(text.replaceAll(' | ', ', '))
    .replace(/^(?:[-–•*▪·]|#+) /, '')
    .replace(/^\p{Ll}(?=\p{Ll}+ )/u, (first) => first.toUpperCase());
  const opensList = next && isListItem(next) && !isListItem(place);
  return /[.!?:…]["“”»«)]?$/.test(tidy) ? tidy : tidy.replace(/[,;]?$/, opensList ? ':' : '.');
}

/** Of a row with several figures, the cell that holds `value` is the one that is cited. */
export function showPlace(paper: Paper, place: Place, value?: Span): DraftStatement {
  const { text, cells } = place.passage;
  if (text.length > LONGEST) {
    const { start, end } = excerptOf(place);
    const shown = [start > 0 && '…', text.slice(start, end), end < text.length && '…'].filter(Boolean).join(' ');
    return { text: asSentence(shown, place), sources: [citePlace(paper, place, { start, end })] };
  }
  const cell =
    value && cells.find((one, at) => at > 0 && one.heading && one.start <= value.start && value.start < one.end);
  return { text: asSentence(cell ? aroundCell(place, cell) : text, place), sources: [citePlace(paper, place, cell)] };
}
