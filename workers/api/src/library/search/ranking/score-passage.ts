import type { SentenceSpan } from '../../../language/index.ts';
import {
  bestOf,
  coverage,
  type TermMatch,
  type MatchStrengths,
  type WeightedQueryTerm,
  weightedSum,
} from './matching.ts';
import type { StoredPassage } from './passage-index.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

export interface MatchedSentence extends SentenceSpan {
  matches: TermMatch[];
  strengths: MatchStrengths;
}

export interface MatchedPassage extends StoredPassage {
  score: number;
  sentences: MatchedSentence[];
  /**
   * How well each query term is matched by the passage, its section's heading, its document's title, fields and
   * kinds, anywhere in the document, and beside a figure of the kind that is asked for.
   */
  matched: Record<'passage' | 'section' | 'head' | 'document' | 'stated', MatchStrengths>;
}

type Unscored = Omit<MatchedPassage, 'score'>;

/** Characters that may stand between two words which still count as a phrase. */
const PHRASE_GAP = 12;

/** The share of the question's neighbouring words that are neighbours in the text too. */
export function phraseScore(matches: readonly TermMatch[], queryTerms: readonly WeightedQueryTerm[]): number {
  const follows = (one: TermMatch, next: TermMatch) => next.start >= one.end && next.start - one.end <= PHRASE_GAP;
  const paired = queryTerms.map(() => 0);
  matches.forEach((one, at) => {
    for (const next of matches.slice(at + 1, at + 6).filter((other) => follows(one, other))) {
      if (
        queryTerms[one.termIndex]?.start === queryTerms[next.termIndex]?.start ||
        Math.abs(next.termIndex - one.termIndex) > 3
      )
        continue;
      for (const { termIndex } of [one, next])
        paired[termIndex] = Math.max(paired[termIndex] ?? 0, one.strength * next.strength);
    }
  });
  return coverage(paired, queryTerms);
}

export function passageFeatures(
  { sentences, matched, text }: Unscored,
  queryTerms: readonly WeightedQueryTerm[],
): Record<keyof typeof WEIGHTS, number> {
  const matches = sentences.flatMap((sentence) => sentence.matches);
  const counts = queryTerms.map((_, termIndex) =>
    matches.reduce((sum, match) => sum + (match.termIndex === termIndex ? match.strength : 0), 0),
  );
  const withHead = (strengths: MatchStrengths) => coverage(bestOf([strengths, 1], [matched.head, 1]), queryTerms);
  const required = queryTerms.flatMap(({ role }, termIndex) =>
    role === 'word' || role === 'part' ? [matched.document[termIndex] ?? 0] : [],
  );
  return {
    passage: withHead(matched.passage),
    own: coverage(matched.passage, queryTerms),
    document: coverage(matched.document, queryTerms),
    head: coverage(bestOf([matched.head, 1], [matched.section, 1]), queryTerms),
    sentence: Math.max(0, ...sentences.map(({ strengths }) => withHead(strengths))),
    phrasing: phraseScore(matches, queryTerms),
    repetition: coverage(
      counts.map((count) => count / (count + 0.5 + text.length / 800)),
      queryTerms,
    ),
    stated: coverage(matched.stated, queryTerms),
    breadth: required.reduce((sum, strength) => sum + Math.sqrt(strength), 0) / (required.length || 1),
  };
}

/** How well a passage fits the question, from 0 to 1. `npm run fit` finds the weights. */
export function scorePassage(passage: Unscored, queryTerms: readonly WeightedQueryTerm[]): number {
  return weightedSum(passageFeatures(passage, queryTerms), WEIGHTS);
}
