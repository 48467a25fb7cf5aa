// Checks for a sentence that has all the right words and figures, and still says something else than its source.
import { findWords } from '../../language/words/index.ts';
import { findClauses, within } from './content-words.ts';
import { CONDITIONS, DENIALS, NEGATIONS, NO_NEGATION, OPPOSITES, RESTRICTIONS } from './cues.ts';
import type { Excerpt } from './excerpts.ts';
import { isSaidIn, type Notion } from './notions.ts';

const hasAny = (text: string, words: ReadonlySet<string>): boolean => findWords(text).some(({ key }) => words.has(key));
const isNegated = (text: string): boolean => /n['’]t\b/.test(text) || hasAny(text.replace(NO_NEGATION, ''), NEGATIONS);
const isHedged = (text: string): boolean => isNegated(text) || hasAny(text, RESTRICTIONS);

/** Whether the claim says "a month" or "at most" where its source says only "a year" or "at least". */
export function saysOpposite(claim: string, source: string): boolean {
  const isOpposite = OPPOSITES.some(
    (group) =>
      group.some((side) => side.test(claim)) &&
      group.some((side) => side.test(source)) &&
      !group.some((side) => side.test(claim) && side.test(source)),
  );
  // "Not allowed" is a fair retelling of "forbidden".
  return isOpposite && isNegated(claim) === isNegated(source);
}

const denies = (clause: string): boolean =>
  (isNegated(clause) || hasAny(clause, DENIALS)) && !hasAny(clause, CONDITIONS);

/** Whether the excerpt denies what the words affirm. */
function isDeniedIn(excerpt: Excerpt, notions: readonly Notion[]): boolean {
  const clauses = findClauses(excerpt.text).map((clause) => {
    const words = within(excerpt.terms, clause);
    const shared = notions.filter((notion) => isSaidIn(notion, words));
    return { isDenial: denies(excerpt.text.slice(clause.start, clause.end)), words, shared };
  });
  const affirmed = clauses.flatMap(({ isDenial, shared }) => (isDenial ? [] : shared));
  return clauses.some(
    ({ isDenial, words, shared }) =>
      isDenial &&
      shared.some((notion) => !affirmed.includes(notion)) &&
      shared.length >= Math.min(words.length, notions.length) / 2,
  );
}

/**
 * Whether a clause of the claim denies what its papers affirm, or affirms what its excerpts deny. A denial needs one in
 * the lines that share most words with it.
 */
export function reversesMeaning(
  claim: string,
  notions: readonly Notion[],
  cited: readonly Excerpt[],
  shown: readonly Excerpt[],
): boolean {
  const lines = shown.filter(({ paper }) => cited.some((one) => one.paper === paper));
  const clauses = findClauses(claim).map((clause) => ({
    text: claim.slice(clause.start, clause.end),
    words: within(notions, clause),
  }));
  const affirmed = clauses.flatMap(({ text, words }) => (isHedged(text) ? [] : words));
  if (cited.some((excerpt) => isDeniedIn(excerpt, affirmed))) return true;
  return clauses.some(({ text, words }) => {
    if (!isNegated(text) || hasAny(text, CONDITIONS)) return false;
    const shared = lines.map(({ terms }) => words.filter((word) => isSaidIn(word, terms)).length);
    const most = Math.max(...shared);
    // A restriction that the claim repeats is not what it denies.
    const own = new Set(findWords(text).map(({ key }) => key));
    const bearsOut = (line: Excerpt): boolean =>
      isNegated(line.text) || findWords(line.text).some(({ key }) => RESTRICTIONS.has(key) && !own.has(key));
    return !(most ? lines.filter((_, at) => shared[at] === most) : cited).some(bearsOut);
  });
}
