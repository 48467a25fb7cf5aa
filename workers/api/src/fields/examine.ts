import type { Page } from '#schema/pages.ts';
import type { DocumentType } from '#schema/vocabulary.ts';
import { readFigures } from './amounts/figures.ts';
import { printedRates } from './amounts/sums.ts';
import { dayMonthOrder, readDays } from './dates/day-mentions.ts';
import { findType } from './find-type.ts';
import { type Finding, valueOf } from './finding.ts';
import { findIssuer } from './parties/find-issuer.ts';
import { findParties, type Party } from './parties/parties.ts';
import type { Reading } from './reading.ts';
import { regionOf } from './region.ts';
import { readSheet } from './sheet/read-sheet.ts';

/** A first look at a paper: what stands on it, and what it is and whose by the rules alone. */
export interface Examination {
  reading: Reading;
  parties: Party[];
  type: Finding;
  issuer: Finding;
}

export const typeOf = (finding: Finding): DocumentType | undefined => valueOf(finding) as DocumentType | undefined;

export function examine(pages: readonly Page[], today: string): Examination {
  const sheet = readSheet(pages);
  const region = regionOf(sheet);
  const order = dayMonthOrder(sheet, region);
  const figures = readFigures(sheet);
  const type = findType(sheet, figures);
  const reading = {
    sheet,
    today,
    region,
    order,
    figures,
    rates: printedRates(sheet),
    days: readDays(sheet, order),
    type: typeOf(type),
  };
  const parties = findParties(sheet);
  return { reading, parties, type, issuer: findIssuer(reading, parties) };
}
