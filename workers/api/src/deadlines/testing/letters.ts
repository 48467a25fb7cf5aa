import { examine } from '../../fields/examine.ts';
import { extractFields } from '../../fields/extract-fields.ts';
import { flowPage } from '../../fields/testing/pages.ts';
import { findDeadlines } from '../find-deadlines.ts';

export const letterOf = (sender, date, body) =>
  `${sender}\n\nFrau Mira Sommerfeld\nBirkenstieg 9\n99092 Erfurt\n\n${date}\n\n${body}\n`;

/** The deadlines of a text or of several pages, with the fields that the product finds in it. */
export function deadlinesIn(text, { receivedOn, today = '2000-01-01' } = {}) {
  const pages = [text].flat().map((page, index) => flowPage(page, index + 1));
  const { fields } = extractFields(examine(pages, '2030-01-01'));
  if (receivedOn) fields.received_on = { value: receivedOn, confidence: 1, origin: 'user', evidence: [] };
  return findDeadlines(pages, fields, today);
}
