// Whether a further question stays with the papers that the last answer cited.
import type { Ranking } from '../../../library/search/index.ts';
import { FOUND, namesSubject, termsOf } from '../papers/terms.ts';
import type { Query } from '../question/query.ts';

type Holding = Record<'head' | 'document', boolean>;

/** For each word of the subject, where the papers at hand have it, and where the others do. */
function holdings(query: Query, { queryTerms, passages }: Ranking, atHand: readonly string[]): [Holding, Holding][] {
  const holding = (isNear: boolean, at: number): Holding => {
    const some = passages.filter(({ document }) => atHand.includes(document.id) === isNear);
    const has = (where: keyof Holding): boolean => some.some(({ matched }) => (matched[where][at] ?? 0) >= FOUND);
    return { head: has('head'), document: has('document') };
  };
  return termsOf(query, queryTerms).flatMap((term, at): [Holding, Holding][] =>
    namesSubject(term) && term.nature !== 'other' ? [[holding(true, at), holding(false, at)]] : [],
  );
}

/** Whether the question's own subject is another paper's: that one is named by a word which those at hand are not. */
export const namesAnother = (query: Query, ranking: Ranking, atHand: readonly string[]): boolean =>
  holdings(query, ranking, atHand).some(([near, far]) => (far.head && !near.head) || (far.document && !near.document));

/** What it takes to outweigh a word that points back: "Und der Maler, wann ist er fällig?" */
export const namesOnlyAnother = (query: Query, ranking: Ranking, atHand: readonly string[]): boolean =>
  holdings(query, ranking, atHand).some(([near, far]) => far.head && !near.head && !near.document);

/** "Wie viel ist noch offen?" may, and "Was ist noch offen?" or "Wie viel habe ich 2025 bezahlt?" do not. */
export const mayMeanOneBill = ({ text, intents, ranges, types }: Query): boolean =>
  (intents.has('open') || intents.has('paid')) &&
  !intents.has('total') &&
  !intents.has('count') &&
  ranges.length === 0 &&
  !types &&
  /^\W{0,3}(?:wie ?viel|how much|schon|noch|bezahlt|offen|already|still|paid)\b/i.test(text);
