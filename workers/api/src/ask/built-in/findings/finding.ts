import type { Asks, DayRange } from '#schema/ask/reading.ts';
import type { MatchStrengths } from '../../../library/search/index.ts';
import type { Paper } from '../papers/read-papers.ts';
import type { Term } from '../papers/terms.ts';
import type { Query } from '../question/query.ts';
import type { DraftStatement } from '../types.ts';

/** Numbers by name. One that is missing is 0. */
export type Features = Record<string, number | boolean | undefined>;

export type Saying = 'answer' | 'closest' | 'further';

/** Something that may answer a question: a place in a paper, or what the product knows or can work out. */
export interface Finding {
  kind:
    | 'place'
    | 'demand'
    | 'field'
    | 'bill'
    | 'contract'
    | 'balance'
    | 'billed'
    | 'payments'
    | 'difference'
    | 'yearly';
  asks: Asks;
  /** The papers that it comes from, the one that fits best first. Bookings may have none. */
  papers: Paper[];
  /** Whom it is about, where that is not one paper. */
  party?: string;
  period?: DayRange[];
  /** How well its own words match each term, and those right around it. */
  own: MatchStrengths;
  near?: MatchStrengths;
  /** How well it holds the kind of fact that is asked for, from 0 to 1. */
  fact: number;
  /** What it comes to, such as a day or a sum. Findings with the same value agree. */
  value: string;
  /** Its sum, for adding up. */
  money?: { cents: number; currency: string | undefined };
  /** What else speaks for or against it. */
  features: Features;
  /** It rests on something that was not read with certainty. */
  isUnsure?: boolean;
  /** The question names outright what it is and whom it is about, so no other kind of finding competes. */
  isExact?: boolean;
  /** As the answer, as merely the closest place, or as a further place in a paper that has been named. */
  say(as?: Saying): DraftStatement[];
}

/** What findings are made from. */
export interface Material {
  query: Query;
  terms: Term[];
  papers: Paper[];
}
