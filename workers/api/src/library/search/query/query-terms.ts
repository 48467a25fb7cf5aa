// Turns keywords into query terms: the words to look for, each with the variants that may stand in for it.
import type { Language } from '#schema/language/language.ts';
import type { Span } from '../../../language/index.ts';
import { isLightWord } from '../lexicon/light-words.ts';
import { isInThesaurus, isPaperworkWord, synonymsOf } from '../lexicon/thesaurus.ts';
import { formsOf } from '../lexicon/word-forms.ts';
import { isWord } from '../text/terms.ts';
import { type Familiarity, partsOf } from './compounds.ts';
import type { Keyword } from './keywords.ts';
import { addVariants, LOOSELY_RELATED, STRONG, type Variants, variantsOf } from './variants.ts';

/** One word to look for: a keyword, or a part of a compound. The span is the keyword's. */
export interface QueryTerm extends Span {
  key: string;
  variants: Variants;
  /**
   * `light`: a word that frames the question. `whole`: a compound whose parts are terms of their own. `context`: a
   * word of an earlier question.
   */
  role: 'word' | 'light' | 'part' | 'whole' | 'context';
}

/** A compound's parts, found apart, are worth a little less than the compound. */
const PARTS_FOUND_APART = 0.9;
const LEAST_FOR_PART = 0.45;

interface KnownWords {
  vocabulary: readonly string[];
  familiarity: Familiarity;
}

function knownWordsOf(vocabulary: readonly string[]): KnownWords {
  const stems = new Set(vocabulary.filter(isWord).map((word) => formsOf(word).de));
  const isInCompound = (stem: string) => stem.length >= 6 && vocabulary.some((word) => word.includes(stem));
  return {
    vocabulary,
    familiarity: (part) => (stems.has(formsOf(part).de) ? 1 : isInCompound(formsOf(part).de) ? 0.3 : 0),
  };
}

function splitCompound(key: string, { familiarity }: KnownWords, language: Language): string[] {
  const isInArchive = familiarity(key) === 1;
  const isKept = !isWord(key) || (synonymsOf(key).length > 0 && key.length < 10) || (language === 'en' && isInArchive);
  const parts = isKept ? [key] : partsOf(key, familiarity);
  const isDoubtful = parts.some((part) => familiarity(part) < 1 && !isPaperworkWord(part));
  return isDoubtful && (isInArchive || isInThesaurus(key)) ? [key] : parts;
}

function queryTermsOf(
  { key, start, end, pieces, isAcronym }: Keyword,
  archive: KnownWords,
  language: Language,
): QueryTerm[] {
  const variants = variantsOf(key, archive.vocabulary, language);
  if (isLightWord(key) && !isAcronym) return [{ key, start, end, variants, role: 'light' }];

  const parts = (pieces.length > 0 ? pieces : [{ key }]).flatMap((piece) =>
    splitCompound(piece.key, archive, language),
  );
  if (parts[0] === key) return [{ key, start, end, variants, role: 'word' }];
  // A word that is merely akin to the compound may share only one of its parts.
  const close = [...variants].filter(([, weight]) => weight > LOOSELY_RELATED);
  const ofParts = parts.map((part): QueryTerm => {
    const ofPart = [...variantsOf(part, archive.vocabulary, language)].filter(([, weight]) => weight >= LEAST_FOR_PART);
    const own = addVariants(new Map(close), ofPart, PARTS_FOUND_APART);
    return {
      key: part,
      start,
      end,
      variants: own,
      role: parts.length > 1 ? 'part' : 'word',
    };
  });
  return [...ofParts, { key, start, end, variants: new Map(close), role: 'whole' }];
}

export function findQueryTerms(
  keywords: readonly Keyword[],
  vocabulary: readonly string[],
  language: Language,
): QueryTerm[] {
  const archive = knownWordsOf(vocabulary);
  const known = new Set(vocabulary);
  const queryTerms = keywords.flatMap((keyword) => queryTermsOf(keyword, archive, language));
  // In "Miete für die Wohnung", the word "Miete" does not also stand in for "Wohnung".
  const isTaken = (term: string, weight: number, { start }: QueryTerm) =>
    weight < STRONG && queryTerms.some((other) => other.start !== start && other.key === term);
  return queryTerms.map((queryTerm) => ({
    ...queryTerm,
    variants: new Map(
      [...queryTerm.variants].filter(([term, weight]) => known.has(term) && !isTaken(term, weight, queryTerm)),
    ),
  }));
}
