import type { IndexPassage } from './passages.ts';
import { statedTerms } from './stated-terms.ts';
import { allTerms, findTerms } from './terms.ts';

export interface IndexTerms {
  /** Plain ones come first and in order, so that phrases can be matched. */
  words: string[];
  /** These are no part of the vocabulary. */
  stated: string[];
}

/** The terms under which a passage is found. */
export function indexTerms({ text, section, page }: Pick<IndexPassage, 'text' | 'section' | 'page'>): IndexTerms {
  const inherited = section && !text.replace(/\s+/g, ' ').startsWith(section) ? allTerms(section) : [];
  const { plain, joined } = findTerms(text);
  return {
    words: [...plain, ...joined, ...inherited].map((term) => term.key),
    stated: page > 0 ? statedTerms(text, plain) : [],
  };
}
