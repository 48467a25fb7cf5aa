import type { Page } from '#schema/pages.ts';
import { REMEDY_HEADING } from './cues.ts';

/** A part of a page's text. */
export interface Stretch {
  page: Page;
  from: number;
  to: number;
}

interface Room {
  pages: number;
  characters: number;
}

/** Deadlines stand in a letter's own pages, not deep in its enclosures. */
const BEGINNING: Room = { pages: 30, characters: 120_000 };
const ADVICE: Room = { pages: 2, characters: 4000 };

function within({ pages, characters }: Room, stretches: Stretch[]): Stretch[] {
  let room = characters;
  return stretches.slice(0, pages).map(({ page, from, to }) => {
    const length = Math.min(to - from, room);
    room -= length;
    return { page, from, to: from + length };
  });
}

/** What is read of a document: its beginning and, since a long notice ends with it, the advice on how to object. */
export function stretchesOf(pages: Page[]): Stretch[] {
  const all = pages.map((page) => ({ page, from: 0, to: page.text.length }));
  const beginning = within(BEGINNING, all);
  const rest = all.map((whole, index) => ({ ...whole, from: beginning[index]?.to ?? 0 }));
  for (const [index, { page, from, to }] of rest.entries()) {
    const heading = page.text.slice(from).search(REMEDY_HEADING);
    if (heading >= 0)
      return [...beginning, ...within(ADVICE, [{ page, from: from + heading, to }, ...rest.slice(index + 1)])];
  }
  return beginning;
}
