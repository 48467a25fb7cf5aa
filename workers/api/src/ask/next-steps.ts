import type { NextStep } from '#schema/ask/ask.ts';
import { showAmount, showDate } from '#schema/documents/show-value.ts';
import type { Language } from '#schema/language/language.ts';
import { formatCents } from '../language/index.ts';
import { allBillsOf, caseStore, idQuery, papersOf, stateOf } from '../money/index.ts';
import type { Scope } from '../platform/http/index.ts';
import type { CitedDocument } from './built-in/index.ts';
import { TEXTS } from './texts.ts';

/** An answer that cites more papers than this is a list of its own. */
const MOST_STEPS = 3;

/** What is still to be transferred for the cited documents. Advice to pay must rest on no guess. */
export async function nextStepsFor(
  scope: Scope,
  cited: readonly CitedDocument[],
  language: Language,
): Promise<NextStep[]> {
  const ids = cited.flatMap(({ id, fields }) => (fields.payment?.value === 'open' ? id : []));
  if (ids.length === 0 || cited.length > MOST_STEPS) return [];
  const bills = (await caseStore(scope).among(idQuery(ids))).flatMap(allBillsOf);
  return bills.flatMap((bill) => {
    const { direction, status, isUnsure, next, dueOn, currency } = stateOf(bill);
    const paper = papersOf(bill).findLast(({ id }) => ids.includes(id));
    if (!paper || direction !== 'in' || status !== 'open' || isUnsure || !next?.left || !dueOn || dueOn.isUnsure)
      return [];
    const sum = showAmount(formatCents(next.left), language, currency);
    return [{ text: TEXTS[language].pay(paper.title, sum, showDate(dueOn.day, language)), document_id: paper.id }];
  });
}
