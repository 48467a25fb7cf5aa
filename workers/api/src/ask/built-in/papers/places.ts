// The sentences and rows of a page, each with what a reader would see around it.
import type { Page } from '#schema/documents/pages.ts';
import {
  findMatches,
  isHeading,
  type MatchStrengths,
  strengthsOf,
  type TermMatch,
} from '../../../library/search/index.ts';
import { type Passage, readPassages } from '../../../understanding/structure/index.ts';
import type { Term } from './terms.ts';

export interface Place {
  passage: Passage;
  matches: TermMatch[];
  strengths: MatchStrengths;
  isHeading: boolean;
  /** The last heading above it. */
  heading?: Place;
  /** What stands before its paragraph, table or list. */
  intro?: Place;
  /** For a row, the row above that seems to name its columns. */
  columns?: Place;
  previous?: Place;
  next?: Place;
  /** Its paragraph or table. */
  group: Place[];
}

const GROUPS_UNDER_HEADING = 3;

export const isRow = ({ passage }: Place): boolean => passage.cells.length > 1;
export const isListItem = ({ passage }: Place): boolean => /^(?:[-–•*▪]|\d{1,2}[a-z]?\.|[a-z]\)) /.test(passage.text);

/** A row of words alone, over one with figures. */
export const namesColumns = (place: Place): boolean =>
  place.passage.cells.length > 2 &&
  !/\d,\d\d|\d{3}(?<!\b(?:20\d|20\d\d|100))/.test(place.passage.text) &&
  /\d/.test(place.next?.passage.text ?? '');

export function placesOn(page: Page, terms: readonly Term[]): Place[] {
  const places: Place[] = [];
  for (const passage of readPassages(page)) {
    const previous = places.at(-1);
    const goesOn = previous?.passage.group === passage.group;
    const heading = previous?.isHeading ? previous : previous?.heading;
    const matches = findMatches(passage.text, terms);
    const place: Place = {
      passage,
      matches,
      strengths: strengthsOf(matches, terms),
      isHeading: passage.cells.length < 2 && isHeading(passage.text.replace(/^[8$§] ?\d{1,2} (?=\p{Lu})/u, '')),
      heading: heading && passage.group - heading.passage.group <= GROUPS_UNDER_HEADING ? heading : undefined,
      previous,
      group: previous && goesOn ? previous.group : [],
    };
    const opensList = previous && isListItem(place) && !isListItem(previous);
    place.intro =
      (goesOn || (previous && isListItem(previous) && isListItem(place))) && !opensList ? previous?.intro : previous;
    place.group.push(place);
    if (previous) previous.next = place;
    if (previous && goesOn) place.columns = namesColumns(previous) ? previous : previous.columns;
    places.push(place);
  }
  return places;
}
