import type { Page } from '#schema/documents/pages.ts';
import { groupBy } from '#schema/language/group-by.ts';
import { type DocumentState, isFileList } from '../../documents/index.ts';

/**
 * The pages with a bank statement's rows blanked out, and all else in its place. "Miete fällig am 03.05." in a booking
 * asks for nothing, but the letter around the rows may, as a card's statement does.
 */
export function withoutBookings({ pages, stored, statement, isBankExport }: DocumentState & { pages: Page[] }): Page[] {
  if (isBankExport || isFileList(stored)) return [];
  if (statement?.outcome !== 'read') return pages;
  const rowsByPage = groupBy(statement.statement.rows, ({ place }) => place.page);
  return pages.map((page) => {
    const letters = page.text.split('');
    for (const { place } of rowsByPage.get(page.number) ?? []) letters.fill(' ', place.start, place.end);
    return { ...page, text: letters.join(''), words: page.words.filter(({ start }) => letters[start] !== ' ') };
  });
}
