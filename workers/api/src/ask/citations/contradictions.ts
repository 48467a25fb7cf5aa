// Checks for a sentence that has all the right words and figures, and still says something else than its source.
import { findWords } from '../../language/words/index.ts';
import { findClauses, within } from './content-words.ts';
import { CONDITIONS, DENIALS, NEGATIONS, OPPOSITES, RESTRICTIONS } from './cues.ts';
import type { Excerpt } from './excerpts.ts';
import { isSaidIn, type Notion } from './notions.ts';

const hasAny = (text: string, words: ReadonlySet<string>): boolean => findWords(text).some(({ key }) => words.has(key));
const isHedged = (text: string): boolean => hasAny(text, NEGATIONS) || hasAny(text, RESTRICTIONS);

/** Whether the claim says "a month" or "at most" where its source says only "a year" or "at least". */
export function saysOpposite(claim: string, source: string): boolean {
  const isOpposite = OPPOSITES.some(
    (group) =>
      group.some((side) => side.test(claim)) &&
      group.some((side) => side.test(source)) &&
      !group.some((side) => side.test(claim) && side.test(source)),
  );
  // "Not allowed" is a fair retelling of "forbidden".
  return isOpposite && hasAny(claim, NEGATIONS) === hasAny(source, NEGATIONS);
}

/** Whether the claim denies what its excerpts affirm, or affirms what they deny. */
export function reversesMeaning(claim: string, notions: readonly Notion[], excerpts: readonly Excerpt[]): boolean {
  if (hasAny(claim, NEGATIONS)) return !excerpts.some(({ text }) => isHedged(text));
  if (isHedged(claim)) return false;
  return excerpts.some((excerpt) => {
    const clauses = findClauses(excerpt.text).map((clause) => {
      const [text, words] = [excerpt.text.slice(clause.start, clause.end), within(excerpt.terms, clause)];
      const denies = (hasAny(text, NEGATIONS) || hasAny(text, DENIALS)) && !hasAny(text, CONDITIONS);
      return { denies, words, shared: notions.filter((notion) => isSaidIn(notion, words)) };
    });
    const affirmed = clauses.flatMap(({ denies, shared }) => (denies ? [] : shared));
    return clauses.some(
      ({ denies, words, shared }) =>
        denies &&
        shared.some((notion) => !affirmed.includes(notion)) &&
        shared.length >= Math.min(words.length, notions.length) / 2,
    );
  });
}
