import type { Page } from '#schema/documents/pages.ts';
import type { DocumentType } from '#schema/documents/vocabulary.ts';
import { type PaymentCode, paymentCodesOf, type TillCode, tillCodesOf } from '../codes/index.ts';
import { readAmounts } from './amounts/read-amounts.ts';
import { printedRates } from './amounts/sums.ts';
import { dayMonthOrderOf } from './dates/day-month-order.ts';
import { readDays } from './dates/read-days.ts';
import type { FinderInput } from './finder-input.ts';
import { type FieldFinding, isSure, valueOf } from './finding.ts';
import { decideIssuer } from './parties/decide-issuer.ts';
import { NOBODY } from './parties/own-names.ts';
import { findParties, type NamedParty } from './parties/parties.ts';
import { regionOf } from './region.ts';
import { isInHeadOf } from './sheet/body.ts';
import { extractedText } from './sheet/extracts.ts';
import { readSheet } from './sheet/read-sheet.ts';
import { isRoll } from './sheet/sheet.ts';
import { findType } from './types/find-type.ts';

/** A first look at a paper: what stands on it, and what it is and whose by the rules alone. */
export interface FirstPass {
  input: FinderInput;
  parties: NamedParty[];
  type: FieldFinding;
  issuer: FieldFinding;
  codes: { payment: PaymentCode[]; till: TillCode[] };
}

export const typeOf = (finding: FieldFinding): DocumentType | undefined => valueOf(finding) as DocumentType | undefined;

/** The share of words below which OCR was mostly guessing. */
const READABLE = 0.6;

function isPoorScan(page: Page | undefined): boolean {
  if (page?.source !== 'ocr' || page.condition === 'blank') return false;
  return isRoll(page) || page.words.filter((word) => word.confidence >= 0.8).length <= READABLE * page.words.length;
}

export function firstPassOver(pages: readonly Page[], today: string, residents = NOBODY): FirstPass {
  const sheet = readSheet(pages);
  const region = regionOf(extractedText(pages));
  const order = dayMonthOrderOf(pages);
  const amounts = readAmounts(sheet);
  const type = findType(sheet, amounts);
  const input = {
    sheet,
    isInHead: isInHeadOf(sheet),
    today,
    region,
    order,
    amounts,
    rates: printedRates(sheet),
    days: readDays(sheet, order),
    type: typeOf(type),
    isUnreadable: !isSure(type) && isPoorScan(pages[0]),
  };
  const parties = findParties(sheet);
  const codes = { payment: paymentCodesOf(pages), till: tillCodesOf(pages) };
  return { input, parties, type, issuer: decideIssuer(input, parties, residents), codes };
}
